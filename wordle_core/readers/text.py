"""From a user's bytes to text, rows or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from charset_normalizer import from_bytes

from wordle_core.errors import InputError

MB = 1_000_000  # as a browser's upload box counts it
DELIMITERS = ",;\t|"

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]
_NOT_TEXT = "The file is not text that can be read: save it as UTF-8 text or CSV."
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # left by copying from a chat
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAMPLE_BYTES = 200_000


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads one byte past the limit at most, which is enough for `check_size` to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"The file is larger than the limit of {limit // MB} MB.")
    if not data or data.isspace():
        raise InputError("The file is empty.")


def decode(data: bytes) -> str:
    """The whole text, with no byte order mark, and with lines that end in LF."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("This is a workbook or an archive: save it as CSV first.")
    text = without_invisibles(data.decode(_encoding(data)))
    if _CONTROL.search(text):
        raise InputError(_NOT_TEXT)
    return without_fences(text.replace("\r\n", "\n").replace("\r", "\n"))


def streamed(file: IO[bytes]) -> IO[str]:
    """A text that may be too long to hold. Lines end in LF."""
    start = file.read(_SAMPLE_BYTES)
    file.seek(0)
    ends = range(len(start) // 4 * 4 - 4, 0, -4)  # not in the middle of a character
    sample = start[: next((end for end in ends if start[end : end + 4].isascii()), None)]
    return io.TextIOWrapper(file, _encoding(sample), errors="replace")


def _encoding(data: bytes) -> str:
    # Emoji count as mess, so much is allowed and UTF-8 ranks first. A tie goes to the last tried.
    matches = list(from_bytes(data, threshold=3, cp_isolation=_ENCODINGS))
    match = min(matches[::-1], key=lambda one: (one.encoding != "utf_8", one), default=None)
    if match is None:
        raise InputError(_NOT_TEXT)
    return match.encoding


def without_invisibles(text: str) -> str:
    return text.translate(_INVISIBLE)


def without_fences(text: str) -> str:
    return _CODE_FENCE.sub("", text) if "```" in text else text


def csv_rows(text: str, delimiter: str) -> list[list[str]]:
    return list(each_csv_row(io.StringIO(text), delimiter))


def each_csv_row(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    """Every row, blank ones too, so that positions match a spreadsheet's row numbers."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        for row in reader:
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} cannot be read as CSV: {error}.") from error


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"The JSON is broken at line {error.lineno}: {error.msg}.") from error
    except (RecursionError, ValueError) as error:
        raise InputError("The JSON is nested too deeply, or holds an endless number.") from error
