"""A CSV, Excel or Parquet file, told by its content, as rows of text."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from wordle_core.errors import InputError
from wordle_core.readers.archives import ZIP_STARTS
from wordle_core.readers.cells import Row, cell_text
from wordle_core.readers.parquet import from_parquet
from wordle_core.readers.text import DELIMITERS, MB, check_size, decode, each_csv_row
from wordle_core.readers.workbooks import worksheets

MAX_BYTES = 4 * MB
MAX_UNPACKED_BYTES = 16 * MB
MAX_ROWS = 10_000
MAX_COLUMNS = 60
TOP_ROWS = 50  # those in which a heading is looked for
SUMMARY = re.compile(r"(grand |sub)?totals?\b|(sum|summe|gesamt|average|avg|mean|median)\b", re.I)

_OLD_EXCEL, _PARQUET = b"\xd0\xcf\x11\xe0", b"PAR1"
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


def is_binary_table(data: bytes) -> bool:
    is_workbook = data.startswith(ZIP_STARTS) and b"xl/workbook.xml" in data
    return is_workbook or data.startswith((_OLD_EXCEL, _PARQUET))


def sheets(data: bytes) -> Iterator[Sheet]:
    """Each table that the file may hold: a workbook's sheets, or text split at each separator."""
    check_size(data, MAX_BYTES)
    if data.startswith(_OLD_EXCEL):
        raise InputError(
            "This is an old .xls workbook, or one with a password: "
            "save it as .xlsx or CSV, without a password."
        )
    tables: Iterable[tuple[str, Iterator[Row]]]
    if data.startswith(ZIP_STARTS):
        tables = worksheets(data, MAX_UNPACKED_BYTES, MAX_COLUMNS)
    elif data.startswith(_PARQUET):
        tables = [("", _parquet_rows(data))]
    else:
        tables = _split_each_way(decode(data).rstrip(DELIMITERS + " \n"))
    for name, rows in tables:
        measured = _measured(rows)
        yield Sheet(name, list(islice(measured, TOP_ROWS)), measured)


def _measured(rows: Iterator[Row]) -> Iterator[Row]:
    """A workbook or Parquet file stores a long text once, however many cells repeat it."""
    size = 0
    for row in rows:
        if (size := size + sum(map(len, row[1]))) > MAX_BYTES:
            raise InputError(f"The table's text is over the limit of {MAX_BYTES // MB} MB.")
        yield row


def _split_each_way(text: str) -> Iterator[tuple[str, Iterator[Row]]]:
    _check_rows((text.count("\n") - TOP_ROWS) // 2)  # every other line may be blank
    declared = _DECLARED_SEPARATOR.match(text)
    separators = sorted(DELIMITERS, key=text.count, reverse=True)
    for separator in dict.fromkeys([*(declared[1] if declared else ""), *separators, " "]):
        if separator in text:
            rows = enumerate(each_csv_row(io.StringIO(text), separator), 1)
            yield "", ((n, list(map(cell_text, row[:MAX_COLUMNS]))) for n, row in rows if any(row))


def _parquet_rows(data: bytes) -> Iterator[Row]:
    frame = from_parquet(data, lambda names: names[:MAX_COLUMNS], _check_rows, MAX_UNPACKED_BYTES)
    for number, values in enumerate([frame.columns, *frame.to_numpy()]):
        if any(cells := [cell_text(value) for value in values]):
            yield number, cells


def _check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise InputError(f"The table is longer than the limit of {MAX_ROWS:,} rows.")
