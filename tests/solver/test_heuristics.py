import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import naive
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import BLENDED, Blend, Setup
from wordle_core.solver.heuristics import HEURISTICS
from wordle_core.solver.matrix import matrix_for
from wordle_core.solver.simulation import simulate

SPLIT_COSTS = {  # of the weights in each group
    "minimax": lambda split: max(map(sum, split)),
    "expected-size": lambda split: sum(sum(group) * len(group) for group in split),
    "most-parts": lambda split: -sum(map(max, split)),
    "entropy": lambda split: round(sum(total * math.log2(total) for total in map(sum, split)), 6),
}


def naive_cost(strategy, guess, answers, weight):
    if strategy in SPLIT_COSTS:
        split = naive.groups_by_pattern(guess, answers).values()
        return SPLIT_COSTS[strategy]([list(map(weight, group)) for group in split])
    if guess not in answers:
        return math.inf
    if strategy == "letter-frequency":
        return -sum(weight(word) for letter in set(guess) for word in answers if letter in word)
    return -len(set(guess)) if strategy == "unique-letters" else 0


def assert_best_by_the_naive_measure(words, setup):
    conditions = setup.conditions
    hard, ultra = conditions.difficulty.is_hard, conditions.difficulty is Difficulty.ULTRA
    games = simulate(matrix_for(conditions), setup).games
    naive.assert_legal_tree(games, words, hard=hard, ultra=ultra)
    choices = {
        rows_for(guesses[:turn], answer): guess
        for answer, guesses in games.items()
        for turn, guess in enumerate(guesses)
    }
    for rows, guess in choices.items():
        left = [word for word in words.answers if all(row.fits(word) for row in rows)]
        legal = [w for w in words.guesses if not hard or naive.is_legal(w, rows, ultra)]
        costs = {
            word: (naive_cost(setup.strategy, word, left, conditions.aim.weight), word not in left)
            for word in legal
        }
        assert costs[guess] == min(costs.values())


@pytest.mark.slow
@pytest.mark.parametrize("strategy", HEURISTICS)
@settings(max_examples=40)
@given(naive.tiny_lists("abcжñ", lengths=range(3, 12), most_answers=25), st.booleans())
def test_every_guess_is_the_best_by_the_naive_measure(strategy, words, hard):
    assert_best_by_the_naive_measure(words, Setup(strategy, Conditions.checked(words, hard=hard)))


@pytest.mark.parametrize("strategy", HEURISTICS)
def test_heuristics_honour_weights_and_ultra(strategy):
    for seed in range(6):
        words, chance = naive.near_twins(seed, size=16, probes=40), random.Random(seed)
        weights = {word: chance.choice([1, 2, 7, 30]) for word in words.answers} if seed else None
        conditions = Conditions.checked(words, weights=weights, ultra=seed % 2 == 0)
        assert_best_by_the_naive_measure(words, Setup(strategy, conditions))


def test_heuristics_keep_to_everyday_words(nyt):
    words = WordList.of("some", nyt.answers[::8], nyt.guesses, "en")
    setup = Setup("entropy", Conditions(words, everyday=True), ("salet", "orcin"))
    games = simulate(matrix_for(setup.conditions, setup.openers), setup).games
    assert {word for guesses in games.values() for word in guesses[2:]} <= everyday_words(words)


def test_a_blend_of_one_quality_plays_as_that_heuristic(nyt):
    hard = Conditions(WordList.of("some", nyt.answers[::8], nyt.guesses[::20]), Difficulty.HARD)
    matrix = matrix_for(hard)

    def games(**blend):
        return simulate(matrix, Setup(BLENDED, hard, blend=Blend(**blend))).games

    qualities = {"information": "entropy", "groups": "most-parts", "worst_case": "minimax"}
    for quality, strategy in qualities.items():
        assert games(**{quality: 7}) == simulate(matrix, Setup(strategy, hard)).games
    eager = games(information=1, could_win=10)
    assert all(set(guesses) <= set(eager) for guesses in eager.values())
    assert len(games()) == matrix.answer_count


def test_entropy_from_salet_is_near_the_optimum(matrix, original):
    playbook = simulate(matrix, Setup("entropy", Conditions(original), ("salet",)))
    naive.assert_legal_tree(playbook.games, original)
    assert 7920 <= playbook.total <= 7950
    assert not playbook.certainty.is_proven


def test_a_fixed_pair_is_played_whatever_the_first_word_shows(matrix, original):
    games = simulate(matrix, Setup("most-parts", Conditions(original), ("adieu", "story"))).games
    naive.assert_legal_tree(games, original)
    assert {guesses[:2] for guesses in games.values()} == {("adieu", "story")}
    assert games["story"] == ("adieu", "story")


def test_hard_mode_plays_the_second_opener_only_where_it_is_legal(matrix, original):
    games = simulate(
        matrix, Setup("entropy", Conditions(original, Difficulty.HARD), ("adieu", "story"))
    ).games
    naive.assert_legal_tree(games, original, hard=True)
    assert games["frost"][1] == "story"
    assert games["crane"][1] != "story"


def test_random_depends_on_the_seed_and_not_on_threads(matrix, original):
    def games(seed, threads):
        return simulate(
            matrix, Setup("random", Conditions(original), seed=seed), threads=threads
        ).games

    assert games(1, threads=1) == games(1, threads=3) != games(2, threads=1)


def test_heuristics_play_on_past_the_sixth_guess(matrix, original):
    games = simulate(matrix, Setup("unique-letters", Conditions(original), ("salet",))).games
    assert max(map(len, games.values())) > 6
