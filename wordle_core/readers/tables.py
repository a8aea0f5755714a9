"""A sheet under its heading: which column may hold what, and which rows are not used."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice, zip_longest
from typing import NamedTuple

from wordle_core.errors import quoted
from wordle_core.readers import sheets
from wordle_core.readers.cells import cell_text, plain_digit
from wordle_core.readers.sheets import MAX_COLUMNS, Row, Sheet
from wordle_core.readers.text import check_count

# The usual headings of each kind of column: patterns with spaces between, surest first. Each is
# matched against `heading_name`, in which "Number of hard-mode games" is "hardmodegames".
Headings = Mapping[str, str]

PADDING = ("number", "num", "no", "nr", "#", "of", "in", "the")
SUMMARY = re.compile(r"(grand |sub)?totals?\b|(sum|summe|gesamt|average|avg|mean|median)\b", re.I)
_MARKDOWN_RULE = re.compile(r"(?::?-{2,}:?|:-:?|-:)+")
_LONGEST_HEADING = 100
_PLACES_NAMED = 10


class Unused(NamedTuple):
    where: str  # such as "row 4"
    reason: str


def by_reason(places: Iterable[Unused]) -> dict[str, str]:
    """Lists the first few places of each reason, as in {"It has no scores.": "row 4, row 9"}."""
    grouped: dict[str, list[str]] = {}
    for where, reason in dict.fromkeys(places):
        grouped.setdefault(reason, []).append(where)
    listed = {}
    for reason, found in grouped.items():
        listed[reason] = ", ".join(found[:_PLACES_NAMED])
        if len(found) > _PLACES_NAMED:
            listed[reason] += f" and {len(found) - _PLACES_NAMED:,} more"
    return listed


def described(unused: Iterable[Unused]) -> list[str]:
    """Gives a line for each reason, with the places that it applies to."""
    return [f"Not used ({places}): {reason}" for reason, places in by_reason(unused).items()]


def is_total(label: str, column: Iterable[float | None]) -> bool:
    """Says whether the last row of a list of words sums a column, since TOTAL may be a word."""
    if label.lower() != "total":
        return False
    *above, last = (figure or 0 for figure in column)
    return len(above) > 1 and last > 0 and math.isclose(last, sum(above))


def heading_words(cell: str) -> list[str]:
    """Splits a heading into words in lower case. 3/6 and 3.0 are 3, and >6 is 7."""
    text = plain_digit(cell_text(cell[:_LONGEST_HEADING]))
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).lower()  # as in hardMode
    text = re.sub("> ?6", "7", text)
    text = re.sub(r"(?<=\w) ?/ ?6", "", text)
    return re.findall(r"[^\W\d_]+|\d+|[%#]", text)


@lru_cache(maxsize=1024)
def heading_name(cell: str) -> str:
    """Runs a heading's words together without their padding: "No. of tries" is "tries"."""
    words = heading_words(cell)
    telling = [word for word in words if word not in PADDING]
    return "".join(telling or words[:1])


class Table:
    """A sheet whose heading is at `place` among its top rows. With None, it has no heading."""

    def __init__(self, sheet: Sheet, place: int | None, headings: Headings) -> None:
        self.sheet = sheet
        self._headings = headings
        if place is None:
            self.start = 0  # how many of the sheet's rows come before the body
            self.heading_row = 0
            self.heading = [""] * max((len(cells) for _, cells in sheet.top), default=0)
        else:
            self.start = place + 1
            self.heading_row, self.heading = sheet.top[place]
        titles = sheet.top[: place or 0]
        self.above = titles[-1][1][:MAX_COLUMNS] if titles else []
        # A heading merged over two rows has its text in the one above.
        pairs = zip_longest(self.heading[:MAX_COLUMNS], self.above, fillvalue="")
        self.labels = [cell_text(own or upper) for own, upper in pairs]
        self.unused = [Unused(f"row {number}", "It is above the heading.") for number, _ in titles]

    @cached_property
    def columns(self) -> dict[str, list[int]]:
        """The columns of each kind, going by their headings alone, surest first."""
        names = list(map(heading_name, self.labels))
        columns: dict[str, list[int]] = {}
        for kind, patterns in self._headings.items():
            for pattern in patterns.split():
                matches = re.compile(pattern).fullmatch
                if found := [at for at, name in enumerate(names) if matches(name)]:
                    columns.setdefault(kind, []).extend(found)
        return columns

    def leave(self, row: int, reason: str) -> None:
        self.unused.append(Unused(f"row {row}", reason))

    def rows(self) -> Iterator[Row]:
        """Yields the rows below the heading as they are written, and at least as wide as it."""
        for place, (number, cells) in enumerate(islice(self.sheet.rows(), self.start, None)):
            if cells == self.heading:
                self.leave(number, "It repeats the heading.")
            elif place > 0 or not _MARKDOWN_RULE.fullmatch("".join(cells)[:1000]):
                yield number, cells + [""] * (len(self.labels) - len(cells))

    @cached_property
    def body(self) -> list[Row]:
        """The rows below the heading, with each cell as one short line of plain text."""
        rows = list(islice(self.rows(), sheets.MAX_ROWS + 1))
        check_count(len(rows), sheets.MAX_ROWS, "rows")
        return [
            (number, [cell and cell_text(cell) for cell in cells[:MAX_COLUMNS]])
            for number, cells in rows
        ]

    def values(self, at: int) -> list[str]:
        return [cells[at] for _, cells in self.body]


def fittest_table(
    sheet: Sheet, headings: Headings, fitness: Callable[[Table], int]
) -> Table | None:
    """Tries each top row as the heading, and takes the first that rates highest, if above 0."""
    candidates = (Table(sheet, place, headings) for place in range(len(sheet.top)))
    best = max(candidates, key=fitness, default=None)
    return best if best and fitness(best) else None


def tables(
    found: Iterable[Sheet], headings: Headings, fitness: Callable[[Table], int]
) -> Iterator[Table]:
    """Yields each sheet under its fittest heading, if any. Text is split in one way only."""
    for sheet in found:
        if table := fittest_table(sheet, headings, fitness):
            yield table
            if sheet.separator:
                return


def unread(sheet: Sheet) -> list[Unused]:
    """Reports a workbook's sheet in which nothing was found."""
    if sheet.name and sheet.top:
        return [Unused(f"sheet {quoted(sheet.name)}", "Its layout is not known.")]
    return []
