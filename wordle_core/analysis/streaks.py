"""Streaks of daily wins. The board shows them, so this module does without pandas."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import Rules, Status, Variant
from wordle_core.rules.records import Claim, Mode, Record
from wordle_core.rules.words import DEFAULT_LIST

Scores = Mapping[int, int | None]  # of one series: the guesses by puzzle, and None for a loss


class Streaks(NamedTuple):
    current: int = 0  # wins on consecutive days, up to today or yesterday
    best: int = 0
    unbeaten: int = 0  # wins since the last loss, whatever days were missed


@dataclass(frozen=True)
class Tally:
    """A series as it stands after one of its games."""

    counts: Counter[int | None]
    streaks: Streaks
    ended: int  # the streak that this game broke


def streaks(won: Mapping[int, bool], today: int, start: Totals | None = None) -> Streaks:
    """Count the streaks as of puzzle `today`, from whether each puzzle was `won`.

    Totals to `start` from stand for all the games up to their own puzzle.
    """
    current = start.streak if start else 0
    best = start.best_streak if start else 0
    last_played = start.puzzle if start else -1
    unbeaten = current
    for puzzle in sorted(number for number in won if number > last_played):
        if won[puzzle]:
            current = current + 1 if puzzle == last_played + 1 else 1
            unbeaten += 1
        else:
            current = 0
            unbeaten = 0
        best = max(best, current)
        last_played = puzzle
    has_lapsed = last_played < today - 1
    return Streaks(current=0 if has_lapsed else current, best=best, unbeaten=unbeaten)


def is_default_series(rules: Rules) -> bool:
    """Whether this is the usual daily game, the only one of ours that chats' standings count."""
    return (rules.words.name, rules.variant) == (DEFAULT_LIST, Variant.CLASSIC)


def daily_scores(rules: Rules, records: Iterable[Record], claims: Iterable[Claim]) -> Scores:
    """Give the scores of the daily puzzles on this list and variant.

    A game that was played here outranks a result for the same puzzle from a chat.
    """
    scores = {}
    if is_default_series(rules):
        dailies = (claim for claim in claims if claim.series == "lab" and not claim.archive)
        scores = {claim.puzzle: claim.guesses for claim in dailies}
    for record in records:
        game = record.game
        same = (game.rules.words.name, game.rules.variant) == (rules.words.name, rules.variant)
        if same and record.mode is Mode.DAILY and game.over:
            scores[record.puzzle or 0] = len(game.guesses) if game.status is Status.WON else None
    return scores


def tally(scores: Scores, puzzle: int, today: int) -> Tally:
    """Sum up a series just after its game of `puzzle`, with streaks as of puzzle `today`."""
    won = {number: score is not None for number, score in scores.items()}
    ended = 0
    if puzzle in won and not won[puzzle]:
        before = {number: won[number] for number in won if number < puzzle}
        ended = streaks(before, today=puzzle).current
    return Tally(Counter(scores.values()), streaks(won, today), ended)
