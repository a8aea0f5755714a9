"""How likely each answer is: a word and its weight on each line."""

import math
import re
from pathlib import Path

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import number
from wordle_core.readers.sheets import MAX_BYTES, text_lines
from wordle_core.readers.text import read_bytes
from wordle_core.rules.feedback import normalise

_WORD = re.compile(r"(?<![\w.])[^\W\d][^\s,;|:=]*")
_FIGURE = re.compile(
    r"(?<![\w.])[-+]?\.?\d(?:[.,]?\d|[ \xa0\u202f](?=\d{3}\b))*(?:[eE][-+]?\d+)?%?"
)
_IGNORED = re.compile("#.*|[\"'“”\u2018\u2019\n]")
_DECIMAL_COMMA = re.compile(r"^0,|,(?!\d{3}(?!\d))")
_COLUMN_NAMES = ("word", "words", "answer", "guess", "weight", "count")


def read_weights_file(path: Path) -> dict[str, float]:
    return read_weights(read_bytes(path, MAX_BYTES))


def read_weights(data: bytes) -> dict[str, float]:
    """Passes over headings, comments after # and a last row with the sum. Any other must fit."""
    lines = ((at, _IGNORED.sub("", line)) for at, line in text_lines(data))
    rows = [(at, line, _FIGURE.findall(line)) for at, line in lines if line.strip(" \t\xa0,;|")]
    # 1,250 is a thousand and more, unless another weight shows that commas mark decimals.
    commas = any(_DECIMAL_COMMA.search(figure) for *_, figures in rows for figure in figures)
    point = "," if commas else "."
    usual_length = len(_first_word(rows[-1][1])) if rows else 0
    weights: dict[str, float] = {}
    for at, line, figures in rows:
        word = _first_word(line)
        if not (weights or figures) and (word in _COLUMN_NAMES or len(word) != usual_length):
            continue
        figure = figures[0] if word and len(figures) == 1 else ""
        if (weight := number(figure, prefer_whole=point not in figure)) is None:
            raise InputError(f"Line {at} is not a word and one weight: {quoted(line)}.")
        weight /= 100 if "%" in figure else 1
        is_last = at == rows[-1][0] and len(weights) > 1
        if is_last and word == "total" and math.isclose(weight, sum(weights.values())):
            break
        if weights.setdefault(word, weight) != weight:
            raise InputError(f"Line {at} gives {quoted(word)} a second, different weight.")
    if not weights:
        raise InputError("The file has no line with a word and its weight.")
    return weights


def _first_word(line: str) -> str:
    return normalise(word[0]) if (word := _WORD.search(line)) else ""
