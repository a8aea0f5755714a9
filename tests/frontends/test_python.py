import doctest
import subprocess
import sys

import pytest

import wordle_core as wordle
from tests.programs import ROOT

PETS = wordle.word_list(["cat", "dog", "rat", "bat"], ["cod", "orb"])


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(
        str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8"
    )
    assert outcome.failed == 0 < outcome.attempted


@pytest.mark.slow
def test_every_public_name_is_a_function_or_the_error_whatever_was_imported_first():
    code = (
        "import wordle_core.frontends.cli, wordle_core.playing, wordle_core as w, sys;"
        "assert 'pandas' not in sys.modules;"
        "assert all(callable(getattr(w, name)) for name in w.__all__);"
        "assert 'streamlit' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_scoring_ignores_case_and_spaces_and_does_not_wait_for_the_database():
    code = (
        "import sys; from wordle_core import score;"
        "print(score(' SPEED', 'Abide '), score('Ñandu ', 'nandu'), 'sqlalchemy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.split() == ["--Y-Y", "-GGGG", "False"]


def test_the_daily_puzzle_resumes_and_other_games_are_new():
    wordle.play(daily=True, hard=True).guess("CRANE")
    assert [word for word, _ in wordle.play(daily=True).rows] == ["crane"]
    wordle.play("sound").guess("sound")
    assert wordle.play("sound").rows == wordle.play().rows == []


def test_a_game_on_own_words_can_follow_the_suggestions():
    game = wordle.play(words=PETS)
    while game.status == "playing":
        game.guess(wordle.suggest(game.rows, words=PETS)["word"][0])
    assert (game.status, game.answer) == ("won", game.rows[-1][0])
    assert wordle.suggest(game.rows, words=PETS).empty


def test_an_own_strategy_is_asked_once_in_each_position_and_never_beats_the_optimum():
    seen = []

    def first(position):
        seen.append(position.rows)
        return position.candidates[0].upper()

    mine = wordle.simulate(first, words=PETS, hard=True)
    assert mine.loc["rat", "guesses"] == ["bat", "cat", "rat"]
    assert len(seen) == len(set(seen)) == 4
    assert mine["turns"].sum() >= wordle.simulate("optimal", words=PETS, hard=True)["turns"].sum()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: wordle.simulate(lambda _: "emu", words=PETS), "At the start.*emu.*not in"),
        (lambda: wordle.simulate(lambda _: None, words=PETS), "None.*not a word"),
        (lambda: wordle.simulate(lambda _: "cod", words=PETS), "not found.*100 guesses"),
        (lambda: wordle.simulate(lambda _: "dog", "cat", words=PETS, hard=True), "breaks hard"),
        (lambda: wordle.simulate("best"), "no strategy"),
        (lambda: wordle.suggest("crane:GGGG- crate:-----"), "No word fits"),
        (lambda: wordle.word_list(["cat", "mouse"]), "mouse.*5 letters"),
        (lambda: wordle.word_list(["cat", 7]), "7.*not a word"),
        (lambda: wordle.word_list([]), "no answers"),
        (lambda: wordle.play("zzzzz"), "not in the NYT"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(wordle.WordleError, match=cause):
        call()
