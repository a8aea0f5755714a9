"""Wording that pages share."""

import re
from collections.abc import Iterable
from datetime import date

from wordle_core.rules.words import WordList

_LINK_LIKE = re.compile(r"[:@](?=\S)|www(?=\.)", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def plain(text: str) -> str:
    """Make any text show as itself where Streamlit expects Markdown."""
    # The word joiner stops an address or an emoji code from being recognised after unescaping.
    return _PUNCTUATION.sub(r"\\\g<0>", _LINK_LIKE.sub("\\g<0>\u2060", text))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spelt_out(words: WordList, openers: Iterable[str]) -> str:
    return " + ".join(map(words.capitals, openers))


def masked(words: WordList, word: str) -> str:
    """Show only the first letter of an offensive word."""
    return word[0].ljust(len(word), "•") if word in words.offensive else word


def long_date(day: date) -> str:
    """Write a date as in "21 August 2026"."""
    return f"{day.day} {day:%B %Y}"
