"""From a file to its days of results. A suspect row is flagged, and never fails the file."""

from datetime import date
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import number
from wordle_core.readers.daily_results.days import settle_days
from wordle_core.readers.daily_results.entries import MODES, OUTCOMES, DayEntry, Effect
from wordle_core.readers.daily_results.figures import Unit, check_turnout, settle_figures
from wordle_core.readers.daily_results.headings import columns_under, outcome_named, says_percent
from wordle_core.readers.sheets import SUMMARY, TOP_ROWS, Sheet, sheets


class RealResults(NamedTuple):
    entries: list[DayEntry]  # in the file's order, those left out included
    unit: Unit
    notes: list[str]  # on what was assumed


def read_real_results(data: bytes) -> RealResults:
    problems: list[InputError] = []
    nearest = list(OUTCOMES)
    headed = ((sheet, *_heading(sheet)) for sheet in sheets(data))
    for sheet, place, missing in headed:
        if missing:
            nearest = min(nearest, missing, key=len)
            continue
        try:
            results = _read(sheet, place)
        except InputError as error:  # a later sheet may be the real one
            problems.append(error)
            continue
        unread = [other.name for other, _, lacks in headed if not lacks] if sheet.name else []
        note = f"The sheet {quoted(sheet.name)} is read, but not"
        results.notes.extend(f"{note} {quoted(name)}." for name in unread)
        return results
    if problems:
        raise problems[0]
    if len(nearest) < 3:
        names = " or ".join(nearest).replace("X", "X (failed)")
        raise InputError(f"The heading has no column for {names}: it needs 1 to 6, and X.")
    raise InputError(
        f"No heading was found in the first {TOP_ROWS} rows: the table needs columns such as "
        "Date, Word, 1, 2, 3, 4, 5, 6 and X."
    )


def _heading(sheet: Sheet) -> tuple[int, list[str]]:
    """The place of the first row that names the most outcomes, and those that it lacks."""
    lacks = [sorted({*OUTCOMES} - {*map(outcome_named, cells)}) for _, cells in sheet.top]
    return min(enumerate(lacks), key=lambda row: len(row[1]), default=(0, list(OUTCOMES)))


def _read(sheet: Sheet, place: int) -> RealResults:
    (heading_row, heading), above = sheet.top[place], sheet.top[place - 1][1] if place else []
    body = [row for row in sheet.rows_below(place) if row[1] != heading]
    columns = columns_under(heading, above, body)
    if body and "date" not in columns and "puzzle" not in columns:
        raise InputError("No column gives the day: fill one headed “Date” or “Puzzle”.")
    entries = [entry for row in body if (entry := _entry(*row, columns, len(heading)))]
    if not entries:
        raise InputError(f"There are no results below the heading in row {heading_row}.")

    notes, first = settle_days(entries), slice(columns["1"], columns["1"] + 1)
    unit = settle_figures(entries, in_percent=any(map(says_percent, heading[first] + above[first])))
    if not (usable := _without_repeats(entries)):
        fault = next(flag for flag in entries[0].flags if flag.effect is Effect.LEFT_OUT)
        raise InputError(f"No row can be used. Row {fault.row}: {fault.reason}")
    for mode in {entry.mode for entry in usable}:
        check_turnout([entry for entry in usable if entry.mode == mode])
    if sum(outcome_named(cell) is not None for cell in heading) > len(OUTCOMES):
        notes.append("Several columns name the same number of guesses; the first of each is read.")
    return RealResults(entries, unit, notes)


def _entry(row: int, cells: list[str], columns: dict[str, int], width: int) -> DayEntry | None:
    """None for a total, a footnote or a rule. TOTAL may be the day's word, though."""
    entry = DayEntry(row, {role: "".join(cells[at : at + 1]) for role, at in columns.items()})
    label = next(filter(None, cells), "")
    dated = any(char.isdigit() for char in entry.cells.get("date", entry.text("puzzle")))
    if SUMMARY.match(label) and not (dated and label == entry.text("word")):
        return None
    has_figures = any(char.isdigit() for outcome in OUTCOMES for char in entry.text(outcome))
    if not (has_figures or (dated and sum(map(bool, cells)) > 1 and not label.startswith("#"))):
        return None
    if any(number(cell) is not None for cell in cells[width:]):
        entry.flag("It has more cells than the heading: put quotes round any with a comma.")
    mode = entry.cells.get("mode", "all")
    entry.mode = MODES.get(mode.lower().replace("mode", "").strip(" ._-"), "")
    if not entry.mode:
        entry.flag(f"The mode {quoted(mode)} is neither normal nor hard.")
    return entry


def _without_repeats(entries: list[DayEntry]) -> list[DayEntry]:
    """By day. Of two rows for a day, the one with fewer doubts is kept, or else the first."""
    kept: dict[tuple[date | None, str], DayEntry] = {}
    for entry in sorted(entries, key=lambda entry: len(entry.flags)):
        if entry.usable and (other := kept.setdefault((entry.day, entry.mode), entry)) is not entry:
            entry.flag(f"Row {other.row} has the same day, {entry.day}.")
    return [kept[key] for key in sorted(kept)]
