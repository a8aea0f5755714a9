"""The one heading matcher, and the account of every row and column that is not used."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice, product, zip_longest
from typing import NamedTuple

from wordle_core.errors import quoted
from wordle_core.readers import sheets
from wordle_core.readers.cells import cell_text, plain_digit
from wordle_core.readers.sheets import MAX_COLUMNS, Row, Sheet
from wordle_core.readers.text import check_count

# Each role's headings as patterns, surest first. They match a heading's words run together in
# small letters, less its padding: "Number of hard-mode games" is "hardmodegames".
Roles = Mapping[str, str]

PADDING = ("number", "num", "no", "nr", "#", "of", "in", "the")
ANSWER_HEADINGS = "(correct|wordle)?(word|answer|solution|target)(word|day)? wort mot palabra kata"
SUMMARY = re.compile(r"(grand |sub)?totals?\b|(sum|summe|gesamt|average|avg|mean|median)\b", re.I)
_DAYS = ("date", "puzzle")
_PLACES_NAMED = 10


class Unused(NamedTuple):
    where: str  # such as "row 4"
    reason: str


def described(unused: Iterable[Unused]) -> list[str]:
    """Gives a line for each reason, with the places that it applies to."""
    places: dict[str, list[str]] = {}
    for where, reason in unused:
        places.setdefault(reason, []).append(where)
    lines = []
    for reason, found in places.items():
        more = f" and {len(found) - _PLACES_NAMED:,} more" if found[_PLACES_NAMED:] else ""
        lines.append(f"Not used ({', '.join(found[:_PLACES_NAMED])}{more}): {reason}")
    return lines


def is_total(label: str, column: Iterable[float | None]) -> bool:
    """Says whether the last row of a list of words sums a column, since TOTAL may be a word."""
    if label.lower() != "total":
        return False
    *above, last = (figure or 0 for figure in column)
    return len(above) > 1 and last > 0 and math.isclose(last, sum(above))


def heading_words(cell: str) -> list[str]:
    """Splits a heading into small words. 3/6 and 3.0 are 3, and >6 is 7."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", plain_digit(cell_text(cell[:100]))).lower()
    text = re.sub(r"(?<=\w) ?/ ?6", "", re.sub("> ?6", "7", text))
    return re.findall(r"[^\W\d_]+|\d+|[%#]", text)


@lru_cache(maxsize=1024)
def heading_name(cell: str) -> str:
    words = heading_words(cell)
    return "".join([word for word in words if word not in PADDING] or words[:1])


class Table:
    """A sheet under its heading, which is at `place` among the top rows."""

    def __init__(self, sheet: Sheet, place: int, roles: Roles) -> None:
        self.sheet, self.place, self._roles = sheet, place, roles
        self.heading_row, self.heading = sheet.top[place]
        self.above = sheet.top[place - 1][1][:MAX_COLUMNS] if place else []
        # A heading merged over two rows has its text in the one above.
        pairs = zip_longest(self.heading[:MAX_COLUMNS], self.above, fillvalue="")
        self.labels = [cell_text(own or upper) for own, upper in pairs]
        self.unused = [Unused(f"row {n}", "It is above the heading.") for n, _ in sheet.top[:place]]

    @cached_property
    def columns(self) -> dict[str, list[int]]:
        """Finds the columns that may have each role, surest first."""
        names, columns = list(map(heading_name, self.labels)), dict[str, list[int]]()
        for role, shapes in self._roles.items():
            for shape, (at, name) in product(shapes.split(), enumerate(names)):
                if re.fullmatch(shape, name):
                    columns.setdefault(role, []).append(at)
        return columns

    def leave(self, row: int, reason: str) -> None:
        self.unused.append(Unused(f"row {row}", reason))

    def rows(self) -> Iterator[Row]:
        """Yields the rows below the heading as they are written, and at least as wide as it."""
        for number, cells in islice(self.sheet.rows(), self.place + 1, None):
            if cells == self.heading:
                self.leave(number, "It repeats the heading.")
            else:
                yield number, cells + [""] * (len(self.labels) - len(cells))

    @cached_property
    def body(self) -> list[Row]:
        rows = list(islice(self.rows(), sheets.MAX_ROWS + 1))
        check_count(len(rows), sheets.MAX_ROWS, "rows")
        return [(n, [cell and cell_text(cell) for cell in row[:MAX_COLUMNS]]) for n, row in rows]

    def values(self, at: int) -> list[str]:
        return [cells[at] for _, cells in self.body]

    def records(self, columns: Mapping[str, int]) -> Iterator[tuple[int, dict[str, str]]]:
        """Yields each row's cells by role. Totals and the other columns are reported as unused."""
        for at, label in enumerate(self.labels):
            if at not in columns.values() and any(self.values(at)):
                where = f"column {quoted(label) if label else at + 1}"
                self.unused.append(Unused(where, "It holds nothing that is read here."))
        if any(self.heading[MAX_COLUMNS:]):
            self.unused.append(Unused("the last columns", f"Only {MAX_COLUMNS} are read."))
        for number, cells in self.body:
            record = {role: cells[at] for role, at in columns.items()}
            label, days = next(filter(None, cells), ""), [record.get(role, "") for role in _DAYS]
            is_the_word = label in record.values() and re.search(r"\d", "".join(days))
            # TOTAL may be the day's word.
            if any(map(SUMMARY.match, days if is_the_word else [label, *days])):
                self.leave(number, "It is a total or an average.")
            else:
                yield number, record


def tables(
    found: Iterable[Sheet], roles: Roles, fitness: Callable[[Table], int]
) -> Iterator[Table]:
    """Yields each sheet under its fittest heading, if any. Text is split in one way only."""
    for sheet in found:
        candidates = (Table(sheet, place, roles) for place in range(len(sheet.top)))
        if (table := max(candidates, key=fitness, default=None)) and fitness(table):
            yield table
            if sheet.separator:
                return


def unread(sheet: Sheet) -> list[Unused]:
    """Reports a workbook's sheet in which nothing was found."""
    reason = "Its layout is not known."
    return [Unused(f"sheet {quoted(sheet.name)}", reason)] if sheet.name and sheet.top else []
