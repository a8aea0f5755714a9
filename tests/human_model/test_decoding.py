import itertools
import json
import subprocess

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.fit_decoder import FIRST_HELD_OUT, read_games
from tests.benchmarks.decoding import calibration, decoded, in_top_three
from tests.programs import ROOT, WORDLE
from wordle_core.errors import InputError
from wordle_core.human_model.decoding.choosing import Chooser, fitted_style, opener_shares
from wordle_core.human_model.decoding.favourites import Opening, favourite, personal_openers
from wordle_core.human_model.decoding.grids import decode
from wordle_core.human_model.decoding.lexicon import lexicon
from wordle_core.rules.feedback import score
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import load_list

NYT = load_list("nyt")
GAMES = ROOT.parent / "shared" / "reference" / "people" / "one_player.csv"


def grid(answer, guesses):
    return [score(guess, answer) for guess in guesses.split()]


@settings(max_examples=5)
@given(st.sampled_from(NYT.answers), st.lists(st.sampled_from(NYT.guesses), min_size=1, max_size=4))
def test_any_real_game_is_decoded_into_words_that_give_its_rows(answer, guesses):
    patterns = [score(guess, answer) for guess in guesses if guess != answer] + ["GGGGG"]
    rows = decode(answer, patterns)
    assert [row.pattern for row in rows] == patterns
    assert rows[-1].words == [(answer, 1.0)]
    for pattern, words in rows:
        chances = [chance for _word, chance in words]
        assert {score(word, answer) for word, _chance in words} <= {pattern}
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) <= 1 + 1e-6


@pytest.mark.parametrize(("guess", "answer"), [("eerie", "geese"), ("llama", "label")])
def test_the_quick_search_for_a_colouring_finds_what_the_scorer_does(guess, answer):
    pattern, words = score(guess, answer), lexicon().words
    found = {words[number] for number in lexicon().with_colours(pattern, answer)}
    assert found == {word for word in NYT.guesses if score(word, answer) == pattern}


def test_the_filter_agrees_with_weighing_every_game():
    answer, patterns = "plant", grid("plant", "slate blank plant")
    words = lexicon()
    chooser = Chooser(fitted_style(Difficulty.NORMAL), Difficulty.NORMAL)
    answer_facts = words.facts[[words.numbers[answer]]]
    first, second, last = (words.with_colours(pattern, answer) for pattern in patterns)
    weights = dict.fromkeys(second, 0.0)
    for opener, following in itertools.product(first, second):
        weight = opener_shares(Difficulty.NORMAL)[opener]
        for turn, (earlier, word) in enumerate(
            [([opener], following), ([opener, following], last[0])], 2
        ):
            tested = words.facts[earlier].any(axis=0, keepdims=True)
            weight *= chooser.chances(tested, answer_facts, turn, np.array([word])).item()
        weights[following] += weight
    for word, chance in decode(answer, patterns)[1].words:
        assert chance == pytest.approx(
            weights[words.numbers[word]] / sum(weights.values()), abs=0.02
        )


def test_later_rows_tell_about_earlier_ones_and_no_word_is_played_twice():
    alone = dict(decode("light", ["-GGGG"], Difficulty.HARD)[0].words)
    assert set(alone) < {"night", "right", "might", "eight", "sight", "fight"}
    only_one = decode("crane", ["GGGG-"] * 5)  # the game allows a word again, so it is possible
    assert all(row.words for row in only_one)
    lost = decode("light", ["-GGGG"] * 6, Difficulty.HARD)
    assert sum(dict(row.words).get("night", 0) for row in lost) <= 1.01


def test_many_grids_give_away_an_unusual_opener():
    answers = NYT.answers[::150]
    openers = personal_openers([Opening(answer, score("pious", answer)) for answer in answers])
    assert favourite(openers) == "pious"
    patterns = grid("mango", "pious mango")
    assert decode("mango", patterns, openers=openers)[0].words[0].word == "pious"
    assert decode("mango", patterns)[0].words[0].word != "pious"
    assert favourite(personal_openers([])) is None


@pytest.mark.parametrize(
    ("answer", "patterns", "cause"),
    [
        ("crane", "GGGGY", "No word gives row 1"),
        ("crane", "GGGGG -----", "Row 1 is all green"),
        ("crane", "GG--", "has 4 colours"),
        ("crane", "----- " * 7, "1 to 6 rows"),
        ("zzzzz", "-----", "not a word"),
        ("crane", "G---- -G--- GGGGG", "In hard mode"),
        ("crane", "YYY-- Y---- GGGGG", "In hard mode"),
    ],
)
def test_a_grid_that_cannot_be_is_refused_with_its_cause(answer, patterns, cause):
    with pytest.raises(InputError, match=cause):
        decode(answer, patterns.split(), Difficulty.HARD)


@pytest.mark.slow
def test_the_command_takes_rows_that_look_like_options():
    def run(*arguments):
        return subprocess.run([*WORDLE, "decode", *arguments], capture_output=True, text=True)

    rows = json.loads(run("CRANE", "-----", "--GYG", "-gg-g", "🟩🟩🟩🟩🟩", "--json").stdout)[
        "rows"
    ]
    assert [row["pattern"] for row in rows] == ["-----", "--GYG", "-GG-G", "GGGGG"]
    assert (len(rows[0]["words"]), rows[-1]["words"]) == (3, [{"word": "crane", "chance": 1.0}])
    refused = run("crane", "GGGGY", "--hard")
    assert refused.returncode == 1
    assert refused.stderr == "No word gives row 1, GGGGY, when the answer is CRANE.\n"


@pytest.mark.slow
def test_a_real_players_held_out_games_are_decoded_well_and_honestly():
    if not GAMES.exists():
        pytest.skip("the reference data is not part of the project")
    rows, _seconds = decoded(
        [game for game in read_games(GAMES) if game.puzzle >= FIRST_HELD_OUT][::6]
    )
    later = rows[rows["turn"] > 1]
    assert in_top_three(later) >= 0.62
    bands = calibration(later)
    assert (abs(bands["stated"] - bands["right"]) * bands["words"]).sum() < 0.06 * bands[
        "words"
    ].sum()
