"""From a file to its days of results. A suspect row is flagged, and never fails the file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import number
from wordle_core.readers.daily_results.days import settle_days
from wordle_core.readers.daily_results.entries import OUTCOMES, Effect, Entry
from wordle_core.readers.daily_results.headings import MODES, Heading, best_heading, columns_under
from wordle_core.readers.daily_results.outcomes import Unit, settle_shares
from wordle_core.readers.daily_results.turnout import check_turnout, read_turnout
from wordle_core.readers.sheets import TOP_ROWS, Sheet, sheets

_SUMMARY = re.compile(r"(grand |sub)?totals?\b|(sum|summe|gesamt|average|avg|mean|median)\b", re.I)


@dataclass(frozen=True)
class RealResults:
    entries: list[Entry]  # in the file's order, those left out included
    unit: Unit
    notes: list[str]  # on what was assumed


def read_real_results(data: bytes) -> RealResults:
    nearest: Heading | None = None
    problem: InputError | None = None
    remaining = sheets(data)
    for sheet in remaining:
        heading = best_heading(sheet.top)
        if heading and not heading.missing:
            try:
                results = _read(sheet, heading)
            except InputError as error:  # a later sheet may be the real one
                problem = problem or error
                continue
            if sheet.name:
                results.notes.extend(_unread(sheet, list(remaining)))
            return results
        if heading and len(heading.missing) < (len(nearest.missing) if nearest else 3):
            nearest = heading
    raise problem or _no_heading(nearest)


def _read(sheet: Sheet, heading: Heading) -> RealResults:
    entries = _entries(sheet, heading)
    for entry in entries:
        _read_mode(entry)
        read_turnout(entry)
    notes = settle_days(entries)
    unit = settle_shares(entries, says_percent=heading.says_percent)
    _flag_repeats(entries)
    usable = sorted((e for e in entries if e.usable), key=lambda entry: entry.day or date.min)
    if not usable:
        first = next(flag for flag in entries[0].flags if flag.effect is Effect.LEFT_OUT)
        raise InputError(f"No row can be used. Row {first.row}: {first.reason}")
    for mode in {entry.mode for entry in usable}:
        check_turnout([entry for entry in usable if entry.mode == mode])
    if heading.repeats_outcomes:
        notes.append("Several columns name the same number of guesses; the first of each is read.")
    return RealResults(entries, unit, notes)


def _entries(sheet: Sheet, heading: Heading) -> list[Entry]:
    body = [row for row in sheet.rows_below(heading.place) if row[1] != heading.cells]
    above = sheet.top[heading.place - 1][1] if heading.place else []
    columns = columns_under(heading, above, body)
    if body and "date" not in columns and "puzzle" not in columns:
        raise InputError("No column gives the day: fill one headed “Date” or “Puzzle”.")
    entries = []
    for row, cells in body:
        entry = Entry(row, {role: "".join(cells[at : at + 1]) for role, at in columns.items()})
        if _is_about_a_day(entry, cells):
            entries.append(entry)
            if any(number(cell) is not None for cell in cells[len(heading.cells) :]):
                entry.flag("It has more cells than the heading: put quotes round any with a comma.")
    if not entries:
        raise InputError(f"There are no results below the heading in row {heading.row}.")
    return entries


def _is_about_a_day(entry: Entry, cells: list[str]) -> bool:
    """Not a total, a footnote or a rule. TOTAL may be the day's word, though."""
    label = next(filter(None, cells), "")
    dated = any(char.isdigit() for char in entry.cells.get("date", entry.text("puzzle")))
    if _SUMMARY.match(label) and not (dated and label == entry.text("word")):
        return False
    has_figures = any(char.isdigit() for outcome in OUTCOMES for char in entry.text(outcome))
    return has_figures or (dated and sum(map(bool, cells)) > 1 and not label.startswith("#"))


def _read_mode(entry: Entry) -> None:
    if "mode" in entry.cells:
        text = entry.text("mode")
        entry.mode = MODES.get(text.lower().replace("mode", "").strip(" ._-"), "")
        if not entry.mode:
            entry.flag(f"The mode {quoted(text)} is neither normal nor hard.")


def _flag_repeats(entries: Sequence[Entry]) -> None:
    """Of two rows for a day, the one with fewer doubts is kept, or else the first."""
    kept: dict[tuple[date | None, str], Entry] = {}
    for entry in sorted(entries, key=lambda entry: len(entry.flags)):
        if entry.usable and (other := kept.setdefault((entry.day, entry.mode), entry)) is not entry:
            entry.flag(f"Row {other.row} has the same day, {entry.day}.")


def _unread(sheet: Sheet, later: Sequence[Sheet]) -> list[str]:
    return [
        f"The sheet {quoted(sheet.name)} is read, but not {quoted(other.name)}."
        for other in later
        if (heading := best_heading(other.top)) and not heading.missing
    ]


def _no_heading(nearest: Heading | None) -> InputError:
    if nearest:
        missing = " or ".join("X (failed)" if name == "X" else name for name in nearest.missing)
        return InputError(f"The heading has no column for {missing}: it needs 1 to 6, and X.")
    return InputError(
        f"No heading was found in the first {TOP_ROWS} rows: the table needs columns such as "
        "Date, Word, 1, 2, 3, 4, 5, 6 and X."
    )
