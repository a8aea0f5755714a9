from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_core.analysis.turns import as_lines, games_of
from wordle_core.errors import InputError
from wordle_core.readers.strategies import read_strategy
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup

WORDS = WordList.own(["false", "salsa", "valse"], ["moody"])
CLEAN = "salsa\nsalsa,false\nsalsa,false,valse\n"


@pytest.mark.parametrize("hard", [False, True])
def test_an_exported_tree_is_read_back(original, nyt, hard):
    turns = stored_simulation(original, Setup("optimal", ("salet",), hard)).turns
    file = read_strategy(as_lines(turns).encode(), original)
    assert (file.games, file.keeps_hard_mode) == (games_of(turns), hard)
    with pytest.raises(InputError, match="for the Original list"):
        read_strategy(as_lines(turns).encode(), nyt)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        b"sep=;\nMine\n\nguess 1;guess 2;guess 3\nsalsa;;\nsalsa;FALSCH;\nsalsa;FALSCH;valse",
        b'"salsa", "false", "valse"\n\n"salsa"\nsalsa false\nsalsa\n',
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
        ("Dear diary", "no line of 5-letter"),
    ],
)
def test_an_illegal_strategy_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        read_strategy(text.encode(), WORDS, hard=True)


@given(st.lists(st.sampled_from([*WORDS.guesses, ",", ",", "\n", "\n", "é", '"'])).map("".join))
def test_whatever_is_accepted_finds_every_answer(text):
    with suppress(InputError):
        games = read_strategy(text.encode(), WORDS).games
        assert [guesses[-1] for guesses in games.values()] == list(WORDS.answers)
