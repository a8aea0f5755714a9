"""Numbers, dates and words after a spreadsheet has had its way with them."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from dateutil import parser

from wordle_core.errors import InputError, quoted

_GROUPED = re.compile(r"\d{1,3}(?:[,.'’\s]\d{3})+")
_WHOLE = re.compile(r"(.+?)(?:[.,]0{1,2})?")
_EXPONENT = re.compile(r"\d\.\d+e\+?0?\d", re.IGNORECASE)
_SERIAL = re.compile(r"([45]\d{4})(?:[.,]\d+)?")
_SERIAL_EPOCH = date(1899, 12, 30)
# A spreadsheet takes the word "false" for a truth value, and saves it in its own language.
_FALSE = {"falsch", "faux", "falso", "onwaar", "falskt", "fałsz", "ложь", "epätosi", "salah"}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def whole_number(text: str, what: str) -> int:
    if _EXPONENT.fullmatch(text):
        text = f"{float(text):.2f}"
    match = _WHOLE.fullmatch(text)
    digits = match[1] if match else ""
    if _GROUPED.fullmatch(digits):
        digits = re.sub(r"\D", "", digits)
    if not (digits.isdecimal() and len(digits) < 10):
        raise InputError(f"The {what} {quoted(text)} is not a whole number.")
    return int(digits)


def date_readings(text: str) -> set[date]:
    """Each date that the text could mean: 01/02/2025 has two."""
    with suppress(ValueError):
        return {datetime.fromisoformat(text).date()}
    if serial := _SERIAL.fullmatch(text):
        return {_SERIAL_EPOCH + timedelta(days=int(serial[1]))}
    readings = set()
    for dayfirst, yearfirst in ((True, False), (False, False), (False, True)):
        with suppress(ValueError, OverflowError):
            # Two different defaults expose a date that lacks its day, month or year.
            first, second = (
                parser.parse(
                    text[:60],
                    default=default,
                    dayfirst=dayfirst,
                    yearfirst=yearfirst,
                    ignoretz=True,
                )
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
            )
            if first.date() == second.date():
                readings.add(first.date())
    if not readings:
        raise InputError(f"{quoted(text)} is not a date: write it like 2025-01-31.")
    return readings


def undo_truth_value(word: str) -> str:
    return "false" if word in _FALSE else word


def as_text(value: object) -> object:
    """Keep a spreadsheet from running a cell as a formula."""
    risky = isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{value}" if risky else value
