"""A day of results, as it is being read."""

from dataclasses import dataclass

from wordle_core.readers.days import DayRow, Effect, Flag

__all__ = ["OUTCOMES", "DayEntry", "Effect", "Flag"]

OUTCOMES = ("1", "2", "3", "4", "5", "6", "X")


@dataclass
class DayEntry(DayRow):
    players: float | None = None
    hard_players: float | None = None
    shares: tuple[float, ...] = ()
