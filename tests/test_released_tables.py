"""Tables that a release computed are still read. Never edit the fixtures."""

from tests.programs import ROOT
from wordle_core.analysis.turns import games_of
from wordle_core.results.openers import openers_key
from wordle_core.results.simulations import setup_key
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup
from wordle_core.storage.parquet_tables import read_table

WORDS = ["batch", "catch", "hatch", "latch", "match", "climb"]
CONDITIONS = Conditions(WordList.own(WORDS, WORDS))


def test_a_released_simulation_opens():
    key = setup_key(Setup("entropy", CONDITIONS, ("climb",)))
    games = games_of(read_table(key, ROOT / "tests/fixtures/tables-v1"))
    assert {answer: list(guesses) for answer, guesses in games.items()} == {
        answer: list(dict.fromkeys(["climb", answer])) for answer in WORDS
    }


def test_the_first_release_s_sweep_opens():
    key = openers_key(CONDITIONS)
    best = read_table(key, ROOT / "tests/fixtures/tables-v1").frame.iloc[0]
    assert (best["word"], best["total"], best["proven"]) == ("climb", 11, True)
