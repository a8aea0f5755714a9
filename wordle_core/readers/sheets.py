"""The one path from bytes to rows: text, JSON, a workbook or Parquet, told by its content."""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.memory import MB
from wordle_core.readers.literals import has_literals, literal_tables
from wordle_core.readers.text import check_count, check_size, decode

MAX_BYTES = 4 * MB
MAX_UNPACKED_BYTES = 16 * MB
MAX_ROWS = 10_000
MAX_COLUMNS = 60
MAX_SHEETS = 20
TOP_ROWS = 50  # those in which a heading is looked for
ZIP_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)

_ZIPS = (b"PK\x03\x04", b"PK\x05\x06")
_MOST_ZIPPED_FILES = 50_000
_FIRST_NAMES = 4000  # bytes, in which a workbook has named one of its own files
_OLD_EXCEL, _PARQUET = b"\xd0\xcf\x11\xe0", b"PAR1"
_DECLARED_SEPARATOR = re.compile(r'\s*"?sep=([^\w\n"])', re.IGNORECASE)
_WORKBOOK_SECONDS = 20
_MOST_BLANK_ROWS = 20_000

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
Line = tuple[int, str]


class Sheet(NamedTuple):
    """Rows that are not blank. Those after the top ones are read on demand, and only once."""

    name: str
    top: list[Row]
    rest: Iterator[Row]
    separator: str = ""  # only text has one
    headed: bool | None = None  # whether the first row names the columns, if that is known

    def rows(self) -> Iterator[Row]:
        return chain(self.top, self.rest)


def is_container(data: bytes) -> bool:
    return data.startswith((*_ZIPS, _OLD_EXCEL, _PARQUET))


def is_archive(data: bytes) -> bool:
    """Says whether it is a zip of files, and not a workbook."""
    if not data.startswith(_ZIPS):
        return False
    check_count(data.count(b"PK\x01\x02"), _MOST_ZIPPED_FILES, "zipped files")  # each takes memory
    try:
        names = zipfile.ZipFile(io.BytesIO(data)).namelist()
    except ZIP_DAMAGE:
        return b"xl/" not in data[:_FIRST_NAMES]  # which reader should say that it is damaged
    is_excel = any(name.startswith("xl/workbook.") for name in names)
    return not is_excel and not {"mimetype", "content.xml"} <= set(names)


def sheets(
    data: bytes, most_text: int = MAX_BYTES, tidy: Callable[[str], str] = str
) -> Iterator[Sheet]:
    """Yields each table that the file may hold. Text is tidied, and split at each separator."""
    check_size(data, most_text)
    most_unpacked = max(most_text, MAX_UNPACKED_BYTES)
    if data.startswith(_PARQUET):
        from wordle_core.readers.parquet import parquet_rows  # which is slow to import

        rows = enumerate(parquet_rows(data, MAX_COLUMNS, most_unpacked))
        yield _sheet("", rows, most_text)._replace(headed=True)
    elif is_container(data):
        yield from (_sheet(name, rows, most_text) for name, rows in _workbook(data, most_unpacked))
    elif has_literals(text := decode(data)):
        for name, cells, headed in literal_tables(text):
            numbered = enumerate(cells, 0 if headed else 1)  # the first record is row 1
            yield _sheet(name, numbered, 2 * most_text)._replace(headed=headed)
    else:
        yield from text_sheets(tidy(text), most_text)


def text_sheets(text: str, most_text: int = MAX_BYTES) -> Iterator[Sheet]:
    """Splits the text at each thing that may part its cells, first the one on the most lines."""
    text = text.rstrip(",;|\t \n")  # a spreadsheet may save a million empty rows
    lines = re.sub(r'"[^"]*"', "_", text[:200_000]).strip().split("\n")
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    marks = sorted(filter(counts.get, counts), key=lambda mark: -counts[mark])
    # A few lines with spaces are titles or phrases; if most have them, spaces part the words.
    spaced = sum(" " in line.strip() for line in lines) > len(lines) / 2
    marks.append(" " if spaced else ",")
    if declared := _DECLARED_SEPARATOR.match(text):
        marks.insert(0, declared[1])
    for mark in dict.fromkeys(marks):
        yield _sheet("", csv_rows(io.StringIO(text), mark), most_text + 1)._replace(separator=mark)


def text_lines(data: bytes, most_text: int = MAX_BYTES) -> Iterator[Line]:
    """Yields the numbered lines of a file that needs no columns. Tabs part a table's cells."""
    check_size(data, most_text)
    if is_container(data) or has_literals(text := decode(data)):
        for sheet in sheets(data, most_text):
            body = islice(sheet.rows(), 1 if sheet.headed else 0, None)
            yield from ((number, "\t".join(cells)) for number, cells in body)
    else:
        yield from (line for line in enumerate(io.StringIO(text), 1) if line[1].strip())


def csv_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t")
    try:
        yield from enumerate(reader, 1)
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} cannot be read as CSV: {error}.") from error


def unknown_kind(data: bytes, known: str) -> InputError:
    """Makes the error that says what a file looks like, and which kinds are `known`."""
    if is_archive(data):
        return InputError(f"This is a zip of files whose layout is not known. {known}")
    if is_container(data):
        kind = "a table"
        start = next((line for _, line in text_lines(data)), "")
    else:
        start = decode(data[:4000]).strip()
        kind = "JSON or code" if has_literals(start) else "text"
    return InputError(
        f"This looks like {kind} that starts {quoted(' '.join(start.split()))}, "
        f"in a layout that is not known. {known}"
    )


def _sheet(name: str, rows: Iterable[tuple[int, Iterable[object]]], most_text: int) -> Sheet:
    """Makes text of the values, and drops blank rows. Reading stops at `most_text` characters."""

    def filled() -> Iterator[Row]:
        size = 0  # a workbook or Parquet file stores a long text once, however many cells repeat it
        gap = 0
        for number, values in rows:
            cells = list(map(_text, values))
            size += sum(map(len, cells)) + len(cells)
            if size > most_text:
                raise InputError(f"The table's text is over the limit of {most_text // MB} MB.")
            gap = 0 if any(cells) else gap + 1
            check_count(gap, _MOST_BLANK_ROWS, "blank rows together")
            if not gap:
                yield number, cells

    rest = filled()
    return Sheet(name, list(islice(rest, TOP_ROWS)), rest)


def _text(value: object) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).strip()


def _workbook(data: bytes, most_text: int) -> list[tuple[str, list[Row]]]:
    """Gives each sheet's name and rows, read in a process of its own so that memory is bounded."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbooks.py")), str(most_text)]
    try:
        printed = subprocess.run(
            command, input=data, capture_output=True, check=True, timeout=_WORKBOOK_SECONDS
        ).stdout.splitlines()
    except subprocess.SubprocessError as error:
        raise InputError(
            f"The workbook is damaged, has a password, or unpacks past the limit of "
            f"{most_text // MB} MB; or it is another kind of zip. Save the one sheet as CSV."
        ) from error
    check_count(len(printed), MAX_SHEETS, "sheets")
    return list(map(json.loads, printed))
