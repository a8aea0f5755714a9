from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.programs import ROOT
from tests.readers.trees import SHAPES, some_strategy
from wordle_core.analysis.turns import as_lines
from wordle_core.errors import InputError
from wordle_core.readers.strategies.reading import OtherListError, read_strategy
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.storage.downloads import to_parquet

WORDS = WordList.own(["false", "salsa", "valse"], ["moody"])
CLEAN = "salsa\nsalsa,false\nsalsa,false,valse\n"


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_an_exported_tree_is_read_back(original, nyt, hard):
    conditions = Conditions.checked(original, hard=hard)
    run = stored_simulation(Setup("optimal", conditions, ("salet",)))
    file = read_strategy(as_lines(run.games()).encode(), original)
    assert (file.games, file.keeps_hard_mode) == (run.games(), hard)
    assert read_strategy(to_parquet(run.turns), original) == file
    with pytest.raises(InputError, match="for the Original list"):
        read_strategy(as_lines(run.games()).encode(), nyt)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        b"sep=;\nMine\n\nguess 1;guess 2;guess 3\nsalsa;;\nsalsa;FALSCH;\nsalsa;FALSCH;valse",
        b'"salsa", "false", "valse"\n\n"salsa"\nsalsa false\nsalsa\n',
        b"answer,turns,guesses\nfalse,2,salsa false\nsalsa,1,salsa\nvalse,3,salsa false valse",
        b"salsa -> GGGGG\nsalsa -GGG- -> false GGGGG\nsalsa -GGG- -> false -GGGG -> valse",
        "salsa\n└─ ⬛🟩🟩🟩⬛ false\n   └─ ⬛🟩🟩🟩🟩 valse".encode(),
        b"salsa\n\tfalse\n\t\tvalse",
        b"salsa 01110 false 01111 valse 11111",
        b'{"salsa": {"BGGGB": {"false": {"BGGGG": "valse", "GGGGG": "false"}}}}',
        b'["salsa", {"78": ["false", {"240": "valse"}]}]',
        b"""{"word": "salsa", "left": ["false", "valse"], "children": [{"pattern": "-GGG-",
            "word": "false", "children": [{"pattern": "-GGGG", "word": "valse"}]}]}""",
    ],
)
def test_a_file_as_people_save_it_reads_the_same(saved):
    assert read_strategy(saved, WORDS) == read_strategy(CLEAN.encode(), WORDS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("salsa\nfalse\nvalse", "Line 2 and line 1 .* needs the answer"),
        ("salsa\nsalsa,false\nsalsa,valse", "Line 3 and line 2 .* before guess 2"),
        ("salsa\nsalsa,false", "No line ends in “valse”"),
        (CLEAN + "salsa,moody", "“moody”, which is not an answer"),
        (CLEAN + "salsa,qqqqq,false", "Line 4: “qqqqq” is not in"),
        (CLEAN + "salsa,salsa", "Line 4 plays on"),
        ("salsa\nsalsa,moody,false\nsalsa,moody,false,valse", "Line 2: “moody” breaks hard"),
        ("salsa GGGBB1 false BGGGG2 valse GGGGG3", "“salsa” gets -GGG- against “valse”, not GGGBB"),
        ('{"guess": "salsa", "map": {"02220": {"guess": "false"}}}', "No line ends in “valse”"),
        ('{"a":' * 300 + "1" + "}" * 300, "nested too deeply"),
        ("Dear diary", "no line of 5-letter"),
    ],
    ids=lambda text: text[:20],
)
def test_an_illegal_strategy_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        read_strategy(text.encode(), WORDS, hard=True)


@given(st.lists(st.sampled_from([*WORDS.guesses, ",", ",", "\n", "\n", "é", '"'])).map("".join))
def test_whatever_is_accepted_finds_every_answer(text):
    with suppress(InputError):
        games = read_strategy(text.encode(), WORDS).games
        assert [guesses[-1] for guesses in games.values()] == list(WORDS.answers)


@pytest.mark.parametrize("name", ["indented.txt", "lines.txt", "nested.json"])
def test_the_shapes_of_published_trees(name):
    data = (ROOT / f"tests/cases/strategies/tree_{name}").read_bytes()
    file = read_strategy(data, WordList.own(["bound", "found", "sound", "crane"]))
    assert file.games["sound"] == ["bound", "found", "sound"]
    assert (sum(map(len, file.games.values())), file.keeps_hard_mode) == (8, True)


def test_every_line_with_no_game_is_reported():
    file = read_strategy(f"My tree\n# by hand\n{CLEAN}Total: 6 guesses".encode(), WORDS)
    assert [where for where, _ in file.unused] == ["line 1", "line 2", "line 6"]


def test_colours_with_a_number_are_no_word():
    games = {"egg": ["egg"], "bgg": ["egg", "bgg"]}
    assert read_strategy(SHAPES["indented"](games), WordList.own(games)).games == games


@settings(max_examples=40)
@given(st.sets(st.text("acde", min_size=4, max_size=4), min_size=1, max_size=30), st.randoms())
def test_any_strategy_comes_back_from_every_shape(answers, random):
    words = WordList.own(answers)
    games = some_strategy(words.answers, random.choice)
    shape = random.choice(list(SHAPES.values()))
    assert read_strategy(shape(games), words, hard=True).games == games


def test_a_tree_for_another_shipped_list_says_which(nyt):
    spanish = load_list("es-5")
    opener = spanish.answers[0]
    lines = [opener, *(f"{opener},{answer}" for answer in spanish.answers[1:])]
    with pytest.raises(OtherListError) as caught:
        read_strategy("\n".join(lines).encode(), nyt)
    assert caught.value.words == spanish
