"""Which day each row of a table is about, from its date, its puzzle number, or both."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import DateOrder, dates_by_order, mostly, number
from wordle_core.readers.sheets import TOP_ROWS
from wordle_core.readers.tables import PADDING, Table, heading_name
from wordle_core.rules.daily import puzzle_day, puzzle_number

DAY_ROLES = {
    "date": "(puzzle|game|contest|print|wordle)?date(played)? datum fecha tanggal timestamp "
    "datetime (puzzle|game|wordle)?day(played)?",
    "puzzle": "(puzzle|contest|game|wordle)(id|no|num|number)? day(offset)? number|num|no|nr|#|id",
}
_YEARS = range(2021, 2070)
_MOST_PUZZLES = 15_000
_EXAMPLES = {"date": ("date", "2025-01-31"), "puzzle": ("puzzle number", "1322")}

Readings = dict[DateOrder, date]


class Effect(StrEnum):
    LEFT_OUT = "Left out"
    KEPT = "Kept"
    NO_COUNT = "Kept, without that count"
    NO_PREDICTION = "Kept, without a prediction"


class Flag(NamedTuple):
    row: int
    reason: str
    effect: Effect


@dataclass
class DayRow:
    row: int
    cells: dict[str, str]  # by the role of their column
    day: date | None = None
    puzzle: int | None = None
    mode: str = "all"  # a day may have a row for each
    flags: list[Flag] = field(default_factory=list)

    def text(self, role: str) -> str:
        return self.cells.get(role, "")

    def flag(self, reason: str, effect: Effect = Effect.LEFT_OUT) -> None:
        self.flags.append(Flag(self.row, reason, effect))

    @property
    def usable(self) -> bool:
        return all(flag.effect is not Effect.LEFT_OUT for flag in self.flags)


def plausible_dates(text: str) -> Readings:
    return {order: day for order, day in dates_by_order(text).items() if day.year in _YEARS}


def read_puzzle(text: str) -> int | None:
    value = number(text.lower().removeprefix("wordle").lstrip(" #no."), prefer_whole=True)
    is_puzzle = value is not None and value.is_integer() and 0 <= value < _MOST_PUZZLES
    return int(value or 0) if is_puzzle else None


@lru_cache(maxsize=4096)
def is_day(text: str) -> bool:
    return read_puzzle(text) is not None or bool(plausible_dates(text[:60]))


def day_columns(table: Table) -> dict[str, int]:
    """Chooses the columns of the date and the puzzle. "Day" may be either, so the values decide."""
    first = next(_date_columns(table), None)
    columns = {} if first is None else {"date": first}
    for at in table.columns.get("puzzle", [] if columns or table.labels[0] else [0]):
        puzzles = list(map(read_puzzle, values := table.values(at)))
        fits = at != first and mostly(lambda text: read_puzzle(text) is not None, values)
        if fits and heading_name(table.labels[at]) in ("", *PADDING):  # it may count anything
            known = sorted(puzzle for puzzle in puzzles if puzzle is not None)
            fits = 2 * sum(b - a <= 7 for a, b in pairwise(known)) >= len(known) - 1
            if first is not None:
                fits = _follow(puzzles, list(map(plausible_dates, table.values(first))))
        if fits:
            return columns | {"puzzle": at}
    return columns


def _date_columns(table: Table) -> Iterator[int]:
    named = table.columns.get("date", [])
    yield from (at for at in named if any(map(plausible_dates, table.values(at))))
    for at in range(len(table.labels)):  # its heading may be in any language
        cells = table.values(at)[:TOP_ROWS]
        # A count may look like a spreadsheet's serial date, so that must come first.
        if not (at and mostly(number, cells)) and mostly(plausible_dates, cells):
            yield at


def settle_days(rows: Sequence[DayRow]) -> list[str]:
    """Gives each row its day and puzzle, or a flag. Returns notes on what was assumed."""
    readings = list(map(cache(plausible_dates), (row.text("date") for row in rows)))
    for row in rows:
        row.puzzle = read_puzzle(row.text("puzzle"))
    order = _date_order(rows, readings)
    mattered = any(len(set(options.values())) > 1 for options in readings)
    notes = [f"Dates are read as {order}."] * mattered
    if not (follow := _follow([row.puzzle for row in rows], readings)):
        notes.append("The puzzle numbers do not follow Wordle's calendar, so the dates are used.")
    for row, options in zip(rows, readings, strict=True):
        row.day = _date(row, options, order)
    last_agreed = {row.mode: row.day for row in rows[::-1] if _agrees(row)}
    for row in rows:
        if _agrees(row):
            last_agreed[row.mode] = row.day
        elif follow or row.day is None or row.puzzle is None:
            _reconcile(row, row.puzzle if follow else None, last_agreed.get(row.mode))
    return notes


def _follow(puzzles: Sequence[int | None], readings: Sequence[Readings]) -> bool:
    """Says whether the numbers are mostly those of the dates, and not someone's own count."""
    pairs = [(n, days) for n, days in zip(puzzles, readings, strict=True) if days and n is not None]
    return 2 * sum(puzzle_day(n) in days.values() for n, days in pairs) >= len(pairs)


def _date_order(rows: Sequence[DayRow], readings: list[Readings]) -> DateOrder:
    """Finds the order that fits most puzzle numbers, then most dates, then runs day by day."""
    latest = puzzle_number(datetime.now(UTC).date()) + 1

    def fit(order: DateOrder) -> tuple[int, ...]:
        pairs = zip(rows, readings, strict=True)
        dated = [(row.puzzle, puzzle_number(days[order])) for row, days in pairs if order in days]
        return (
            sum(written == puzzle for written, puzzle in dated),
            len(dated),
            sum(abs(one - other) == 1 for (_, one), (_, other) in pairwise(dated)),
            sum(0 <= puzzle <= latest for _, puzzle in dated),
        )

    best, *others = sorted(DateOrder, key=fit, reverse=True)
    for rival in [order for order in others if fit(order) == fit(best)]:
        for row, options in zip(rows, readings, strict=True):
            if best in options and options.get(rival, options[best]) != options[best]:
                raise InputError(
                    f"The date {quoted(row.text('date'))} in row {row.row} could be {best} or "
                    f"{rival}: write dates like 2025-01-31, or add a column of puzzle numbers."
                )
    return best


def _date(row: DayRow, options: Readings, order: DateOrder) -> date | None:
    if row.puzzle is not None and puzzle_day(row.puzzle) in options.values():
        return puzzle_day(row.puzzle)
    if order not in options and len(days := set(options.values())) == 1:
        row.flag(f"The date {quoted(row.text('date'))} is not written {order}.", Effect.KEPT)
        return days.pop()
    return options.get(order)


def _agrees(row: DayRow) -> bool:
    return row.day is not None and puzzle_number(row.day) == row.puzzle


def _reconcile(row: DayRow, puzzle: int | None, nearby: date | None) -> None:
    by_puzzle = None if puzzle is None else puzzle_day(puzzle)
    days = [day for day in (by_puzzle, row.day) if day]
    effect = Effect.KEPT if days else Effect.LEFT_OUT
    for role, (what, example) in _EXAMPLES.items():
        if role in row.cells and (row.day if role == "date" else row.puzzle) is None:
            wrong = f"{quoted(row.text(role))} is not a Wordle {what}: write it like {example}."
            row.flag(wrong if row.text(role) else f"The {what} is missing.", effect)
    if days:
        # Of two that disagree, the slip is the one that strays further from the rows around.
        day = min(days, key=lambda day: (day == nearby, abs(day - (nearby or day))))
        if len(days) == 2:
            row.flag(f"Puzzle {puzzle} was on {by_puzzle}, not {row.day}; taken as {day}.", effect)
        row.day, row.puzzle = day, puzzle_number(day)
