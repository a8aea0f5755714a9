"""Wording that pages share."""

import re
from collections.abc import Iterable
from datetime import date

from wordle_core.i18n import _
from wordle_core.rules.words import WordList

# Streamlit rewrites these even when they are escaped: addresses, :emoji: codes, and arrows such
# as "->". An invisible word joiner after the part that is matched here hides them from it.
_REWRITTEN = re.compile(r"[:@](?=\S)|www(?=\.)|(?<!\S)[-<>~](?=[-=>])", re.IGNORECASE)
_WORD_JOINER = "\u2060"
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def plain(text: str) -> str:
    """Make any text show as itself where Streamlit expects Markdown. Do this once, and last."""
    unrecognisable = _REWRITTEN.sub(rf"\g<0>{_WORD_JOINER}", text)
    return _PUNCTUATION.sub(r"\\\g<0>", unrecognisable)


def counted(number: int, noun: str, plural: str = "") -> str:
    """Write a count with its noun, as in "1 game" or "2,309 games"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spelt_out(words: WordList, openers: Iterable[str]) -> str:
    """Write one opener or several in capitals, as in "ADIEU + STORY"."""
    return " + ".join(map(words.capitals, openers))


def long_date(day: date) -> str:
    """Write a date in the page's language, as in "21 August 2026"."""
    months = _(
        "January February March April May June July August September October November December"
    ).split()
    return f"{day.day} {months[day.month - 1]} {day.year}"
