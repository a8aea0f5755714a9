"""The first turn, which is too large to search for each visitor, and so is looked up.

There is one lookup: the ranking that Openers shows. See docs/coach-methods.md.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cachetools.func import ttl_cache

from wordle_core.coach.estimate import estimated
from wordle_core.coach.outlook import Outlook
from wordle_core.coach.position import Board
from wordle_core.rules.aims import PLAIN
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import OFFICIAL_LISTS

_SECONDS_KEPT = 300  # a newer ranking may be stored at any time


class Opener(NamedTuple):
    """A row of a ranking. Its figures are for play with any valid word."""

    word: str
    expected: float
    is_proven: bool  # its total is the least possible, and always finishes in time
    finishes: bool


def ranked_openers(board: Board) -> list[Opener]:
    """List the openers that may be advised, best first. It is empty where no ranking applies."""
    if not _has_ranking(board):
        return []
    conditions = board.conditions
    return _advisable(
        _ranked_under(conditions), is_real=_is_real(conditions), everyday=conditions.everyday
    )


def looked_up(board: Board, guess: str) -> Outlook | None:
    """Return a first guess's outlook with no search, or None if it has to be searched for.

    The ranking gives its mean, which is shared among the colourings as the estimate shares its own.
    """
    if not _has_ranking(board):
        return None
    conditions = board.conditions
    ranking = _ranking(_ranked_under(conditions), is_real=_is_real(conditions))
    opener = ranking.get(guess)
    if conditions.day:
        return _real_opening(board, guess, ranking)
    if opener and conditions.everyday:
        return _with_mean(board, guess, opener.expected, Certainty.ESTIMATE)
    if ranking and conditions.everyday and conditions.words.name in OFFICIAL_LISTS:
        best = next(iter(ranking.values()))  # the estimate was fitted to such lists
        gap = _estimated(board, guess).expected - _estimated(board, best.word).expected
        return _with_mean(board, guess, best.expected + max(gap, 0), Certainty.ESTIMATE)
    if opener and opener.is_proven and conditions.is_textbook:
        return _with_mean(board, guess, opener.expected, Certainty.PROVEN)
    return None


def _real_opening(board: Board, guess: str, ranking: Mapping[str, Opener]) -> Outlook:
    """Estimate it for the board's own day. Proven openers keep their gaps from the best one."""
    opener = ranking.get(guess)
    if opener is None or not opener.is_proven:
        return replace(_estimated(board, guess), certainty=Certainty.ESTIMATE)
    best = next(one for one in ranking.values() if one.is_proven)
    expected = _estimated(board, best.word).expected + opener.expected - best.expected
    return _with_mean(board, guess, expected, Certainty.ESTIMATE)


def _with_mean(board: Board, guess: str, expected: float, certainty: Certainty) -> Outlook:
    rough = _estimated(board, guess)
    scale = (expected - 1) / (rough.expected - 1) if rough.expected > 1 else 1
    return Outlook(guess, rough.outcomes.scaled(scale), risk=0, certainty=certainty)


_estimated = lru_cache(maxsize=32)(estimated)


def _has_ranking(board: Board) -> bool:
    """Rankings are for an empty board and the fewest guesses, with the chances of a list or day."""
    conditions = board.conditions
    is_special = conditions.aim != PLAIN or conditions.limit or conditions.past
    return not board.rows and conditions.is_classic and not is_special


def _is_real(conditions: Conditions) -> bool:
    """The real game has a ranking of its own in normal mode. In hard mode it uses its list's."""
    return conditions.day is not None and conditions.difficulty is Difficulty.NORMAL


def _ranked_under(conditions: Conditions) -> Conditions:
    return Conditions(conditions.words, conditions.difficulty.base_mode)


@ttl_cache(maxsize=8, ttl=_SECONDS_KEPT)
def _advisable(textbook: Conditions, *, is_real: bool, everyday: bool) -> list[Opener]:
    from wordle_core.results.openers import offered_openers

    ranking = _ranking(textbook, is_real=is_real)
    return [
        ranking[word] for word in offered_openers(replace(textbook, everyday=everyday), ranking)
    ]


@ttl_cache(maxsize=8, ttl=_SECONDS_KEPT)
def _ranking(textbook: Conditions, *, is_real: bool) -> dict[str, Opener]:
    """Read every rated opener, best first. This loads Arrow, which later turns do without."""
    from wordle_core.coach.real_openers import real_game_ranking
    from wordle_core.results.openers import openers_table

    if is_real:
        return {
            word: Opener(word, mean, is_proven=True, finishes=True)
            for word, mean in real_game_ranking().table.rows("word", "mean")
        }
    table = openers_table(textbook, or_survey=True)
    if table is None:
        return {}
    return {
        word: Opener(word, mean, is_proven=bool(proven and finishes), finishes=bool(finishes))
        for word, mean, proven, finishes in table.rows("word", "mean", "proven", "finishes")
        if mean is not None
    }
