"""From a file to its days of results. A suspect row is flagged, and never fails the file."""

import re
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import mostly, number
from wordle_core.readers.checks.day_columns import DAY_HEADINGS, choose_day_columns
from wordle_core.readers.checks.days import first_of_each_day, settle_days
from wordle_core.readers.checks.record import SHIPPED_RECORD, DatedAnswers
from wordle_core.readers.columns import (
    Columns,
    check_choices_found,
    layout_of,
    looks_like_a_table,
    table_of_days,
)
from wordle_core.readers.daily_results import figures
from wordle_core.readers.daily_results.figures import OUTCOMES, DayEntry, Unit
from wordle_core.readers.days import doubts_about
from wordle_core.readers.meanings import (
    NO_CHOICES,
    PREVIEW_ROWS,
    Choices,
    Layout,
    Meaning,
    Preview,
    offering,
)
from wordle_core.readers.sheets import Sheet, sheets, unknown_kind
from wordle_core.readers.tables import Table, Unused, fittest_table, heading_name

MEANINGS = (
    Meaning.IGNORE,
    Meaning.DATE,
    Meaning.PUZZLE,
    Meaning.ANSWER,
    *OUTCOMES,
    Meaning.PLAYERS,
    Meaning.HARD_PLAYERS,
    Meaning.MODE,
)
_PERCENT = "%|pct|perc|percent|percentage"
_FILLER = (
    f"(?:{_PERCENT}|try|tries|guess|guesses|attempts?|turns?|row|score|solved|won|wins?|[npg]|"
    "count|share|frac|fraction|prop|proportion|rate|players|games|or|more|plus|st|nd|rd|th){0,5}"
)
_SOLVED = ("one|first", "two|second", "three|third", "four|fourth", "five|fifth", "six|sixth")
_FAILED = "x|7|seven|fails?|failed|failures?|unsolved|not|lost|loss|losses|miss|missed|dnf"
_HEADINGS = {
    **{str(n): f"{_FILLER}({n}|{names}){_FILLER}" for n, names in enumerate(_SOLVED, 1)},
    Meaning.FAILED: f"{_FILLER}(({_FAILED}){_FILLER}){{1,2}}",
    **DAY_HEADINGS,
    Meaning.ANSWER: f"{DAY_HEADINGS[Meaning.ANSWER]} wordle",
    Meaning.MODE: "(game)?mode difficulty ishard(mode)? hard(mode)?",
    Meaning.PLAYERS: "n?reported(results)? (n|total)?"
    "(reports|games|players|results)(count|played)? "
    "(player|game|report)count (n|total)?(plays|responses|tweets) "
    "samplesize total count n number num",
    Meaning.HARD_PLAYERS: "n?hardmode(players|reports|count|games|results)? "
    "n?hard(players|count|plays|games)? (players|games)hard(mode)?",
}
_MODES = {
    **dict.fromkeys(["normal", "regular", "standard", "default", "easy"], "normal"),
    **dict.fromkeys(["false", "no", "0"], "normal"),
    **dict.fromkeys(["hard", "true", "yes", "1"], "hard"),
    **dict.fromkeys(["all", "both", "any", "overall", "combined"], "all"),
}
_FEWEST_OUTCOMES = 5  # in a row that is taken for the heading
_KNOWN = "No heading was found with columns such as Date, Word, 1, 2, 3, 4, 5, 6 and X."


class RealResults(NamedTuple):
    entries: list[DayEntry]  # in the file's order, those left out included
    unit: Unit
    notes: list[str]  # on what was assumed
    unused: list[Unused]  # all that is no entry, such as titles, totals and other columns
    layout: Layout

    @property
    def preview(self) -> Preview:
        used = [entry for entry in self.entries if entry.usable]
        left_out = [Unused(f"row {one.row}", one.fault) for one in self.entries if not one.usable]
        first_rows = list(map(_as_understood, used[:PREVIEW_ROWS]))
        notes = [f"The figures are read as {self.unit}.", *self.notes, *doubts_about(used)]
        return Preview(self.layout, first_rows, len(used), left_out + self.unused, notes)


def read_real_results(
    data: bytes, choices: Choices = NO_CHOICES, record: DatedAnswers = SHIPPED_RECORD
) -> RealResults:
    """Reads the sheet that has most results. Raises TableError if other choices might help."""
    table, *others = _tables(data, choices)
    columns = Columns(table, choices)
    notes = _choose_columns(columns, record)
    layout = layout_of([columns], MEANINGS)
    with offering(layout):
        check_choices_found(choices, [columns])
        _check_columns(columns)
        entries = _entries(columns)
        notes += settle_days(entries, record)
        unit = figures.settle_figures(entries, in_percent=_is_headed_percent(columns))
        usable = first_of_each_day(entries)
        if not usable:
            raise InputError(f"No row can be used. Row {entries[0].row}: {entries[0].fault}")
    usable.sort(key=lambda entry: entry.puzzle or 0)
    for mode in {entry.mode for entry in usable}:
        figures.check_turnout([entry for entry in usable if entry.mode == mode])
    for other in others:
        notes.append(
            f"The sheet {quoted(table.sheet.name)} is read, but not {quoted(other.sheet.name)}."
        )
    return RealResults(entries, unit, notes, table.unused, layout)


def _tables(data: bytes, choices: Choices) -> list[Table]:
    """Lists the tables with a known heading, fullest first, or else the widest of the others."""
    known: list[Table] = []
    unknown: list[Sheet] = []
    for sheet in sheets(data):
        if table := fittest_table(sheet, _HEADINGS, _outcomes_named):
            known.append(table)
            if sheet.separator:
                break
        else:
            unknown.append(sheet)
    if known:
        return sorted(known, key=lambda one: (_outcomes_named(one), bool(one.body)), reverse=True)
    others = (table_of_days(sheet, _HEADINGS, choices) for sheet in unknown)
    if widest := max(
        filter(looks_like_a_table, others), key=lambda one: len(one.labels), default=None
    ):
        return [widest]
    raise unknown_kind(data, _KNOWN)


def _outcomes_named(table: Table) -> int:
    """Rates a heading by how many of 1 to 6 and X it names, and higher if it names the day."""
    count = len(table.columns.keys() & set(OUTCOMES))
    if count < _FEWEST_OUTCOMES:
        return 0
    names_the_day = Meaning.DATE in table.columns or Meaning.PUZZLE in table.columns
    tie_break = 1 if names_the_day else 0  # worth less than one more outcome
    return 2 * count + tie_break


def _choose_columns(columns: Columns, record: DatedAnswers) -> list[str]:
    """Gives a meaning to each column that has none and seems to have one. Returns notes."""
    for outcome in OUTCOMES:
        columns.give(outcome, columns.headed(outcome))
    columns.give(
        Meaning.MODE, [at for at in columns.headed(Meaning.MODE) if _has_modes(columns, at)]
    )
    notes = choose_day_columns(columns, record)
    for count in (Meaning.PLAYERS, Meaning.HARD_PLAYERS):
        columns.give(count, [at for at in columns.headed(count) if any(columns.table.values(at))])
    return notes


def _has_modes(columns: Columns, at: int) -> bool:
    cells = columns.table.values(at)
    if heading_name(columns.table.labels[at]) == "mode":
        return any(cells)
    return mostly(_mode, cells)  # "Hard mode" may count its players instead


def _check_columns(columns: Columns) -> None:
    table = columns.table
    missing = [outcome for outcome in OUTCOMES if not columns.having(outcome)]
    if len(missing) == len(OUTCOMES):
        raise InputError(_KNOWN)
    if missing:
        names = " or ".join(missing).replace("X", "X (failed)")
        raise InputError(f"The table has no column for {names}: it needs 1 to 6, and X.")
    if table.body and not columns.having(Meaning.DATE, Meaning.PUZZLE):
        raise InputError("No column gives the day: fill one headed “Date” or “Puzzle”.")


def _is_headed_percent(columns: Columns) -> bool:
    table = columns.table
    (at,) = columns.having(Meaning.IN_1)
    headings = " ".join([table.labels[at], *table.above[at : at + 1]])
    return bool(re.search(_PERCENT, headings.lower()))


def _entries(columns: Columns) -> list[DayEntry]:
    table = columns.table
    written = dict(table.body)
    entries = []
    for row, cells in columns.rows():
        entry = DayEntry(row, cells)
        if not _is_a_day_of_results(entry, written[row]):
            table.leave(row, "It has no figures.")
            continue
        if any(number(cell) is not None for cell in written[row][len(table.heading) :]):
            entry.flag("It has more cells than the heading: put quotes round any with a comma.")
        entry.answer = entry.text(Meaning.ANSWER).lower()
        entry.group = _mode(entry.text(Meaning.MODE)) if Meaning.MODE in cells else "all"
        if not entry.group:
            entry.flag(f"The mode {quoted(entry.text(Meaning.MODE))} is neither normal nor hard.")
        entries.append(entry)
    if not entries:
        raise InputError(f"There are no results below the heading in row {table.heading_row}.")
    return entries


def _is_a_day_of_results(entry: DayEntry, written: list[str]) -> bool:
    """Tells a day, even one whose figures are missing, from a footnote or a bare date."""
    if re.search(r"\d", "".join(map(entry.text, OUTCOMES))):
        return True
    day = entry.text(Meaning.DATE if Meaning.DATE in entry.cells else Meaning.PUZZLE)
    filled = list(filter(None, written))
    return bool(re.search(r"\d", day)) and len(filled) > 1 and not filled[0].startswith("#")


def _mode(text: str) -> str:
    return _MODES.get(text.lower().replace("mode", "").strip(" ._-"), "")


def _as_understood(entry: DayEntry) -> dict[Meaning, str]:
    shown = {Meaning.DATE: str(entry.day)}
    if Meaning.ANSWER in entry.cells:
        shown[Meaning.ANSWER] = entry.answer.upper()
    if Meaning.MODE in entry.cells:
        shown[Meaning.MODE] = entry.mode
    shares = zip(OUTCOMES, entry.shares, strict=True)
    return shown | {outcome: f"{share:.0%}" for outcome, share in shares}
