"""From a file to its days of results. A suspect row is flagged, and never fails the file."""

import re
from datetime import date
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import mostly, number
from wordle_core.readers.daily_results import figures
from wordle_core.readers.daily_results.figures import OUTCOMES, DayEntry, Unit
from wordle_core.readers.days import DAY_ROLES, Effect, day_columns, settle_days
from wordle_core.readers.sheets import sheets, unknown_kind
from wordle_core.readers.tables import ANSWER_HEADINGS, Table, Unused, heading_name, tables

_PERCENT = "%|pct|perc|percent|percentage"
_FILLER = (
    f"(?:{_PERCENT}|try|tries|guess|guesses|attempts?|turns?|row|score|solved|won|wins?|[npg]|"
    "count|share|frac|fraction|prop|proportion|rate|players|games|or|more|plus|st|nd|rd|th){0,5}"
)
_SOLVED = ("one|first", "two|second", "three|third", "four|fourth", "five|fifth", "six|sixth")
_FAILED = "x|7|seven|fails?|failed|failures?|unsolved|not|lost|loss|losses|miss|missed|dnf"
_ROLES = {
    **{str(n): f"{_FILLER}({n}|{names}){_FILLER}" for n, names in enumerate(_SOLVED, 1)},
    "X": f"{_FILLER}(({_FAILED}){_FILLER}){{1,2}}",
    **DAY_ROLES,
    "word": f"{ANSWER_HEADINGS} wordle",
    "mode": "(game)?mode difficulty ishard(mode)? hard(mode)?",
    "players": "reportedresults reports games players results reported gamesplayed plays "
    "total(games|players|results|reports) responses tweets samplesize total count n number num",
    "hard_players": "hardmode(players|reports|count|games|results)? hard(players|count) n?hard",
}
_MODES = {
    **dict.fromkeys(["normal", "regular", "standard", "default", "easy"], "normal"),
    **dict.fromkeys(["false", "no", "0"], "normal"),
    **dict.fromkeys(["hard", "true", "yes", "1"], "hard"),
    **dict.fromkeys(["all", "both", "any", "overall", "combined"], "all"),
}
_KNOWN = "No heading was found with columns such as Date, Word, 1, 2, 3, 4, 5, 6 and X."


class RealResults(NamedTuple):
    entries: list[DayEntry]  # in the file's order, those left out included
    unit: Unit
    notes: list[str]  # on what was assumed
    unused: list[Unused]  # all that is no entry, such as titles, totals and other columns


def read_real_results(data: bytes) -> RealResults:
    found = list(tables(sheets(data), _ROLES, _outcomes_named))
    if not found:
        raise unknown_kind(data, _KNOWN)
    table = max(found, key=lambda table: (_outcomes_named(table), bool(table.body)))
    if missing := [name for name in OUTCOMES if name not in table.columns]:
        names = " or ".join(missing).replace("X", "X (failed)")
        raise InputError(f"The heading has no column for {names}: it needs 1 to 6, and X.")
    if not (entries := _entries(table)):
        raise InputError(f"There are no results below the heading in row {table.heading_row}.")
    notes, at = settle_days(entries), table.columns["1"][0]
    labels = " ".join([table.labels[at], *table.above[at : at + 1]])
    unit = figures.settle_figures(entries, in_percent=bool(re.search(_PERCENT, labels.lower())))
    if not (usable := _without_repeats(entries)):
        fault = next(flag for flag in entries[0].flags if flag.effect is Effect.LEFT_OUT)
        raise InputError(f"No row can be used. Row {fault.row}: {fault.reason}")
    for mode in {entry.mode for entry in usable}:
        figures.check_turnout([entry for entry in usable if entry.mode == mode])
    note = f"The sheet {quoted(table.sheet.name)} is read, but not"
    notes += [f"{note} {quoted(other.sheet.name)}." for other in found if other is not table]
    return RealResults(entries, unit, notes, table.unused)


def _outcomes_named(table: Table) -> int:
    """Counts them in a heading that has most, and more in one that also names the day."""
    count = len(table.columns.keys() & OUTCOMES)
    return 2 * count + bool(table.columns.keys() & DAY_ROLES) if count >= 5 else 0


def _columns(table: Table) -> dict[str, int]:
    columns = day_columns(table)
    if table.body and not columns:
        raise InputError("No column gives the day: fill one headed “Date” or “Puzzle”.")
    columns |= {outcome: table.columns[outcome][0] for outcome in OUTCOMES}
    for role in ("word", "mode", "players", "hard_players"):
        for at in table.columns.get(role, []):
            fits = any(table.values(at)) and at not in columns.values()
            if role == "mode" and heading_name(table.labels[at]) != "mode":  # it may be a count
                fits = fits and mostly(_mode, table.values(at))
            if fits:
                columns.setdefault(role, at)
    return columns


def _entries(table: Table) -> list[DayEntry]:
    entries, rows = [], dict(table.body)
    for row, cells in table.records(_columns(table)):
        entry, filled = DayEntry(row, cells), list(filter(None, rows[row]))
        dated = re.search(r"\d", cells.get("date", entry.text("puzzle")))
        has_figures = re.search(r"\d", "".join(map(entry.text, OUTCOMES)))
        if not (has_figures or (dated and filled[1:] and not filled[0].startswith("#"))):
            table.leave(row, "It has no figures.")
            continue
        if any(number(cell) is not None for cell in rows[row][len(table.heading) :]):
            entry.flag("It has more cells than the heading: put quotes round any with a comma.")
        entry.mode = _mode(cells.get("mode", "all"))
        if not entry.mode:
            entry.flag(f"The mode {quoted(cells['mode'])} is neither normal nor hard.")
        entries.append(entry)
    return entries


def _mode(text: str) -> str:
    return _MODES.get(text.lower().replace("mode", "").strip(" ._-"), "")


def _without_repeats(entries: list[DayEntry]) -> list[DayEntry]:
    """Sorts by day. Of two rows for a day, the one with fewer doubts is kept, or else the first."""
    kept: dict[tuple[date | None, str], DayEntry] = {}
    for entry in sorted(entries, key=lambda entry: len(entry.flags)):
        if entry.usable and (other := kept.setdefault((entry.day, entry.mode), entry)) is not entry:
            entry.flag(f"Row {other.row} has the same day, {entry.day}.")
    return [kept[key] for key in sorted(kept)]
