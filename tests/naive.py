"""Slow, obvious versions of what the solver does, built on the readable rules alone."""

import csv
import math
from collections import defaultdict
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from wordle_core.rules.feedback import Row, rows_for, score
from wordle_core.rules.hard_mode import Difficulty, broken_rules
from wordle_core.rules.words import WordList

with (Path(__file__).parent / "cases" / "exact_positions.csv").open(encoding="utf-8") as cases:
    EXACT_POSITIONS = list(csv.DictReader(cases))


@st.composite
def tiny_lists(draw, alphabet="abcde", lengths=(3, 4), most_answers=9):
    length = draw(st.sampled_from(lengths))
    word = st.text(alphabet, min_size=length, max_size=length)
    answers = draw(st.sets(word, min_size=1, max_size=most_answers))
    return WordList.of("tiny", answers, draw(st.sets(word, max_size=6)))


def buckets(guess, answers):
    split = defaultdict(list)
    for answer in answers:
        split[score(guess, answer)].append(answer)
    return split


def is_legal(guess, rows):
    return not any(broken_rules(guess, rows, Difficulty.HARD))


@cache
def total_after(guess, answers, guesses, left, hard):
    total = len(answers)
    for pattern, bucket in buckets(guess, answers).items():
        if bucket != [guess]:
            legal = [word for word in guesses if not hard or is_legal(word, [Row(guess, pattern)])]
            total += least_total(tuple(bucket), tuple(legal), left - 1, hard)
    return total


@cache
def least_total(answers, guesses, left, hard):
    if left == 0:
        return math.inf
    useful = (word for word in guesses if word in answers or len(buckets(word, answers)) > 1)
    return min(total_after(word, answers, guesses, left, hard) for word in useful)


def assert_legal_tree(games, words, *, hard=False):
    """Every answer is reached, by valid guesses that depend only on the colours seen."""
    assert sorted(games) == list(words.answers)
    chosen = {}
    for answer, guesses in games.items():
        rows = rows_for(guesses, answer)
        assert list(guesses).index(answer) == len(guesses) - 1
        for turn, guess in enumerate(guesses):
            assert guess in words
            assert chosen.setdefault(rows[:turn], guess) == guess
            assert not hard or is_legal(guess, rows[:turn])
