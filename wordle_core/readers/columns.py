"""Giving a table's columns their meanings: first those that the owner chose, then our own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import at_least_half
from wordle_core.readers.days import plausible_dates, read_puzzle
from wordle_core.readers.meanings import REPEATABLE, Choices, Column, Layout, Meaning
from wordle_core.readers.sheets import MAX_COLUMNS, Sheet
from wordle_core.readers.tables import (
    SUMMARY,
    Headings,
    Table,
    Unused,
    fittest_table,
    heading_words,
)
from wordle_core.rules.game import LOSS

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_SAMPLE_ROWS = 300  # those on which readings are compared
_EXAMPLES = 3
_MOST_DATED_TITLES = 2
_PLACE = re.compile(r"(?:column )?(\d{1,3})", re.IGNORECASE)

Cells = dict[Meaning, list[str]]


class Columns:
    """A table, with the meanings that its columns have been given so far."""

    def __init__(self, table: Table, choices: Choices) -> None:
        self.table = table
        self.meanings: dict[int, Meaning] = {}  # by the column's place, from 0
        self.choices_found: set[str] = set()
        for name, meaning in choices.items():
            if (at := _place_of(name, table.labels)) is not None:
                self.meanings[at] = meaning
                self.choices_found.add(name)
        self.chosen = set(self.meanings.values())
        for meaning in self.chosen - REPEATABLE:
            if len(self.having(meaning)) > 1:
                raise InputError(f"Only one column can have the meaning {quoted(meaning)}.")

    def having(self, *meanings: Meaning) -> list[int]:
        return [at for at, meaning in self.meanings.items() if meaning in meanings]

    def free(self) -> list[int]:
        """Lists the columns that have no meaning yet."""
        return [at for at in range(len(self.table.labels)) if at not in self.meanings]

    def headed(self, kind: str) -> list[int]:
        """Lists the free columns that have a usual heading of this kind, surest first."""
        places = dict.fromkeys(self.table.columns.get(kind, []))
        return [at for at in places if at not in self.meanings]

    def give(self, meaning: Meaning, places: Iterable[int]) -> None:
        """Gives the meaning to as many of the places as can have it, unless the owner chose it."""
        if meaning not in self.chosen:
            for at in islice(places, None if meaning in REPEATABLE else 1):
                self.meanings[at] = meaning

    def sample(self, at: int) -> list[str]:
        return [cells[at] for _, cells in self.table.body[:_SAMPLE_ROWS]]

    def name(self, at: int) -> str:
        """Gives the column's heading, or its place if no heading tells it from the others."""
        label = self.table.labels[at]
        is_distinct = label and _place_of(label, self.table.labels) == at
        return label if is_distinct else f"column {at + 1}"

    def in_order(self, meaning: Meaning) -> list[int]:
        """Lists the meaning's columns from left to right, or by turn if they are a game's rows."""
        places = sorted(self.having(meaning))
        if meaning in (Meaning.GUESS, Meaning.COLOURS):
            places.sort(key=lambda at: _turn_of(self.table.labels[at]))
        return places

    def sampled_rows(self) -> list[Cells]:
        places = self._places_by_meaning()
        return [_picked(written, places) for _, written in self.table.body[:_SAMPLE_ROWS]]

    def rows(self) -> Iterator[tuple[int, Cells]]:
        """Yields each row's number and cells, and reports totals and the columns not used."""
        places = self._places_by_meaning()
        self._report_columns_other_than(self.having(*places))
        for number, written in self.table.body:
            cells = _picked(written, places)
            if _is_total(written, cells):
                self.table.leave(number, "It is a total or an average.")
            else:
                yield number, cells

    def _places_by_meaning(self) -> dict[Meaning, list[int]]:
        used = set(self.meanings.values()) - {Meaning.IGNORE}
        return {meaning: self.in_order(meaning) for meaning in used}

    def _report_columns_other_than(self, used: Sequence[int]) -> None:
        table = self.table
        for at, label in enumerate(table.labels):
            if at not in used and any(table.values(at)):
                where = f"column {quoted(label) if label else at + 1}"
                table.unused.append(Unused(where, "It holds nothing that is read here."))
        if any(table.heading[MAX_COLUMNS:]):
            table.unused.append(Unused("the last columns", f"Only {MAX_COLUMNS} are read."))


def layout_of(readings: Iterable[Columns], offered: tuple[Meaning, ...]) -> Layout:
    """Describes the columns that hold anything. Sheets may share a column, which is shown once."""
    described: dict[str, Column] = {}
    for columns in readings:
        for at in range(len(columns.table.labels)):
            examples = tuple(islice(filter(None, columns.table.values(at)), _EXAMPLES))
            meaning = columns.meanings.get(at)
            if examples or meaning:
                shown = meaning if meaning in offered else Meaning.IGNORE
                described.setdefault(columns.name(at), Column(columns.name(at), examples, shown))
    return Layout(tuple(described.values()), offered)


def check_choices_found(choices: Choices, readings: Sequence[Columns]) -> None:
    for name in choices:
        if not any(name in columns.choices_found for columns in readings):
            raise InputError(f"The table has no column {quoted(name)}.")


def table_of_days(sheet: Sheet, headings: Headings, choices: Choices) -> Table:
    """Finds the heading, in any language, of a sheet with a day in each row. It may lack one."""
    if sheet.headed and sheet.top:
        return Table(sheet, 0, headings)
    days = [
        {at for at, cell in enumerate(cells[:MAX_COLUMNS]) if _is_day(cell)}
        for _, cells in sheet.top
    ]
    fitness = partial(_fitness, days=days, choices=choices)
    return fittest_table(sheet, headings, fitness) or Table(sheet, None, headings)


def looks_like_a_table(table: Table) -> bool:
    """Tells rows and columns from prose that happens to have commas."""
    rows = [cells for _, cells in table.sheet.top[table.start :]]
    if not rows or len(table.labels) < 2:
        return False
    if not table.sheet.separator:
        return True
    even_rows = sum(1 < len(cells) <= len(table.heading) for cells in rows)
    has_figures = any(re.match(r"\W?\d", cell) for cells in rows for cell in cells[:MAX_COLUMNS])
    return even_rows > len(rows) / 2 and has_figures


def _fitness(table: Table, days: Sequence[set[int]], choices: Choices) -> int:
    """Rates a row as the heading. `days` has, for each top row, the places of its days."""
    above = days[: table.start - 1]
    own = days[table.start - 1]
    below = days[table.start :]
    names = [cell for cell in table.heading[:MAX_COLUMNS] if cell]
    is_title = len(names) < 2 and bool(table.heading[0])
    is_a_day_itself = any(at_least_half([at in row for row in below]) for at in own)
    if is_title or is_a_day_itself or not below:
        return 0
    known = {at for places in table.columns.values() for at in places}
    known |= {at for at, label in enumerate(table.labels) if label in choices}
    days_have_begun = sum(map(bool, above)) > _MOST_DATED_TITLES
    names_only_days = len(own) == len(names)
    if len(known) < 2 and (days_have_begun or names_only_days):
        return 0
    strong_signs = min(len(known), 2)
    if at_least_half([bool(row) for row in below]):
        strong_signs += 1
    # A known heading, or days below it, outweighs any number of unknown ones.
    return len(names) - len(own) + MAX_COLUMNS * strong_signs


def _is_day(cell: str) -> bool:
    """Says whether it is a date, or a number too large for a score."""
    return (read_puzzle(cell) or 0) > LOSS or bool(plausible_dates(cell[:60]))


def _place_of(name: str, labels: Sequence[str]) -> int | None:
    """Finds the column with this heading, in any case, or else at a place such as "column 3"."""
    alike = [at for at, label in enumerate(labels) if label.casefold() == name.casefold()]
    if alike:
        return labels.index(name) if name in labels else alike[0]
    place = _PLACE.fullmatch(name)
    return int(place[1]) - 1 if place and 1 <= int(place[1]) <= len(labels) else None


def _turn_of(label: str) -> int:
    """Gives the turn in a heading such as "Guess 2" or "Second try", or 0 if it has none."""
    for word in heading_words(label):
        if word.isdecimal():
            return int(word)
        if word in ORDINALS:
            return ORDINALS.index(word) + 1
    return 0


def _picked(written: Sequence[str], places: dict[Meaning, list[int]]) -> Cells:
    return {meaning: [written[at] for at in columns] for meaning, columns in places.items()}


def _is_total(written: Sequence[str], cells: Cells) -> bool:
    days = [*cells.get(Meaning.DATE, []), *cells.get(Meaning.PUZZLE, [])]
    if any(map(SUMMARY.match, days)):
        return True
    label = next(filter(None, written), "")
    if not SUMMARY.match(label):
        return False
    # TOTAL may be the day's word.
    is_read = any(label in texts for texts in cells.values())
    return not (is_read and re.search(r"\d", "".join(days)))
