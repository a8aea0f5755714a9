"""The sample of openers is fair, exact, and shipped wherever a rank could be vague."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from wordle_core.analysis.openers import RankRange, share_beaten
from wordle_core.results import opener_sample
from wordle_core.results.opener_sample import draw_sample, run_sample, solve_sample, stored_sample
from wordle_core.results.openers import stored_openers
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import LIST_NAMES, WordList, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import matrix_for
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import Stop


@pytest.fixture
def small(original):
    return WordList.of("custom", original.answers[::25], original.guesses[::120])


@pytest.mark.slow
@pytest.mark.parametrize(("name", "hard"), list(product(LIST_NAMES, [False, True])))
def test_every_list_is_fully_proven_or_ships_the_seeded_sample(name, hard):
    conditions = Conditions.checked(load_list(name), hard=hard)
    openers = stored_openers(conditions, or_survey=True)
    if openers is not None and openers["proven"].all():
        return
    sample = stored_sample(conditions)
    assert sample["total"].count() == opener_sample.SAMPLE_SIZE
    if openers is not None:
        assert set(sample["word"]) == set(draw_sample(openers))
        both = sample.merge(openers.dropna(subset="total"), on="word", suffixes=("", "_swept"))
        both = both[(both["finishes"] & both["finishes_swept"]).fillna(value=False)]
        assert (both["lower_bound_swept"] <= both["total"]).all()
        assert (both["lower_bound"] <= both["total_swept"]).all()


def test_the_sample_places_words_close_to_their_true_rank_on_a_fully_proven_list(nyt):
    openers = stored_openers(Conditions(nyt))
    sample = openers[openers["word"].isin(draw_sample(openers))]
    unknown = RankRange(1, len(openers), among=len(openers))
    totals = openers["total"][::100]
    estimated = np.array([share_beaten(sample, total, unknown) for total in totals])
    errors = estimated - [(openers["total"] > total).mean() for total in totals]
    assert abs(errors.mean()) < 0.03
    assert np.abs(errors).max() < 0.1


def test_every_opener_is_as_likely_to_be_drawn(monkeypatch):
    splits = pd.DataFrame({"word": range(125), "entropy": np.linspace(0, 5, 125)})
    drawn = []
    for seed in range(400):
        monkeypatch.setattr(opener_sample, "_SEED", seed)
        drawn += draw_sample(splits)
    assert np.bincount(drawn) / 400 == pytest.approx(50 / 125, abs=0.08)


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_totals_are_exact_and_a_slow_opener_is_kept_with_an_upper_bound(small, hard):
    conditions = Conditions.checked(small, hard=hard)
    proven = solve_sample(conditions, Stop(), seconds_each=None).set_index("word")
    matrix = matrix_for(conditions)
    for word, total in proven["total"].items():
        assert total == simulate(matrix, Setup("optimal", conditions, (word,))).total
    hurried = solve_sample(conditions, Stop(), seconds_each=0).set_index("word").loc[proven.index]
    assert not hurried["proven"].any()
    assert (hurried["total"] >= proven["total"]).all()


def test_a_sample_that_was_cut_short_is_not_kept(small):
    stop = Stop()
    stop.cancel()
    assert len(run_sample(Conditions(small), stop)) == 1
    assert stored_sample(Conditions(small)) is None
