import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import naive
from wordle_core.rules.feedback import rows_for
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.heuristics import HEURISTICS
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import simulate

SPLIT_COSTS = {
    "minimax": max,
    "expected-size": lambda sizes: sum(size * size for size in sizes),
    "most-parts": lambda sizes: -len(sizes),
    "entropy": lambda sizes: round(sum(size * math.log2(size) for size in sizes), 6),
}


def naive_cost(strategy, guess, answers):
    if strategy in SPLIT_COSTS:
        return SPLIT_COSTS[strategy]([len(b) for b in naive.buckets(guess, answers).values()])
    if guess not in answers:
        return math.inf
    if strategy == "letter-frequency":
        return -sum(letter in answer for letter in set(guess) for answer in answers)
    return -len(set(guess)) if strategy == "unique-letters" else 0


@pytest.mark.parametrize("strategy", HEURISTICS)
@given(naive.tiny_lists("abcжñ", lengths=range(3, 12), most_answers=25), st.booleans())
def test_every_guess_is_the_best_by_the_naive_measure(strategy, words, hard):
    games = simulate(PatternMatrix(words.answers, words.guesses), Setup(strategy, hard=hard)).games
    naive.assert_legal_tree(games, words, hard=hard)
    for answer, guesses in games.items():
        for turn, guess in enumerate(guesses):
            rows = rows_for(guesses[:turn], answer)
            left = [word for word in words.answers if all(row.fits(word) for row in rows)]
            legal = [word for word in words.guesses if not hard or naive.is_legal(word, rows)]
            costs = {word: (naive_cost(strategy, word, left), word not in left) for word in legal}
            assert costs[guess] == min(costs.values())


def test_entropy_from_salet_is_near_the_optimum(matrix, original):
    playbook = simulate(matrix, Setup("entropy", ("salet",)))
    naive.assert_legal_tree(playbook.games, original)
    assert 7920 <= playbook.total <= 7950
    assert not playbook.exact


def test_a_fixed_pair_is_played_whatever_the_first_word_shows(matrix, original):
    games = simulate(matrix, Setup("most-parts", ("adieu", "story"))).games
    naive.assert_legal_tree(games, original)
    assert {guesses[:2] for guesses in games.values()} == {("adieu", "story")}
    assert games["story"] == ("adieu", "story")


def test_hard_mode_plays_the_second_opener_only_where_it_is_legal(matrix, original):
    games = simulate(matrix, Setup("entropy", ("adieu", "story"), hard=True)).games
    naive.assert_legal_tree(games, original, hard=True)
    assert games["frost"][1] == "story"
    assert games["crane"][1] != "story"


def test_random_depends_on_the_seed_and_not_on_threads(matrix):
    def games(seed, threads):
        return simulate(matrix, Setup("random", seed=seed), threads=threads).games

    assert games(1, threads=1) == games(1, threads=3) != games(2, threads=1)


def test_heuristics_play_on_past_the_sixth_guess(matrix):
    games = simulate(matrix, Setup("unique-letters", ("salet",))).games
    assert max(map(len, games.values())) > 6
