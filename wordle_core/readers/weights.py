"""How likely each answer is: lines of `word weight`, or a JSON object."""

import math
import re
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.text import MB, check_size, decode, parse_json, read_bytes
from wordle_core.rules.feedback import normalise

MAX_BYTES = 4 * MB
_WORD = re.compile(r"(?<![\w.])[^\W\d][^\s,;|:=]*")
_FIGURE = re.compile(
    r"(?<![\w.])[-+]?\.?\d(?:[.,]?\d|[ \xa0\u202f](?=\d{3}\b))*(?:[eE][-+]?\d+)?%?"
)
_QUOTES = dict.fromkeys(map(ord, "\"'“”\u2018\u2019"))
_COLUMN_NAMES = ("word", "words", "answer", "guess", "weight", "count")


def read_weights_file(path: Path) -> dict[str, float]:
    return read_weights(read_bytes(path, MAX_BYTES))


def read_weights(data: bytes) -> dict[str, float]:
    """Headings, remarks, comments after # and a last row with the sum are passed over."""
    check_size(data, MAX_BYTES)
    text = decode(data).strip()
    if text.startswith("{"):
        text = "\n".join(f"{word} {weight}" for word, weight in parse_json(text).items())
    lines = (line.partition("#")[0].translate(_QUOTES) for line in text.split("\n"))
    rows = [_row(at, line) for at, line in enumerate(lines, 1) if line.strip(" \t\xa0,;|")]
    rows = list(dropwhile(lambda row: _is_heading(row, rows[-1]), rows))
    point = _decimal_mark([figure for row in rows for figure in row.figures])
    weights: dict[str, float] = {}
    for at, line, word, figures in rows:
        weight = _number(figures[0], point) if word and len(figures) == 1 else None
        if weight is None:
            raise InputError(f"Line {at} is not a word and one weight: {quoted(line)}.")
        is_last = at == rows[-1].at and len(weights) > 1
        if is_last and word == "total" and math.isclose(weight, sum(weights.values())):
            break
        if weights.setdefault(word, weight) != weight:
            raise InputError(f"Line {at} gives {quoted(word)} a second, different weight.")
    if not weights:
        raise InputError("The file has no line with a word and its weight.")
    return weights


class _Row(NamedTuple):
    at: int
    line: str
    word: str  # the first on the line
    figures: list[str]


def _row(at: int, line: str) -> _Row:
    word = _WORD.search(line)
    return _Row(at, line, normalise(word[0]) if word else "", _FIGURE.findall(line))


def _is_heading(row: _Row, last: _Row) -> bool:
    """It has no figure, and does not start with what could be one of the words."""
    return not row.figures and (row.word in _COLUMN_NAMES or len(row.word) != len(last.word))


def _decimal_mark(figures: list[str]) -> str:
    """1,250 is a thousand and more, unless another weight shows that commas mark decimals."""
    telling = re.compile(r"^0,|,(?!\d{3}(?!\d))")
    return "," if any(map(telling.search, figures)) else "."


def _number(figure: str, point: str) -> float | None:
    digits = re.sub(rf"(?<=\d)[^\d{point}eE](?=\d{{3}}(?!\d))", "", figure.removesuffix("%"))
    try:
        number = float(digits.replace(point, "."))
    except ValueError:
        return None
    return number / 100 if figure.endswith("%") else number
