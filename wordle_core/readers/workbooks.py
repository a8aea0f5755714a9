"""The cells of an Excel workbook, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import openpyxl

from wordle_core.errors import InputError
from wordle_core.readers.archives import unzip
from wordle_core.readers.cells import cell_text
from wordle_core.readers.text import MB

MAX_SHEETS = 20
_MOST_PARTS = 1000
_LAST_ROW = 30_000  # formatting can stretch a sheet over a million blank rows

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells


def worksheets(data: bytes, most_unzipped: int, width: int) -> list[tuple[str, Iterator[Row]]]:
    """Each sheet's name and its rows that are not blank, read on demand. Hidden ones come last."""
    with _naming_damage(), warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(
            _repacked(data, most_unzipped), read_only=True, data_only=True, keep_links=False
        )
    if len(book.worksheets) > MAX_SHEETS:
        raise InputError(f"The workbook has more than the limit of {MAX_SHEETS} sheets.")
    sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    return [(sheet.title, _rows(sheet, width)) for sheet in sheets]


def _repacked(data: bytes, limit: int) -> io.BytesIO:
    """openpyxl trusts an archive, so it gets a copy whose every part has been measured."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as checked:
        members = {member.filename: member for member in archive.infolist()}
        if "xl/workbook.xml" not in members:
            raise InputError("This is not an .xlsx workbook: unzip it, or save it as .xlsx or CSV.")
        if len(members) > _MOST_PARTS or sum(m.file_size for m in members.values()) > limit:
            raise InputError(
                f"Unzipped, the workbook is over the limit of {limit // MB} MB "
                f"or {_MOST_PARTS:,} parts: save the one sheet as CSV."
            )
        for name, member in members.items():
            part = unzip(archive, member)
            if b"<!ENTITY" in part.replace(b"\0", b""):  # which could expand without bound
                raise InputError("The workbook defines XML entities: save it again from Excel.")
            checked.writestr(name, part)
    return copy


def _rows(sheet: Any, width: int) -> Iterator[Row]:
    with _naming_damage():
        sheet.reset_dimensions()  # some programs declare a wrong size
        for number, row in enumerate(sheet.iter_rows(max_row=_LAST_ROW, max_col=width), 1):
            if any(cell.value is not None for cell in row) and any(cells := list(map(_text, row))):
                yield number, cells


def _text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if type(cell.value) in (int, float) and _scales_to_percent(cell.number_format):
        return f"{cell.value * 100:.12g}%"
    return cell_text(cell.value)


def _scales_to_percent(number_format: str) -> bool:
    """A quoted or escaped sign is only decoration."""
    return "%" in "".join(number_format.replace("\\%", "").split('"')[::2])


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever broken XML happens to cause
        raise InputError("The workbook is damaged or cut short: save it again.") from error
