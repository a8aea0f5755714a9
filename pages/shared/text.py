"""Wording that pages share."""

import re

LIST_LABELS = {"nyt": "NYT", "original": "Original", "likely": "Likely"}
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def plain(text: str) -> str:
    """Make any text show as itself where Streamlit expects Markdown."""
    # The word joiner stops an address or an emoji code from being recognised after unescaping.
    return _PUNCTUATION.sub(lambda mark: f"\\{mark[0]}" + "\u2060" * (mark[0] in ":@."), text)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
