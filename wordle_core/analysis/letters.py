"""How a list uses its letters. `letters` is a table with a row for each letter of each word."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np
import pandas as pd

from wordle_core.errors import InputError, quoted
from wordle_core.rules.feedback import normalise
from wordle_core.rules.words import WordList

_VOWELS = frozenset("aeiouаеиоуыэюяαεηιουω")  # noqa: RUF001
_BLANKS = "_?.-"
_LONGEST_PATTERN = 30


def letters_table(words: WordList) -> pd.DataFrame:
    answers = set(words.answers)
    return pd.DataFrame(
        [
            (word, word in answers, place, letter)
            for word in words.guesses
            for place, letter in enumerate(word, 1)
        ],
        columns=["word", "answer", "place", "letter"],
    )


def frequency(letters: pd.DataFrame) -> pd.DataFrame:
    """Count each letter's uses, their share of all letters, and the share of words with it."""
    uses = letters["letter"].value_counts()
    holding = _copies(letters).astype(bool).mean()
    frame = pd.DataFrame({"uses": uses, "share": uses / len(letters), "in_words": holding})
    return frame.sort_values(["uses", "letter"], ascending=[False, True])


def by_place(letters: pd.DataFrame) -> pd.DataFrame:
    """Count the uses of each letter (columns) in each place (rows)."""
    return letters.groupby(["place", "letter"]).size().unstack(fill_value=0)


def neighbours(letters: pd.DataFrame) -> pd.DataFrame:
    """Count how often one letter (rows) is followed directly by another (columns)."""
    following = letters.assign(next=letters["letter"].shift(-1))
    inside = following[letters["place"] < letters["place"].max()]
    alphabet = pd.Index(letters["letter"].unique(), name="letter")
    counts: pd.DataFrame = inside.groupby(["letter", "next"]).size().unstack(fill_value=0)
    return counts.reindex(index=alphabet, columns=alphabet, fill_value=0)


def pairs(letters: pd.DataFrame) -> pd.DataFrame:
    """Count the words that hold both of two different letters, anywhere."""
    present = _copies(letters).clip(upper=1).astype(float)
    both: pd.DataFrame = (present.T @ present).astype(int)
    return both.mask(np.eye(len(both), dtype=bool), 0)


def repeats(letters: pd.DataFrame) -> tuple["pd.Series[int]", int]:
    """Count the words that repeat each letter, the commonest first, and those that repeat any."""
    again = _copies(letters) > 1
    return again.sum().sort_values(ascending=False, kind="stable"), int(again.any(axis=1).sum())


def _copies(letters: pd.DataFrame) -> pd.DataFrame:
    """Count the copies of each letter (columns) in each word (rows)."""
    return letters.groupby(["word", "letter"]).size().unstack(fill_value=0)


def vowel_patterns(words: Iterable[str]) -> "pd.Series[int]":
    """Count the words by shape, such as CVCCV, the commonest first. Y counts as a consonant."""
    shapes = ["".join(map(_kind, word)) for word in words]
    return pd.Series(shapes, name="shape").value_counts()


def _kind(letter: str) -> str:
    """Return V for a vowel, with or without an accent, and C for any other letter."""
    unaccented = unicodedata.normalize("NFD", letter)[0]
    is_vowel = unaccented in _VOWELS and letter != "й"  # which is a consonant, not an accented и
    return "V" if is_vowel else "C"


def coverage(letters: pd.DataFrame, typed: str) -> "pd.Series[int]":
    """Count the words that have 0, 1, 2 … of their tiles among the typed letters."""
    tiles = letters["letter"].isin(list(typed)).groupby(letters["word"]).sum()
    every = pd.RangeIndex(letters["place"].max() + 1, name="tiles")
    return tiles.value_counts().reindex(every, fill_value=0)


def find_words(words: Iterable[str], pattern: str) -> list[str]:
    """Find the words that start as the pattern does. _ is any one letter, and * any run."""
    typed = normalise(pattern).replace(" ", "")
    for char in typed:
        if not char.isalpha() and char not in _BLANKS + "*":
            raise InputError(f"{quoted(char)} cannot be part of a pattern: use letters, _ and *.")
    single_stars = re.sub(r"\*+", "*", typed[:_LONGEST_PATTERN])
    wildcards = dict.fromkeys(_BLANKS, ".") | {"*": ".*"}
    expression = re.compile("".join(wildcards.get(char, char) for char in single_stars))
    matches = expression.fullmatch if "*" in typed else expression.match
    return [word for word in words if matches(word)]
