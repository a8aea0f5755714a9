"""The tables in data/ are whole and current, and say what the code says today."""

from dataclasses import replace

import pandas as pd
import pytest

from tests import naive
from tests.solver.test_search import PUBLISHED
from wordle_core.analysis.openers import opening_split, ranked
from wordle_core.results.board_ranking import GAMES, run_board_ranking, stored_board_ranking
from wordle_core.results.openers import stored_openers
from wordle_core.results.pairs import stored_pairs
from wordle_core.results.shipped import (
    POPULAR_OPENERS,
    SWEPT,
    setups_with_losses,
    shipped_setups,
    usual_opener,
)
from wordle_core.results.simulations import (
    run_losses,
    run_simulation,
    setup_key,
    stored_losses,
    stored_simulation,
)
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import LIST_NAMES, load_list
from wordle_core.solver.catalogue import STRATEGIES, Setup
from wordle_core.solver.stopping import Stop


def textbook(name, hard):
    return Conditions(load_list(name), Difficulty.of(hard=hard))


@pytest.mark.slow
@pytest.mark.parametrize("name", LIST_NAMES)
def test_every_shipped_tree_is_legal(name):
    words = load_list(name)
    trees = {setup_key(setup): setup for setup in shipped_setups(words) if setup.is_tree}
    for setup in trees.values():
        games = stored_simulation(setup).games()
        naive.assert_legal_tree(games, words, hard=setup.conditions.difficulty.is_hard)
        assert set().union(*games.values()) <= {*setup.conditions.allowed(), *setup.openers}


@pytest.mark.parametrize("name", LIST_NAMES)
def test_shipped_losses_add_up_to_the_gap_from_perfect_play(name):
    for setup in setups_with_losses(load_list(name)):
        perfect = stored_simulation(replace(setup, strategy="optimal"))
        gap = len(stored_simulation(setup).turns) - len(perfect.turns)
        assert stored_losses(setup)["lost"].sum() == gap, setup.label


@pytest.mark.parametrize(
    ("name", "hard", "opener"),
    [("nyt", False, "tarse"), ("nyt", True, "salet"), ("es-5", False, "tarco")],
)
def test_strategies_are_compared_from_the_best_opener(name, hard, opener):
    assert usual_opener(textbook(name, hard)) == opener


@pytest.mark.slow
def test_the_optimum_after_a_fixed_pair_loses_nothing(nyt):
    best, other = (
        stored_simulation(Setup(strategy, Conditions(nyt), ("adieu", "story")))
        for strategy in ("optimal", "entropy")
    )
    assert run_losses(best, Stop()).empty
    assert run_losses(other, Stop())["lost"].sum() == len(other.turns) - len(best.turns)


@pytest.mark.parametrize("name", LIST_NAMES)
def test_every_list_ships_its_rankings_on_several_boards(name):
    for boards in GAMES:
        ranking = stored_board_ranking(Conditions(load_list(name), boards=boards))
        assert ranking["mean"].is_monotonic_increasing
        assert ranking["mean"].between(boards + 1, boards + 6).all()


@pytest.mark.slow
def test_a_shipped_ranking_on_several_boards_matches_a_fresh_run():
    conditions = Conditions(load_list("id-6"), boards=2)
    shipped = stored_board_ranking(conditions)
    pd.testing.assert_frame_equal(shipped, run_board_ranking(conditions, Stop()))


def test_the_popular_openers_are_proven(nyt):
    openers = stored_openers(Conditions(nyt)).set_index("word")
    assert openers.loc[POPULAR_OPENERS.split(), "proven"].all()


@pytest.mark.slow
@pytest.mark.parametrize("everyday", [False, True])
def test_the_best_shipped_pair_has_the_total_of_a_fresh_run(nyt, everyday):
    conditions = Conditions(nyt, everyday=everyday)
    pairs = stored_pairs(conditions)
    first, second, total = pairs.iloc[0][["first", "second", "total"]]
    setup = Setup("optimal", conditions, (first, second))
    assert len(run_simulation(setup).turns) == total == pairs["total"].min()
    assert ({*pairs["first"], *pairs["second"]} <= everyday_words(nyt)) == everyday


@pytest.mark.slow
@pytest.mark.parametrize("strategy", [name for name in STRATEGIES if name != "human"])
def test_shipped_totals_match_a_fresh_run(nyt, strategy):
    setup = Setup(strategy, Conditions(nyt), ("tarse",))
    assert len(stored_simulation(setup).turns) == len(run_simulation(setup).turns)


@pytest.mark.parametrize(("name", "hard"), SWEPT)
def test_the_best_hundred_openers_are_proven_to_be_the_best(name, hard):
    words = load_list(name)
    openers = stored_openers(textbook(name, hard))
    best, rest = openers[:100], openers[100:]
    assert sorted(openers["word"]) == list(words.guesses)
    assert best["proven"].all()
    assert (openers["lower_bound"] <= openers["total"]).all()
    assert rest.loc[rest["finishes"].fillna(True), "lower_bound"].min() >= best["total"].max()
    first = best.iloc[0]
    split = opening_split(textbook(name, hard), [first["word"]])
    assert (first["entropy"], first["expected"]) == pytest.approx((split.entropy, split.expected))


@pytest.mark.parametrize(("name", "hard"), PUBLISHED)
def test_openers_agree_with_the_published_figures(name, hard):
    openers, figures = stored_openers(textbook(name, hard)), PUBLISHED[name, hard].split()
    assert openers["word"][0] == figures[0]
    for word, total in zip(figures[::2], map(int, figures[1::2]), strict=True):
        row = openers.set_index("word").loc[word]
        assert row["lower_bound"] <= total <= row["total"]


def test_slant_is_marked_in_hard_mode():
    openers = ranked(stored_openers(textbook("original", hard=True))).set_index("word")
    assert openers.loc["slant", "status"] == "Cannot always finish in six"
