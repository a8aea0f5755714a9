"""The words that fit some rows, and those that may be guessed after them.

A review asks this of every turn, so each answer is remembered, and narrowed by the next row.
"""

from collections.abc import Sequence
from functools import lru_cache

from wordle_core.coach.past_weights import usual_answers
from wordle_core.rules.clues import allowed
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList
from wordle_core.solver.word_array import WordArray


def fitting_answers(conditions: Conditions, rows: Sequence[Row]) -> WordArray:
    """Return the possible answers that fit the rows, the commonest first."""
    words, past = conditions.words, conditions.past_answers
    unusual = _unusual_answers(words, past) if past else None
    return _fitting(_possible_answers(words, unusual), tuple(rows))


def advisable_guesses(conditions: Conditions, rows: tuple[Row, ...]) -> WordArray:
    """Return the legal guesses that the conditions let the solver choose."""
    difficulty = conditions.difficulty
    binding = rows if difficulty.is_hard else ()
    return _advisable(conditions.words, difficulty, binding, everyday=conditions.everyday)


@lru_cache(maxsize=4)
def _unusual_answers(words: WordList, past: tuple[str, ...]) -> frozenset[str]:
    """Return the past answers that are valid words, but that the usual answers lack."""
    return frozenset(word for word in set(past) - usual_answers(words) if word in words)


@lru_cache(maxsize=8)
def _possible_answers(words: WordList, unusual: frozenset[str] | None) -> WordArray:
    """Return the usual answers and these others; or with None, for no past, the list's own."""
    answers = words.answers if unusual is None else usual_answers(words) | unusual
    return WordArray.of(words.commonest_first(answers), words.length)


@lru_cache(maxsize=32)
def _fitting(answers: WordArray, rows: tuple[Row, ...]) -> WordArray:
    return _fitting(answers, rows[:-1]).fitting(rows[-1]) if rows else answers


@lru_cache(maxsize=16)
def _advisable(
    words: WordList, difficulty: Difficulty, rows: tuple[Row, ...], *, everyday: bool
) -> WordArray:
    if not rows:
        return WordArray.of(Conditions(words, everyday=everyday).allowed(), words.length)
    earlier = _advisable(words, difficulty, rows[:-1], everyday=everyday)
    return WordArray.of(allowed(earlier, rows[-1:], difficulty), words.length)
