"""Numbers, dates and words after a spreadsheet has had its way with them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from functools import lru_cache

from dateutil import parser

from wordle_core.errors import InputError, quoted
from wordle_core.readers.text import visible
from wordle_core.rules.words import WordList

_DECIMAL = re.compile(r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d\d?|[eE]-\d{3})?")
_GROUPED_DECIMAL = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.'’\s])(?:\d{2,3}(?P=mark))*\d{3})"
    r"(?P<part>(?!(?P=mark))[.,]\d+)?"
)
_DATE_IN_FIGURES = re.compile(r"(\d{1,4})[./ -]+(\d\d?)[./ -]+(\d{1,4})(?![\d:])")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?(?:\.\d+)?")
_TEXT_FORMULA = re.compile(r'^="(.*)"$')
_LONGEST_NUMBER = 40
_LONGEST_CELL = 200
_SERIAL = re.compile(r"([45]\d{4})(?:[.,]\d+)?")
_SERIAL_EPOCH = date(1899, 12, 30)
# A spreadsheet takes "true" and "false" for truth values, and saves them in its own language.
_FALSE = {"falsch", "faux", "falso", "onwaar", "falskt", "fałsz", "ложь", "epätosi", "salah"}
_TRUE = {"wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar", "sant", "prawda", "истина"}
_TRUE |= {"tosi", "benar"}


class DateOrder(StrEnum):
    DAY_FIRST = "day/month/year"
    MONTH_FIRST = "month/day/year"
    YEAR_FIRST = "year/month/day"


def mostly(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    """Says whether at least half of the cells that are filled pass the test."""
    passed = [bool(test(cell)) for cell in cells if cell]
    return at_least_half(passed)


def at_least_half(findings: Sequence[bool]) -> bool:
    """Says whether there are any findings, and at least half of them are true."""
    return bool(findings) and sum(findings) >= len(findings) / 2


def whole_number(text: str, what: str) -> int:
    """Reads a count. The error for any other text calls it `what`."""
    value = number(text, prefer_whole=True)
    if value is None or "%" in text or not (value.is_integer() and 0 <= value < 1e9):
        raise InputError(f"The {what} {quoted(text)} is not a whole number.")
    return int(value)


def number(text: str, *, prefer_whole: bool = False) -> float | None:
    """Reads a decimal point or comma. 1,234 could have either, which `prefer_whole` settles."""
    text = text.replace("−", "-").strip("%").strip()
    sign = -1 if text.startswith("-") else 1
    digits = text[1:] if text.startswith(("-", "+")) else text
    if len(digits) > _LONGEST_NUMBER:
        return None
    plain = _DECIMAL.fullmatch(digits)
    grouped = _GROUPED_DECIMAL.fullmatch(digits)
    if grouped and (prefer_whole or not plain):
        digits = re.sub(r"\D", "", grouped["whole"]) + (grouped["part"] or "")
    elif not plain:
        return None
    return sign * float(digits.replace(",", "."))


def dates_by_order(text: str) -> dict[DateOrder, date]:
    """Gives what the text means in each order that it can be read in: 01/02/2025 has two."""
    if not any(map(str.isdigit, text)):
        return {}
    text = text.upper()
    if day := _unambiguous_date(text):
        return dict.fromkeys(DateOrder, day)
    figures = _DATE_IN_FIGURES.match(text)
    readings = {}
    for order in DateOrder:
        with suppress(ValueError, ArithmeticError):
            readings[order] = _from_figures(figures, order) if figures else _parsed(text, order)
    return readings


def _unambiguous_date(text: str) -> date | None:
    """Reads an ISO date, a spreadsheet's serial number or a Unix time."""
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(days=int(serial[1]))
    if unix := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(unix[1]), UTC).date()
    return None


def _from_figures(figures: re.Match[str], order: DateOrder) -> date:
    """Keeps strictly to the order, where dateutil would swap a day and a month that misfit."""
    if len(figures[1]) == 4:
        order = DateOrder.YEAR_FIRST
    parts = dict(zip(order.split("/"), map(int, figures.groups()), strict=True))
    century = 2000 if parts["year"] < 100 else 0
    return date(century + parts["year"], parts["month"], parts["day"])


def _parsed(text: str, order: DateOrder) -> date:
    # Two different defaults expose a date that lacks its day, month or year.
    first, second = (
        parser.parse(
            text[:60],
            default=default,
            dayfirst=order is DateOrder.DAY_FIRST,
            yearfirst=order is DateOrder.YEAR_FIRST,
            ignoretz=True,
        ).date()
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
    )
    if first != second:
        raise ValueError(text)
    return first


def cell_text(text: str) -> str:
    """Shortens a cell to one line of plain characters."""
    return _plain_text(text[:_LONGEST_CELL])


@lru_cache(maxsize=4096)  # names, dates and scores repeat down a sheet
def _plain_text(text: str) -> str:
    text = unicodedata.normalize("NFKC", visible(text))[:_LONGEST_CELL]
    # A leading apostrophe is a spreadsheet's mark for text, and so is ="…".
    return " ".join(_TEXT_FORMULA.sub(r"\1", text).split()).removeprefix("'")


def plain_digit(cell: str) -> str:
    """Writes a score or its heading, such as 3.0 or 3E+00, as 3. Other cells stay as they are."""
    value = None if "%" in cell else number(cell)
    return f"{value:g}" if value in range(1, 8) else cell


def as_word(text: str, words: WordList) -> str:
    """Spells a cell as the list does. FALSCH is "false", unless the list has that word."""
    word = words.spell(text)
    return word if word in words else undo_truth_value(word)


def undo_truth_value(word: str) -> str:
    """Gives "true" or "false" for what a spreadsheet made of them, and any other word as it is."""
    if word in _FALSE:
        return "false"
    return "true" if word in _TRUE else word
