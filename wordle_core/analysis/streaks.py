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
    """`won` is by puzzle number, and `today` is one. `start` stands for the games up to its own."""
    current, best, last = (start.streak, start.best_streak, start.puzzle) if start else (0, 0, -1)
    unbeaten = current
    for puzzle in sorted(number for number in won if number > last):
        current = (current + 1 if puzzle == last + 1 else 1) if won[puzzle] else 0
        unbeaten = unbeaten + 1 if won[puzzle] else 0
        best, last = max(best, current), puzzle
    return Streaks(current if last >= today - 1 else 0, best, unbeaten)


def is_default_series(rules: Rules) -> bool:
    """The only one of ours whose shares a chat's standings count."""
    return (rules.words.name, rules.variant) == (DEFAULT_LIST, Variant.CLASSIC)


def daily_scores(rules: Rules, records: Iterable[Record], claims: Iterable[Claim]) -> Scores:
    """Of the daily puzzles on this list and variant. A game played here outranks a claim to it."""
    ours = [claim for claim in claims if claim.series == "lab" and not claim.archive]
    scores = {claim.puzzle: claim.guesses for claim in ours} if is_default_series(rules) else {}
    for record in records:
        game, puzzle = record.game, record.puzzle or 0
        same = (game.rules.words.name, game.rules.variant) == (rules.words.name, rules.variant)
        if same and record.mode is Mode.DAILY and game.over:
            scores[puzzle] = len(game.guesses) if game.status is Status.WON else None
    return scores


def tally(scores: Scores, puzzle: int, today: int) -> Tally:
    won = {number: score is not None for number, score in scores.items()}
    before = {number: won[number] for number in won if number < puzzle}
    ended = 0 if won.get(puzzle, True) else streaks(before, puzzle).current
    return Tally(Counter(scores.values()), streaks(won, today), ended)
