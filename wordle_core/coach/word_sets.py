"""The words that fit some rows, and those that may be guessed after them.

Reviews ask this of every turn, and most games share an opener, so each row's work is remembered.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from wordle_core.coach.past_weights import usual_answers
from wordle_core.rules.clues import allowed, fitting, groups_by_pattern
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList

if TYPE_CHECKING:
    from wordle_core.coach.position import Board


def fitting_answers(conditions: Conditions, rows: Sequence[Row]) -> list[str]:
    """List the possible answers that fit the rows, the commonest first."""
    words, past = conditions.words, conditions.past_answers
    is_wide = bool(past)
    if rows:
        first_word, first_pattern = rows[0]
        after_opener = _split_by_opener(words, first_word, is_wide=is_wide).get(first_pattern, [])
        answers = fitting(after_opener, rows[1:])
    else:
        answers = list(_at_the_start(words, is_wide=is_wide))
    if unusual := fitting(_unusual_answers(words, past), rows):
        return words.commonest_first([*answers, *unusual])
    return answers


def split_of(board: "Board", guess: str) -> dict[str, list[str]]:
    """Return the words that each colouring of a guess would leave on a board."""
    if board.rows or board.widened:
        return groups_by_pattern(guess, board.candidates)
    words, past = board.words, board.conditions.past_answers
    usual = _split_by_opener(words, guess, is_wide=bool(past))
    unusual = groups_by_pattern(guess, _unusual_answers(words, past))
    return usual | {pattern: [*usual.get(pattern, ()), *more] for pattern, more in unusual.items()}


def advisable_guesses(conditions: Conditions, rows: tuple[Row, ...]) -> tuple[str, ...]:
    """Return the legal guesses that the conditions let the solver choose."""
    difficulty = conditions.difficulty
    binding = rows if difficulty.is_hard else ()
    return _advisable(conditions.words, difficulty, binding, everyday=conditions.everyday)


@lru_cache(maxsize=4)
def _unusual_answers(words: WordList, past: tuple[str, ...]) -> list[str]:
    """List the past answers that are valid words, but that the usual answers lack."""
    if not past:
        return []
    return sorted(word for word in set(past) - usual_answers(words) if word in words)


@lru_cache(maxsize=8)
def _at_the_start(words: WordList, *, is_wide: bool) -> tuple[str, ...]:
    return tuple(words.commonest_first(usual_answers(words) if is_wide else words.answers))


@lru_cache(maxsize=64)
def _split_by_opener(words: WordList, opener: str, *, is_wide: bool) -> dict[str, list[str]]:
    return groups_by_pattern(opener, _at_the_start(words, is_wide=is_wide))


@lru_cache(maxsize=64)
def _advisable(
    words: WordList, difficulty: Difficulty, rows: tuple[Row, ...], *, everyday: bool
) -> tuple[str, ...]:
    if not rows:
        return tuple(Conditions(words, everyday=everyday).allowed())
    earlier = _advisable(words, difficulty, rows[:-1], everyday=everyday)
    return tuple(allowed(earlier, rows[-1:], difficulty))
