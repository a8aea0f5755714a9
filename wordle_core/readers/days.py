"""A row that is about one day's puzzle, and the cells that say which."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from wordle_core.readers.cells import DateOrder, dates_by_order, number
from wordle_core.readers.meanings import Meaning
from wordle_core.readers.tables import Unused, by_reason
from wordle_core.rules.daily import puzzle_day, puzzle_number

_YEARS = range(2021, 2070)
_MOST_PUZZLES = 15_000
_BEFORE_THE_NUMBER = re.compile(r"(?:wordle|puzzle)?[ #no.]*", re.IGNORECASE)


class Effect(StrEnum):
    LEFT_OUT = "Left out"
    KEPT = "Kept"
    NO_COUNT = "Kept, without that count"
    NO_PREDICTION = "Kept, without a prediction"


class Flag(NamedTuple):
    """Something wrong with a row, and what became of the row."""

    row: int
    reason: str
    effect: Effect


@dataclass
class DayRow:
    row: int  # as a spreadsheet numbers it
    cells: dict[Meaning, list[str]]  # several columns may have one meaning
    group: str = ""  # a player or a mode: each has at most one row a day
    answer: str = ""
    last_guess: str = ""  # which is the answer if the game was won
    puzzle: int | None = None  # once the checks have settled it
    flags: list[Flag] = field(default_factory=list)

    def texts(self, meaning: Meaning) -> Sequence[str]:
        return self.cells.get(meaning, ())

    def text(self, meaning: Meaning) -> str:
        return " ".join(self.texts(meaning))

    def flag(self, reason: str, effect: Effect = Effect.LEFT_OUT) -> None:
        self.flags.append(Flag(self.row, reason, effect))

    @property
    def day(self) -> date | None:
        return None if self.puzzle is None else puzzle_day(self.puzzle)

    @property
    def fault(self) -> str:
        """Why the row is left out, or nothing if it is used."""
        return next((flag.reason for flag in self.flags if flag.effect is Effect.LEFT_OUT), "")

    @property
    def usable(self) -> bool:
        return not self.fault


def doubts_about(rows: Iterable[DayRow]) -> list[str]:
    """Gives a line for each doubt about rows that are used all the same."""
    doubts = [
        Unused(f"row {flag.row}", flag.reason) for row in rows if row.usable for flag in row.flags
    ]
    return [f"Kept ({places}): {reason}" for reason, places in by_reason(doubts).items()]


def latest_puzzle() -> int:
    return puzzle_number(datetime.now(UTC).date()) + 1  # it is tomorrow somewhere


@lru_cache(maxsize=4096)
def plausible_dates(text: str) -> Mapping[DateOrder, date]:
    """Reads a date in each order that puts it in Wordle's time."""
    return {order: day for order, day in dates_by_order(text).items() if day.year in _YEARS}


def read_puzzle(text: str) -> int | None:
    """Reads a puzzle's number, such as 1306, #1,306 or Wordle 1306."""
    value = number(_BEFORE_THE_NUMBER.sub("", text, count=1), prefer_whole=True)
    if value is None or not value.is_integer() or not 0 <= value < _MOST_PUZZLES:
        return None
    return int(value)
