"""Which day each row is about, from its date, its puzzle number, or both."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import pairwise

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import DateOrder, dates_by_order, number
from wordle_core.readers.daily_results.entries import DayEntry, Effect
from wordle_core.rules.daily import puzzle_day, puzzle_number

_YEARS = range(2021, 2070)
_MOST_PUZZLES = 15_000
_EXAMPLES = {"date": ("date", "2025-01-31"), "puzzle": ("puzzle number", "1322")}

Readings = dict[DateOrder, date]


def settle_days(entries: Sequence[DayEntry]) -> list[str]:
    """Gives each entry its day and puzzle, or a flag. Returns notes on what was assumed."""
    plausible = cache(plausible_dates)
    readings = [plausible(entry.text("date")) for entry in entries]
    for entry in entries:
        entry.puzzle = read_puzzle(entry.text("puzzle"))
    order, notes = _date_order(entries, readings)
    for entry, options in zip(entries, readings, strict=True):
        entry.day = _date(entry, options, order)
    if offset := _usual_offset(entries):
        notes.append("The puzzle numbers do not follow Wordle's calendar, so the dates are used.")
    last_agreed = {entry.mode: entry.day for entry in entries[::-1] if _offset(entry) == offset}
    for entry in entries:
        if _offset(entry) == offset:
            last_agreed[entry.mode] = entry.day
        else:
            _reconcile(entry, offset, last_agreed.get(entry.mode))
    return notes


def follows_dates(numbers: Sequence[str], dates: Sequence[str]) -> bool:
    """Whether most of the numbers rise by one a day, as those of puzzles do."""
    offsets = Counter(
        puzzle_number(day) - puzzle
        for puzzle, text in zip(map(read_puzzle, numbers), dates, strict=True)
        for day in set(plausible_dates(text).values())
        if puzzle is not None
    )
    rows = sum(map(bool, numbers))
    return 2 * offsets[0] >= rows or max(offsets.values(), default=0) > max(1, rows / 2)


def runs_daily(numbers: Sequence[str]) -> bool:
    """Whether most are within a week of the next, in order."""
    puzzles = sorted(puzzle for puzzle in map(read_puzzle, numbers) if puzzle is not None)
    return 2 * sum(b - a <= 7 for a, b in pairwise(puzzles)) >= len(puzzles) - 1


def plausible_dates(text: str) -> Readings:
    return {order: day for order, day in dates_by_order(text).items() if day.year in _YEARS}


def read_puzzle(text: str) -> int | None:
    value = number(text.lower().removeprefix("wordle").lstrip(" #no."), prefer_whole=True)
    is_puzzle = value is not None and value.is_integer() and 0 <= value < _MOST_PUZZLES
    return int(value or 0) if is_puzzle else None


def _date_order(
    entries: Sequence[DayEntry], readings: list[Readings]
) -> tuple[DateOrder, list[str]]:
    """The order that fits most puzzle numbers, then most dates, then runs day by day."""

    def fit(order: DateOrder) -> tuple[int, int, int]:
        dated = [(e, r[order]) for e, r in zip(entries, readings, strict=True) if order in r]
        return (
            sum(entry.puzzle == puzzle_number(day) for entry, day in dated),
            len(dated),
            sum(abs((one - other).days) == 1 for (_, one), (_, other) in pairwise(dated)),
        )

    best, *others = sorted(DateOrder, key=fit, reverse=True)
    for rival in [order for order in others if fit(order) == fit(best)]:
        for entry, options in zip(entries, readings, strict=True):
            if best in options and options.get(rival, options[best]) != options[best]:
                raise InputError(
                    f"The date {quoted(entry.text('date'))} in row {entry.row} could be {best} or "
                    f"{rival}: write dates like 2025-01-31, or add a column of puzzle numbers."
                )
    mattered = any(len(set(options.values())) > 1 for options in readings)
    return best, [f"Dates are read as {best}."] * mattered


def _date(entry: DayEntry, options: Readings, order: DateOrder) -> date | None:
    if entry.puzzle is not None and puzzle_day(entry.puzzle) in options.values():
        return puzzle_day(entry.puzzle)
    if order not in options and len(days := set(options.values())) == 1:
        entry.flag(f"The date {quoted(entry.text('date'))} is not written {order}.", Effect.KEPT)
        return days.pop()
    return options.get(order)


def _offset(entry: DayEntry) -> int | None:
    if entry.day is None or entry.puzzle is None:
        return None
    return puzzle_number(entry.day) - entry.puzzle


def _usual_offset(entries: Sequence[DayEntry]) -> int:
    """Other daily games count their puzzles from another day."""
    offsets = Counter(offset for entry in entries if (offset := _offset(entry)) is not None)
    most = max(1, offsets.total() / 2)
    return next((offset for offset, rows in offsets.items() if rows > most), 0)


def _reconcile(entry: DayEntry, offset: int, nearby: date | None) -> None:
    by_puzzle = None if entry.puzzle is None else puzzle_day(entry.puzzle + offset)
    days = [day for day in (by_puzzle, entry.day) if day]
    effect = Effect.KEPT if days else Effect.LEFT_OUT
    for role, (what, example) in _EXAMPLES.items():
        if role in entry.cells and (entry.day if role == "date" else entry.puzzle) is None:
            text = entry.text(role)
            wrong = f"{quoted(text)} is not a Wordle {what}: write it like {example}."
            entry.flag(wrong if text else f"The {what} is missing.", effect)
    if days:
        # Of two that disagree, the slip is the one that strays further from the rows around.
        day = min(days, key=lambda day: (day == nearby, abs(day - (nearby or day))))
        if len(days) == 2:
            reason = f"Puzzle {entry.puzzle} was on {by_puzzle}, not {entry.day}; taken as {day}."
            entry.flag(reason, effect)
        entry.day, entry.puzzle = day, puzzle_number(day) - offset
