"""How likely each answer is: a word and its weight on each line."""

import re
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.readers.cells import number
from wordle_core.readers.sheets import text_lines
from wordle_core.readers.tables import Unused, is_total
from wordle_core.rules.feedback import normalise

_WORD = re.compile(r"(?<![\w.])[^\W\d][^\s,;|:=]*")
_FIGURE = re.compile(
    r"(?<![\w.])[-+]?\.?\d(?:[.,]?\d|[ \xa0\u202f](?=\d{3}\b))*(?:[eE][-+]?\d+)?%?"
)
_IGNORED = re.compile("#.*|[\"'“”\u2018\u2019\n]")
_DECIMAL_COMMA = re.compile(r"^0,|,(?!\d{3}(?!\d))")
_COLUMN_NAMES = ("word", "words", "answer", "guess", "weight", "count")


class Weights(NamedTuple):
    by_word: dict[str, float]
    unused: list[Unused]


def read_weights(data: bytes) -> Weights:
    """Reports headings, comments after # and a last row with the sum. Any other line must fit."""
    lines = [(at, _IGNORED.sub("", line).strip(" \t\xa0,;|")) for at, line in text_lines(data)]
    rows = [(at, line, normalise("".join(_WORD.findall(line)[:1]))) for at, line in lines if line]
    # 1,250 is a thousand and more, unless another weight shows that commas mark decimals.
    figures = [_FIGURE.findall(line) for _, line, _ in rows]
    point = "," if any(_DECIMAL_COMMA.search(one) for found in figures for one in found) else "."
    weights: dict[str, float] = {}
    unused = [Unused(f"line {at}", "It is a comment, or blank.") for at, line in lines if not line]
    for (at, line, word), found in zip(rows, figures, strict=True):
        figure = found[0] if word and len(found) == 1 else ""
        weight = number(figure, prefer_whole=point not in figure)
        is_odd = word in _COLUMN_NAMES or len(word) != len(rows[-1][2])
        is_title = is_odd and not (weights or found)
        if is_title or (at == rows[-1][0] and is_total(word, [*weights.values(), weight])):
            unused.append(Unused(f"line {at}", "It is a title, a heading or a total."))
        elif weight is None:
            raise InputError(f"Line {at} is not a word and one weight: {quoted(line)}.")
        elif weights.setdefault(word, weight := weight / (100 if "%" in figure else 1)) != weight:
            raise InputError(f"Line {at} gives {quoted(word)} a second, different weight.")
    if not weights:
        raise InputError("The file has no line with a word and its weight.")
    return Weights(weights, unused)
