"""A CSV, Excel or Parquet file, told by its content, as rows of text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from wordle_core.errors import InputError
from wordle_core.readers.archives import ZIP_STARTS
from wordle_core.readers.cells import cell_text
from wordle_core.readers.parquet import from_parquet
from wordle_core.readers.text import DELIMITERS, MB, check_size, csv_rows, decode
from wordle_core.readers.workbooks import Row, worksheets

MAX_BYTES = 4 * MB
MAX_UNPACKED_BYTES = 16 * MB
MAX_ROWS = 10_000
MAX_COLUMNS = 60
TOP_ROWS = 50  # those in which a heading is looked for
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_DECLARED_SEPARATOR = re.compile(r'\s*"?sep=([^\w\n"])', re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    """Rows that are not blank. All of them are read only if the top ones look right."""

    name: str  # empty outside a workbook
    top: list[Row]
    _rest: Iterator[Row]

    def rows_below(self, heading: int) -> list[Row]:
        """`heading` is a place in `top`. It can be asked once."""
        rows = self.top[heading + 1 :] + list(islice(self._rest, MAX_ROWS + 1))
        _check_rows(len(rows))
        return rows


def sheets(data: bytes) -> Iterator[Sheet]:
    """Each table that the file may hold: a workbook's sheets, or text split at each separator."""
    check_size(data, MAX_BYTES)
    if data.startswith(_OLD_EXCEL):
        raise InputError(
            "This is an old .xls workbook, or one with a password: "
            "save it as .xlsx or CSV, without a password."
        )
    if data.startswith(ZIP_STARTS):
        for name, rows in worksheets(data, MAX_UNPACKED_BYTES, MAX_COLUMNS):
            yield Sheet(name, list(islice(rows, TOP_ROWS)), rows)
    elif data.startswith(b"PAR1"):
        rows = _parquet_rows(data)
        yield Sheet("", list(islice(rows, 1)), rows)
    else:
        yield from _split_each_way(decode(data).rstrip(DELIMITERS + " \n"))


def _split_each_way(text: str) -> Iterator[Sheet]:
    _check_rows((text.count("\n") - TOP_ROWS) // 2)  # every other line may be blank
    declared = _DECLARED_SEPARATOR.match(text)
    separators = sorted(DELIMITERS, key=text.count, reverse=True)
    for separator in dict.fromkeys([*(declared[1] if declared else ""), *separators, " "]):
        if separator in text:
            rows = (
                (number, [cell_text(cell) for cell in cells[:MAX_COLUMNS]])
                for number, cells in enumerate(csv_rows(text, separator), 1)
                if any(cells)
            )
            yield Sheet("", list(islice(rows, TOP_ROWS)), rows)


def _parquet_rows(data: bytes) -> Iterator[Row]:
    frame = from_parquet(data, lambda names: names[:MAX_COLUMNS], _check_rows, MAX_UNPACKED_BYTES)
    for number, values in enumerate([frame.columns, *frame.to_numpy()]):
        if any(cells := [cell_text(value) for value in values]):
            yield number, cells


def _check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise InputError(f"The table is longer than the limit of {MAX_ROWS:,} rows.")
