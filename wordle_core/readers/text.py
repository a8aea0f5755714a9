"""From a user's bytes to text or JSON."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import cchardet

from wordle_core.errors import InputError
from wordle_core.memory import MB

_JUDGED_BYTES = 16 * MB  # the detector holds four times what it is given
_NOT_ASCII = bytes(range(128, 256))
_SAMPLE = 4000  # characters
_MOST_STRAY_NULS = 2  # a picture or a program has many
_NOT_TEXT = "The file is not text or a table that can be read. If it is text, save it as UTF-8."
_INVISIBLE = re.compile("[\0\ufeff\u200b\u200e\u200f\u2060\u061c\u202a-\u202e\u2066-\u2069\x1a]")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # left by copying from a chat


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads one byte past the limit at most, which is enough for `check_size` to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Starts the message of an InputError with the file or the place that is at fault."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"The file is larger than the limit of {limit // MB} MB.")
    if not data or data.isspace():
        raise InputError("The file is empty.")


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise InputError(f"The file has more than the limit of {limit:,} {things}.")


def streamed(data: bytes) -> IO[str]:
    """Opens the bytes as text whose lines end in LF. Raises InputError if they are not text."""
    # The cut goes between characters.
    start = data if len(data) <= _JUDGED_BYTES else data[:_JUDGED_BYTES].rstrip(_NOT_ASCII)
    encoding = cchardet.detect(start)["encoding"]
    if encoding in (None, "ASCII"):
        encoding = "utf-8"
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")
    except LookupError as error:
        raise InputError(_NOT_TEXT) from error
    if text.read(_SAMPLE).rstrip("\0").count("\0") > _MOST_STRAY_NULS:
        raise InputError(_NOT_TEXT)
    text.seek(0)
    return text


def decode(data: bytes) -> str:
    return visible(streamed(data).read())


def visible(text: str) -> str:
    """Removes the direction marks that phones scatter and code fences, and ends lines in LF."""
    text = _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return _CODE_FENCE.sub("", text) if "```" in text else text


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise broken_json(error) from error
    except (RecursionError, ValueError) as error:
        raise InputError("The JSON is nested too deeply, or holds an endless number.") from error


def broken_json(error: json.JSONDecodeError) -> InputError:
    return InputError(f"The JSON is broken at line {error.lineno:,}: {error.msg}.")


def lower_keys(fields: dict[str, Any]) -> dict[str, Any]:
    return {name.strip().lower(): value for name, value in fields.items()}
