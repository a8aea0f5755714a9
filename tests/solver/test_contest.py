"""A second thread changes how soon a ranking comes, and nothing in it."""

import random

import pytest

from wordle_core.memory import Budget
from wordle_core.rules.aims import Aim
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.exact import contest
from wordle_core.solver.exact.engine import Engine
from wordle_core.solver.exact.ranking import rank_guesses
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop


@pytest.fixture(autouse=True)
def _help_comes_at_once(monkeypatch):
    monkeypatch.setattr(contest, "_SECONDS_ALONE", 0)


def ranking_on(threads, words, seed, *, hard=False, within=None):
    chance = random.Random(seed)
    answers = chance.sample(words.answers, 150)
    matrix = PatternMatrix(answers, chance.sample(words.guesses, 600))
    weights = tuple((word, chance.randint(1, 1 + seed)) for word in answers)
    engine = Engine(matrix, Difficulty.of(hard=hard), aim=Aim(weights=weights), threads=threads)
    ranking = rank_guesses(engine, engine.root(5), 5, Stop(), within=within)
    return list(ranking.totals.items()), ranking.wins, ranking.certainty


@pytest.mark.parametrize("within", [None, 3])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_threads_rank_the_same_guesses_in_the_same_order(original, seed, hard, within):
    alone = ranking_on(1, original, seed, hard=hard, within=within)
    assert ranking_on(3, original, seed, hard=hard, within=within) == alone


def test_no_thread_helps_where_memory_is_short(original, monkeypatch):
    budget = Budget(most_bytes=1000)
    counted = []
    monkeypatch.setattr(budget, "counting", counted.append)
    monkeypatch.setattr(contest, "working_memory", budget)
    assert ranking_on(2, original, seed=0) == ranking_on(1, original, seed=0)
    assert not counted
