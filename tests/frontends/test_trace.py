import ast
import doctest
import math
import os
import re

import nbclient
import nbformat
import pytest

import wordle_core as wordle
from tests.programs import ROOT

WORDS = wordle.word_list(wordle.word_list().answers[::20])


def last_that_fits(position):
    return position.candidates[-1]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("strategy", ["random", "entropy", last_that_fits])
def test_a_trace_is_the_simulated_game_and_its_bits_add_up(strategy, hard):
    opener = WORDS.answers[3]
    games = wordle.simulate(strategy, opener, words=WORDS, hard=hard, seed=4)
    for answer in WORDS.answers[3::25]:
        turns = wordle.trace(answer.upper(), strategy, opener, words=WORDS, hard=hard, seed=4)
        assert turns["guess"].tolist() == games.loc[answer, "guesses"]
        assert turns["pattern"].tolist() == [wordle.score(one, answer) for one in turns["guess"]]
        assert [*turns["before"], 1] == [len(WORDS.answers), *turns["after"]]
        assert turns["bits_gained"].sum() == pytest.approx(math.log2(len(WORDS.answers)))
        assert turns.loc[1, "groups"] == len({wordle.score(opener, one) for one in WORDS.answers})


def test_expected_bits_are_the_mean_of_those_gained_over_every_answer():
    first_turns = [wordle.trace(one, last_that_fits, words=WORDS).loc[1] for one in WORDS.answers]
    gained = sum(turn["bits_gained"] for turn in first_turns) / len(first_turns)
    assert first_turns[0]["bits_expected"] == pytest.approx(gained)


def test_a_trace_is_charted_and_a_word_that_is_no_answer_is_refused():
    turns = wordle.trace(WORDS.answers[9], last_that_fits, words=WORDS)
    expected, gained = wordle.chart(turns).data
    assert list(expected.x) == turns["bits_expected"].tolist()
    assert list(gained.x) == turns["bits_gained"].tolist()
    with pytest.raises(wordle.WordleError, match="not one of the list's answers"):
        wordle.trace("aahed", "entropy")


def test_a_game_shows_as_tiles_and_keeps_its_answer_until_the_end():
    game = wordle.play("sound")
    game.guess("round")
    html = game._repr_html_()
    assert re.findall(r'aria-label="(.*?)"', html)[:2] == ["R absent", "O correct"]
    assert "SOUND" not in html
    game.guess("sound")
    assert "You won. The answer was SOUND." in game._repr_html_()


def test_the_manuals_example_runs():
    outcome = doctest.testfile(
        str(ROOT / "docs/watch.md"),
        module_relative=False,
        encoding="utf-8",
        optionflags=doctest.NORMALIZE_WHITESPACE,
    )
    assert outcome.failed == 0 < outcome.attempted


@pytest.mark.slow
def test_the_example_notebook_runs(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    notebook = nbformat.read(ROOT / "examples/your_own_solver.ipynb", as_version=4)
    nbclient.execute(notebook, timeout=600)
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    assert 'aria-label="C absent"' in shown[0]["text/html"]
    assert sum("application/vnd.plotly.v1+json" in data for data in shown) == 2
    words_that_fit, any_word, perfect = ast.literal_eval(shown[-1]["text/plain"]).values()
    assert words_that_fit > any_word > perfect
