"""Reading a column of dates in the way that agrees best with the rest of the file."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import DateOrder
from wordle_core.readers.checks.record import DatedAnswers
from wordle_core.readers.days import DayRow, Effect, latest_puzzle, plausible_dates
from wordle_core.readers.meanings import Meaning
from wordle_core.rules.daily import puzzle_number

_MONTHS = 12
_LONG_WEEKEND = 3  # days
_SWAPPED = "A spreadsheet has swapped day and month up to the 12th. They are read swapped back."
_ADVICE = "write dates like 2025-01-31, or add a column of puzzle numbers"

Puzzles = list[int | None]  # one for each row
Options = Mapping[DateOrder, date]  # what one cell means in each order


class _Fit(NamedTuple):
    """How well a reading of the dates fits. An earlier field outweighs all later ones."""

    confirmed: int  # dates that match their row's number or answer
    readable: int
    daily_steps: int  # dates that are a day from the one above
    in_range: int


def read_dates(
    rows: Sequence[DayRow], numbers: Puzzles, record: DatedAnswers
) -> tuple[Puzzles, list[str]]:
    """Gives the puzzle of each row's date, and notes on what was assumed.

    `numbers` are the rows' own puzzle numbers. Raises InputError if two readings fit equally well.
    """
    options = [plausible_dates(row.text(Meaning.DATE)) for row in rows]
    other_days = [
        {number, *record.puzzles_of(row.answer or row.last_guess)}
        for row, number in zip(rows, numbers, strict=True)
    ]
    written = {order: [cell.get(order) for cell in options] for order in DateOrder}
    fits = {order: _fit(days, other_days) for order, days in written.items()}
    order = max(DateOrder, key=fits.__getitem__)

    for days in written.values():
        swapped = [day and swap_day_and_month(day) for day in days]
        if _is_mended(days, swapped, fits[order], _fit(swapped, other_days)):
            return _puzzles(swapped), [_SWAPPED]
    for rival in DateOrder:
        if rival is not order and fits[rival] == fits[order]:
            _refuse_if_they_differ(rows, options, order, rival)

    puzzles = [_puzzle(*row, order) for row in zip(rows, options, numbers, strict=True)]
    order_mattered = any(len(set(cell.values())) > 1 for cell in options)
    return puzzles, [f"Dates are read as {order}."] if order_mattered else []


def possible_puzzles(text: str) -> set[int]:
    """Gives every puzzle that a date could mean, whatever was done to its day and month."""
    days = set(plausible_dates(text).values())
    return set(map(puzzle_number, days | set(map(swap_day_and_month, days))))


def swap_day_and_month(day: date) -> date:
    """Does what a spreadsheet set to another country does: 9 February becomes 2 September."""
    return day.replace(month=day.day, day=day.month) if day.day <= _MONTHS else day


def _puzzles(days: Sequence[date | None]) -> Puzzles:
    return [None if day is None else puzzle_number(day) for day in days]


def _fit(days: Sequence[date | None], other_days: Sequence[set[int | None]]) -> _Fit:
    puzzles = _puzzles(days)
    known = [puzzle for puzzle in puzzles if puzzle is not None]
    pairs = zip(puzzles, other_days, strict=True)
    latest = latest_puzzle()
    return _Fit(
        confirmed=sum(puzzle is not None and puzzle in others for puzzle, others in pairs),
        readable=len(known),
        daily_steps=sum(abs(one - other) == 1 for one, other in pairwise(known)),
        in_range=sum(0 <= puzzle <= latest for puzzle in known),
    )


def _is_mended(
    days: Sequence[date | None], swapped: Sequence[date | None], best: _Fit, fit: _Fit
) -> bool:
    """Says whether the swapped days, whose fit is `fit`, beat the `best` of the dates as written.

    Raises InputError if they run day by day and nothing else speaks for them: so does a list of
    the first of each month.
    """
    if fit.confirmed != best.confirmed or fit.readable < best.readable:
        return fit.confirmed > best.confirmed + 1
    if fit.daily_steps <= best.daily_steps:
        return False
    moves = [(old, new) for old, new in zip(days, swapped, strict=True) if old and new]
    for (old, new), (next_old, next_new) in pairwise(moves):
        meets_a_sure_date = max(old.day, next_old.day) > _MONTHS
        if (
            meets_a_sure_date
            and abs(new - next_new).days <= _LONG_WEEKEND < abs(old - next_old).days
        ):
            return True
    if fit.daily_steps > 2 * best.daily_steps + 1 and not fit.confirmed:
        raise InputError(
            "The dates run day by day only if day and month are swapped, as a spreadsheet set "
            "to another country does: correct them, or add a column of puzzle numbers."
        )
    return False


def _refuse_if_they_differ(
    rows: Sequence[DayRow], options: Sequence[Options], order: DateOrder, rival: DateOrder
) -> None:
    for row, cell in zip(rows, options, strict=True):
        if order in cell and rival in cell and cell[order] != cell[rival]:
            written = quoted(row.text(Meaning.DATE))
            raise InputError(
                f"The date {written} in row {row.row} could be {order} or {rival}: {_ADVICE}."
            )


def _puzzle(row: DayRow, options: Options, number: int | None, order: DateOrder) -> int | None:
    """Reads one date in the file's order, unless it has only one meaning or its number tells."""
    puzzles = set(map(puzzle_number, options.values()))
    if number in puzzles:
        return number
    if order in options:
        return puzzle_number(options[order])
    if len(puzzles) == 1:
        row.flag(f"The date {quoted(row.text(Meaning.DATE))} is not written {order}.", Effect.KEPT)
        return puzzles.pop()
    return None
