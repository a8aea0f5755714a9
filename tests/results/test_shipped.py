"""The tables in data/ are whole and current, and say what the code says today."""

import pytest

from tests import naive
from tests.solver.test_search import PUBLISHED
from wordle_core.analysis.openers import opening_split, ranked
from wordle_core.analysis.turns import games_of
from wordle_core.results.book import opening_replies
from wordle_core.results.openers import stored_openers
from wordle_core.results.pairs import stored_pairs
from wordle_core.results.shipped import POPULAR_OPENERS, SHIPPED_SETUPS, SWEPT, shipped_setups
from wordle_core.results.simulations import run_simulation, stored_losses, stored_simulation
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.catalogue import STRATEGIES, Setup


@pytest.mark.slow
@pytest.mark.parametrize("name", ["nyt", "original", "likely"])
def test_every_shipped_tree_is_legal(name):
    words = load_list(name)
    for setup in (setup for setup in shipped_setups(words) if setup.is_tree):
        games = games_of(stored_simulation(words, setup).turns)
        naive.assert_legal_tree(games, words, hard=setup.hard)
        assert set().union(*games.values()) <= {*setup.aim.allowed(words), *setup.openers}
        assert setup not in SHIPPED_SETUPS or stored_losses(words, setup) is not None


def test_the_optimum_after_a_fixed_pair_loses_nothing(nyt):
    best, other = (Setup(strategy, ("adieu", "story")) for strategy in ("optimal", "entropy"))
    gap = len(stored_simulation(nyt, other).turns) - len(stored_simulation(nyt, best).turns)
    assert stored_losses(nyt, best).empty
    assert stored_losses(nyt, other)["lost"].sum() == gap


def test_the_book_has_the_popular_openers_and_their_published_totals(nyt):
    openers = stored_openers(nyt, hard=False).set_index("word")
    assert openers.loc[POPULAR_OPENERS.split(), "proven"].all()
    figures = PUBLISHED["nyt", False].split()
    for word, total in zip(figures[::2], map(int, figures[1::2]), strict=True):
        replies = opening_replies(nyt, word, False).values()
        assert len(nyt.answers) + sum(reply.total for reply in replies) == total
    assert opening_replies(nyt, "not a word", False) is None


@pytest.mark.slow
@pytest.mark.parametrize("everyday", [False, True])
def test_the_best_shipped_pair_has_the_total_of_a_fresh_run(nyt, everyday):
    pairs = stored_pairs(nyt, everyday)
    first, second, total = pairs.iloc[0][["first", "second", "total"]]
    setup = Setup("optimal", (first, second), aim=Aim(everyday=everyday))
    assert len(run_simulation(nyt, setup).turns) == total == pairs["total"].min()
    assert ({*pairs["first"], *pairs["second"]} <= everyday_words(nyt)) == everyday


@pytest.mark.slow
@pytest.mark.parametrize("strategy", [name for name in STRATEGIES if Setup(name).is_tree])
def test_shipped_totals_match_a_fresh_run_and_losses_add_up_to_the_gap(nyt, strategy):
    setup = Setup(strategy, ("salet",))
    total = len(stored_simulation(nyt, setup).turns)
    assert total == len(run_simulation(nyt, setup).turns)
    assert total - stored_losses(nyt, setup)["lost"].sum() == 7894


@pytest.mark.parametrize(("name", "hard"), SWEPT)
def test_the_best_hundred_openers_are_proven_to_be_the_best(name, hard):
    words = load_list(name)
    openers = stored_openers(words, hard=hard)
    best, rest = openers[:100], openers[100:]
    assert sorted(openers["word"]) == list(words.guesses)
    assert best["proven"].all()
    assert (openers["lower_bound"] <= openers["total"]).all()
    assert rest.loc[rest["finishes"].fillna(True), "lower_bound"].min() >= best["total"].max()
    split, first = opening_split(words.answers, [best["word"][0]]), best.iloc[0]
    assert (first["entropy"], first["expected"]) == pytest.approx((split.entropy, split.expected))


@pytest.mark.parametrize(("name", "hard"), PUBLISHED)
def test_openers_agree_with_the_published_figures(name, hard):
    openers, figures = stored_openers(load_list(name), hard=hard), PUBLISHED[name, hard].split()
    assert openers["word"][0] == figures[0]
    for word, total in zip(figures[::2], map(int, figures[1::2]), strict=True):
        row = openers.set_index("word").loc[word]
        assert row["lower_bound"] <= total <= row["total"]


def test_slant_is_marked_in_hard_mode(original):
    openers = ranked(stored_openers(original, hard=True)).set_index("word")
    assert openers.loc["slant", "status"] == "Cannot always finish in six"
