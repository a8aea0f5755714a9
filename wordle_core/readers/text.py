"""From a user's bytes to text, rows or JSON."""

import codecs
import csv
import io
import json
import re
from pathlib import Path
from typing import Any

from wordle_core.errors import InputError

DELIMITERS = ",;\t|"
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # left by copying from a chat
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads one byte past the limit at most, which is enough for `check_size` to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"The file is larger than the limit of {limit >> 20} MB.")
    if not data.strip():
        raise InputError("The file is empty.")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte order mark; lines end in LF."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("This is a workbook or an archive: save it as CSV first.")
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and 8 * data[:400].count(0) > len(data[:400]):
        big_endian = data[0:400:2].count(0) > data[1:400:2].count(0)
        encodings = ["utf-16-be" if big_endian else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = without_invisibles(data.decode(encoding))
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text):
            return _CODE_FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    raise InputError("The file is not text in UTF-8, UTF-16 or Windows-1252.")


def without_invisibles(text: str) -> str:
    return text.translate(_INVISIBLE)


def csv_rows(text: str, delimiter: str) -> list[list[str]]:
    """Every row, blank ones too, so that positions match a spreadsheet's row numbers."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        return [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} cannot be read as CSV: {error}.") from error


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"The JSON is broken at line {error.lineno}: {error.msg}.") from error
    except (RecursionError, ValueError) as error:
        raise InputError("The JSON is nested too deeply, or holds an endless number.") from error
