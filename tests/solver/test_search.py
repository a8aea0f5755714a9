import math
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import naive
from wordle_core.results.warmup import warm_up
from wordle_core.rules.clues import fitting, reusing
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.exact.engine import NO_LIMIT, Engine
from wordle_core.solver.exact.ranking import rank_guesses
from wordle_core.solver.exact.search import best_playbook
from wordle_core.solver.kernels import tasks
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import Stop


@pytest.mark.slow
@pytest.mark.parametrize("case", naive.EXACT_POSITIONS, ids=lambda case: case["rows"])
def test_proven_positions(case):
    words, hard = load_list(case["list"]), case["mode"] == "hard"
    rows = [parse_row(row) for row in case["rows"].split()]
    left = WordList.of("left", fitting(words.answers, rows), reusing(words.guesses, rows * hard))
    assert len(left.answers) == int(case["candidates"])
    engine = Engine(PatternMatrix(left.answers, left.guesses), Difficulty.of(hard=hard))
    for column, guesses in (("total", 6 - len(rows)), ("total_no_limit", NO_LIMIT)):
        playbook = best_playbook(engine, [], guesses)
        assert (playbook.total, playbook.certainty.is_proven) == (int(case[column]), True)
        assert max(map(len, playbook.games.values())) <= guesses
        naive.assert_legal_tree(playbook.games, left, hard=hard)


PUBLISHED = {
    ("original", False): "salet 7920 reast 7923 crate 7926 trace 7926 slate 7928 crane 7930 "
    "stare 7974 raise 8014 adieu 8370",
    ("original", True): "salet 8122 least 8127 crane 8155",
    ("nyt", False): "tarse 7883 salet 7894 reast 7896 crane 7902 stare 7948 adieu 8346 audio 8378",
    ("nyt", True): "salet 8097 least 8104",
}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "hard"), PUBLISHED)
def test_published_totals(name, hard):
    words, figures = load_list(name), PUBLISHED[name, hard].split()
    matrix = PatternMatrix(words.answers, words.guesses)
    for opener, total in zip(figures[::2], map(int, figures[1::2]), strict=True):
        playbook = simulate(
            matrix, Setup("optimal", Conditions.checked(words, hard=hard), (opener,)), threads=2
        )
        assert (playbook.total, playbook.lower_bound, playbook.certainty.is_proven) == (
            total,
            total,
            True,
        )
        assert max(map(len, playbook.games.values())) <= 6
        naive.assert_legal_tree(playbook.games, words, hard=hard)


@pytest.mark.slow
def test_slant_cannot_always_finish_in_hard_mode(matrix, original):
    playbook = simulate(matrix, Setup("optimal", Conditions(original, Difficulty.HARD), ("slant",)))
    assert (playbook.limit_kept, playbook.certainty.is_proven) == (False, True)
    naive.assert_legal_tree(playbook.games, original, hard=True)


def test_lookahead_is_nearly_optimal_and_claims_no_proof(matrix, original):
    playbook = simulate(matrix, Setup("lookahead", Conditions(original), ("salet",)))
    assert playbook.total <= 7925
    assert not playbook.certainty.is_proven
    naive.assert_legal_tree(playbook.games, original)


@pytest.mark.slow
@settings(max_examples=100)
@given(naive.tiny_lists("abcжñ", lengths=range(3, 12)), st.booleans(), st.integers(1, 5))
def test_totals_and_rankings_agree_with_brute_force(words, hard, limit):
    left = limit
    if naive.least_total(words.answers, words.guesses, limit, hard) == math.inf:
        left = len(words.answers)
    least = naive.least_total(words.answers, words.guesses, left, hard)
    engine = Engine(PatternMatrix(words.answers, words.guesses), Difficulty.of(hard=hard))

    playbook = best_playbook(engine, [], limit)
    assert (playbook.total, playbook.certainty.is_proven, playbook.limit_kept) == (
        least,
        True,
        left == limit,
    )
    naive.assert_legal_tree(playbook.games, words, hard=hard)

    ranking = rank_guesses(engine, engine.root(limit), 3, Stop())
    assert (ranking.best, ranking.certainty.is_proven) == (least, True)
    for guess, total in ranking.totals.items():
        word = engine.matrix.words[guess]
        assert total == naive.total_after(word, words.answers, words.guesses, left, hard)


def test_a_tiny_memo_changes_no_result(matrix):
    playbook = best_playbook(Engine(matrix, Difficulty.HARD, memo_bits=6), ["salet"], 6, threads=2)
    assert playbook.total == 8122


def test_with_no_time_it_gives_a_strategy_and_a_bound_but_no_proof(matrix, original):
    playbook = simulate(matrix, Setup("optimal", Conditions(original), ("adieu",)), seconds=0)
    assert not playbook.certainty.is_proven
    assert playbook.lower_bound < 8370 <= playbook.total
    naive.assert_legal_tree(playbook.games, original)


def test_a_stopped_search_leaves_nothing_false_in_the_memo(matrix):
    engine = Engine(matrix)
    for seconds in (0.01, 0.02, 0.04, 0.06):
        playbook = best_playbook(engine, ["crane"], 6, seconds=seconds)
        assert playbook.lower_bound <= 7930 <= playbook.total
    assert best_playbook(engine, ["crane"], 6).total == 7930


def test_cancelling_ends_a_search_that_would_take_hours(matrix, original):
    stop = Stop()
    threading.Timer(0.2, stop.cancel).start()
    assert not simulate(
        matrix, Setup("optimal", Conditions(original), ("qajaq",)), stop=stop
    ).certainty.is_proven


def test_every_kind_of_search_uses_the_code_that_warming_up_compiled():
    """Any other type or layout of an argument would be compiled in the server, under the GIL."""
    warm_up()
    compiled = set(tasks.run.signatures)
    words = naive.near_twins(0)
    weights = dict.fromkeys(words.answers[:3], 5)
    for aim in (
        {},
        {"hard": True},
        {"ultra": True},
        {"within": 2, "limit": 4},
        {"weights": weights},
    ):
        conditions = Conditions.checked(words, **aim)
        engine = Engine.under(conditions)
        simulate(engine.matrix, Setup("optimal", conditions))
        rank_guesses(engine, engine.root(1), 3, Stop())
    assert set(tasks.run.signatures) == compiled
    cell_types = [problem[0].dtype for problem, _work, _request in compiled]
    assert len(cell_types) == len(set(cell_types))
