"""How likely each answer is: lines of `word weight`, or a JSON object."""

import re
from itertools import dropwhile
from pathlib import Path

from wordle_core.errors import InputError, quoted
from wordle_core.readers.text import MB, check_size, decode, parse_json, read_bytes
from wordle_core.rules.feedback import normalise

MAX_BYTES = 4 * MB
_LINE = re.compile(r"([^\s,;|:=]+)[\s,;|:=]*(.*)")
_QUOTES = dict.fromkeys(map(ord, "\"'“”\u2018\u2019"))
_PADDING = " \t\xa0,;|"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([, \xa0\u202f]\d{3})+(\.\d+)?")


def read_weights_file(path: Path) -> dict[str, float]:
    return read_weights(read_bytes(path, MAX_BYTES))


def read_weights(data: bytes) -> dict[str, float]:
    """Headings, blank lines and comments after # are passed over."""
    check_size(data, MAX_BYTES)
    text = decode(data).strip()
    if text.startswith("{"):
        text = "\n".join(f"{word} {weight}" for word, weight in parse_json(text).items())
    lines = (line.partition("#")[0].translate(_QUOTES).strip(_PADDING) for line in text.split("\n"))
    rows = [(at, found) for at, line in enumerate(lines, 1) if (found := _LINE.fullmatch(line))]
    rows = list(dropwhile(lambda row: _is_heading(row[1], rows[-1][1]), rows))
    # 1,250 is a thousand and more, unless other weights show that commas mark decimals here.
    grouped = all(_THOUSANDS.fullmatch(row[2]) for _, row in rows if "," in row[2])
    weights: dict[str, float] = {}
    for at, row in rows:
        word, figure = normalise(row[1]), row[2]
        weight = _number(figure, grouped)
        if weight is None:
            raise InputError(f"Line {at} is not a word and its weight: {quoted(row[0])}.")
        if weights.setdefault(word, weight) != weight:
            raise InputError(f"Line {at} gives {quoted(word)} a second, different weight.")
    if not weights:
        raise InputError("The file has no line with a word and its weight.")
    return weights


def _is_heading(row: re.Match[str], last: re.Match[str]) -> bool:
    """It has no figure, and does not start with what could be one of the words."""
    names_a_column = row[1].lower() in ("word", "words", "answer", "guess")
    return _number(row[2], True) is None and (names_a_column or len(row[1]) != len(last[1]))


def _number(text: str, grouped: bool) -> float | None:
    if grouped and _THOUSANDS.fullmatch(text):
        text = re.sub(r"[,\s]", "", text)
    try:
        number = float(text.removesuffix("%").replace(",", "."))
    except ValueError:
        return None
    return number / 100 if text.endswith("%") else number
