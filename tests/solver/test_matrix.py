import random

import numpy as np
import pytest
from hypothesis import given

from tests import naive
from wordle_core.errors import InputError
from wordle_core.rules.feedback import Row, pattern_from_code, score
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.matrix import PatternMatrix


def pattern(matrix, guess, answer):
    return pattern_from_code(int(matrix.patterns[answer, guess]), matrix.length)


def test_a_sample_of_the_full_list_matches_the_readable_scorer(matrix):
    pick = random.Random(0).randrange
    for _ in range(20_000):
        guess, answer = pick(len(matrix.words)), pick(matrix.answer_count)
        assert pattern(matrix, guess, answer) == score(matrix.words[guess], matrix.words[answer])


@pytest.mark.slow
@given(naive.tiny_lists(alphabet="aжñ", lengths=range(3, 12)))
def test_any_length_and_alphabet_matches_the_readable_scorer(words):
    matrix = PatternMatrix(words.answers, words.guesses)
    for guess, word in enumerate(matrix.words):
        for answer in range(matrix.answer_count):
            assert pattern(matrix, guess, answer) == score(word, matrix.words[answer])


def test_threads_build_the_same_matrix(matrix, original):
    threaded = PatternMatrix(original.answers, original.guesses, threads=3)
    assert np.array_equal(threaded.patterns, matrix.patterns)


@pytest.mark.parametrize("size", [1, 2, 7, 64, 161, 700])
def test_parts_counts_distinct_patterns(matrix, size):
    answers = np.random.default_rng(size).choice(matrix.answer_count, size, replace=False)
    ordered = np.sort(matrix.patterns[answers], axis=0)
    assert np.array_equal(matrix.parts(answers), 1 + (ordered[1:] != ordered[:-1]).sum(axis=0))


@pytest.mark.parametrize(("guess", "answer"), [("speed", "erase"), ("eerie", "merge")])
def test_legal_guesses_match_the_readable_rule(matrix, guess, answer):
    code = int(matrix.patterns[matrix.number(answer), matrix.number(guess)])
    expected = [naive.is_legal(word, [Row(guess, score(guess, answer))]) for word in matrix.words]
    assert matrix.legal_after(matrix.number(guess), code, Difficulty.HARD).tolist() == expected


def test_a_table_past_the_memory_limit_is_refused():
    words = [f"{number:05}" for number in range(20_000)]
    with pytest.raises(InputError, match="too many to analyse"):
        PatternMatrix(words, words)
