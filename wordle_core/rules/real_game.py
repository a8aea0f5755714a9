"""The real game, which is the NYT's: its shipped record of answers, and its past on each day."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from wordle_core.paths import APP_ROOT

RECORD_FILE = APP_ROOT / "data" / "nyt_answers.csv"
UNKNOWN = ""  # stands for the answer of a day that no record has


@cache
def shipped_answers() -> tuple[str, ...]:
    """Return the shipped record, in which an answer's index is its puzzle's number."""
    with RECORD_FILE.open(encoding="utf-8", newline="") as file:
        return tuple(row["answer"] for row in csv.DictReader(file))


@dataclass(frozen=True)
class Day:
    """One of the NYT's puzzles, with the answers before it and never its own or a later one."""

    puzzle: int
    later_answers: tuple[str, ...] = ()  # of each day between the shipped record and this one
    undated: frozenset[str] = frozenset()  # those of them whose true day is not known

    @classmethod
    def of(cls, puzzle: int, record: Mapping[int, str]) -> "Day":
        """Take the puzzle's past from a record of answers by puzzle number."""
        later = range(len(shipped_answers()), puzzle)
        return cls(puzzle, tuple(record.get(day, UNKNOWN) for day in later))

    @property
    def past(self) -> tuple[str, ...]:
        """The answer of every earlier day, oldest first, or UNKNOWN."""
        return shipped_answers()[: self.puzzle] + self.later_answers

    @property
    def unknown_days(self) -> int:
        return self.later_answers.count(UNKNOWN)
