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
_COMMENTS_AND_QUOTES = re.compile("#.*|[\"'“”\u2018\u2019\n]")
_DECIMAL_COMMA = re.compile(r"^0,|,(?!\d{3}(?!\d))")
_COLUMN_NAMES = ("word", "words", "answer", "guess", "weight", "count")


class Weights(NamedTuple):
    by_word: dict[str, float]
    unused: list[Unused]


class _Line(NamedTuple):
    at: int
    text: str
    word: str  # its first
    figures: list[str]


def read_weights(data: bytes) -> Weights:
    """Reports headings, comments after # and a last row with the sum. Any other line must fit."""
    every_line = [_parsed(at, text) for at, text in text_lines(data)]
    lines = [line for line in every_line if line.text]
    blank = [line for line in every_line if not line.text]
    unused = [Unused(f"line {line.at}", "It is a comment, or blank.") for line in blank]
    # 1,250 is a thousand and more, unless another weight shows that commas mark decimals.
    has_commas = any(_DECIMAL_COMMA.search(figure) for line in lines for figure in line.figures)
    weights: dict[str, float] = {}
    for line in lines:
        weight = _weight(line, decimal_mark="," if has_commas else ".")
        is_no_word = line.word in _COLUMN_NAMES or len(line.word) != len(lines[-1].word)
        is_title = is_no_word and not weights and not line.figures
        if is_title or (line is lines[-1] and is_total(line.word, [*weights.values(), weight])):
            unused.append(Unused(f"line {line.at}", "It is a title, a heading or a total."))
        elif weight is None:
            raise InputError(f"Line {line.at} is not a word and one weight: {quoted(line.text)}.")
        elif weights.setdefault(line.word, weight) != weight:
            word = quoted(line.word)
            raise InputError(f"Line {line.at} gives {word} a second, different weight.")
    if not weights:
        raise InputError("The file has no line with a word and its weight.")
    return Weights(weights, unused)


def _parsed(at: int, written: str) -> _Line:
    text = _COMMENTS_AND_QUOTES.sub("", written).strip(" \t\xa0,;|")
    word = _WORD.search(text)
    return _Line(at, text, normalise(word[0]) if word else "", _FIGURE.findall(text))


def _weight(line: _Line, decimal_mark: str) -> float | None:
    """Gives the line's weight, if it has a word and exactly one figure."""
    if not line.word or len(line.figures) != 1:
        return None
    (figure,) = line.figures
    value = number(figure, prefer_whole=decimal_mark not in figure)
    return value / 100 if value is not None and "%" in figure else value
