"""The cells of an Excel workbook, as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from xml.parsers import expat

import openpyxl

from wordle_core.errors import InputError
from wordle_core.readers.archives import open_member, open_zip
from wordle_core.readers.cells import Row, cell_text
from wordle_core.readers.text import MB

MAX_SHEETS = 20
_MOST_PARTS = 1000
_MOST_NODES = 150_000  # XML elements and attributes held at once, at up to a kilobyte each
_ENDLESS_TAG = re.compile(rb"<[^<]{100000}")
_TOO_INTRICATE = "The workbook has too many rows, styles or texts: save the one sheet as CSV."
_LAST_ROW = 30_000  # formatting can stretch a sheet over a million blank rows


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
    copy, budget = io.BytesIO(), _Budget()
    with open_zip(data, _MOST_PARTS) as archive, zipfile.ZipFile(copy, "w") as checked:
        members = {member.filename: member for member in archive.infolist()}
        if "xl/workbook.xml" not in members:
            raise InputError("This is not an .xlsx workbook: unzip it, or save it as .xlsx or CSV.")
        if sum(member.file_size for member in members.values()) > limit:
            raise InputError(
                f"Unzipped, the workbook is over the limit of {limit // MB} MB: "
                "save the one sheet as CSV."
            )
        for name, member in members.items():
            with open_member(archive, member) as file:
                part = file.read(member.file_size + 1)
            budget.spend_on(part, is_sheet=name.startswith("xl/worksheets/"))
            checked.writestr(name, part)
    return copy


class _Budget:
    """openpyxl lets go of each row and shared text as it reads, but builds all else at once."""

    def __init__(self) -> None:
        self.kept = self.in_row = self.depth = 0
        self.streamed = ""

    def spend_on(self, part: bytes, *, is_sheet: bool) -> None:
        if _ENDLESS_TAG.search(part) and part.count(b"=") > _MOST_NODES:
            raise InputError(_TOO_INTRICATE)
        self.depth, self.streamed = 0, "row" if is_sheet else "si"
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = self._refuse_entities
        with suppress(expat.ExpatError):  # a picture, or damage at which openpyxl stops too
            parser.Parse(part, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if self.depth:
            self.depth, self.in_row = self.depth + 1, self.in_row + 1 + len(attributes)
        elif name.rpartition(":")[2] == self.streamed:
            self.depth, self.in_row, self.kept = 1, len(attributes), self.kept + 1
        else:
            self.kept += 1 + len(attributes)
        if self.kept + self.in_row > _MOST_NODES:
            raise InputError(_TOO_INTRICATE)

    def _end(self, _name: str) -> None:
        self.depth = max(0, self.depth - 1)

    def _refuse_entities(self, *_declaration: object) -> None:
        """They could expand without bound."""
        raise InputError("The workbook defines XML entities: save it again from Excel.")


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
