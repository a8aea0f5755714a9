"""What must hold of every race. The tests and the benchmark share it."""

import math
from collections import Counter

import pytest

from tests import naive
from wordle_core.rules.feedback import score
from wordle_core.solver.catalogue import BLENDED, Blend, Setup
from wordle_core.solver.stopping import Stop
from wordle_core.watch.measures import MEASURES
from wordle_core.watch.race import SHORTLIST, Lane, Race
from wordle_core.watch.reasoning import reason_out

BLEND = Blend(information=40, groups=20, worst_case=30, could_win=10)


def setup_of(strategy, conditions, openers):
    return Setup(strategy, conditions, openers, blend=BLEND if strategy == BLENDED else None)


def race_of(conditions, answer, *simulations):
    lanes = (Lane.of(run.setup.strategy, run, answer) for run in simulations)
    return Race(conditions, answer, tuple(lanes))


def naive_figure(strategy, guess, left):
    """Return a guess's figure by the readable scorer, or None if there is no simple formula."""
    sizes = Counter(score(guess, word) for word in left).values()
    return {
        "minimax": max(sizes),
        "most-parts": len(sizes),
        "expected-size": sum(size * size for size in sizes) / len(left),
        "entropy": sum(size * math.log2(len(left) / size) for size in sizes) / len(left),
        "unique-letters": len(set(guess)),
        "letter-frequency": sum(letter in word for letter in set(guess) for word in left),
        "random": 100 / len(left),
    }.get(strategy)


def assert_shows_its_own_thinking(simulation, answer):
    """Check one race against the simulation, and against the readable scorer."""
    setup = simulation.setup
    race = race_of(setup.conditions, answer, simulation)
    # People have no ranking of their own to check.
    reasons = reason_out(race, Stop()) if setup.strategy in MEASURES else {}
    simulated = simulation.turns[simulation.turns["answer"] == answer]
    left = list(setup.conditions.words.answers)
    for place, row in zip(race.places(), simulated.itertuples(), strict=True):
        turn = race.at(place)
        assert (*turn.row, turn.before, turn.after) == (
            row.guess,
            row.pattern,
            row.before,
            row.after,
        )
        groups = turn.split.groups
        assert sorted(word for words in groups.values() for word in words) == left
        assert all(score(turn.guess, word) == key for key in groups for word in groups[key])
        if len(left) > 1 and setup.strategy in MEASURES:
            assert_ranked(setup, reasons[place].figures, turn, left)
        left = groups[turn.pattern]


def assert_ranked(setup, figures, turn, left):
    best_few = list(figures)[:SHORTLIST]
    is_given = len(turn.earlier) < len(setup.openers)
    assert best_few[:1] == ([] if is_given else [turn.guess])
    sign = -1 if MEASURES[setup.strategy].more_is_better else 1
    costs = [round(sign * figure, 7) for figure in figures.values()]
    assert costs == sorted(costs)
    for word in best_few:
        assert not setup.conditions.difficulty.is_hard or naive.is_legal(word, turn.earlier, False)
        expected = naive_figure(setup.strategy, word, left)
        assert expected is None or figures[word] == pytest.approx(expected)
