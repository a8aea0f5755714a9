"""How a list uses its letters. `letters` is a table with a row for each letter of each word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordle_core.errors import InputError, quoted
from wordle_core.rules.feedback import normalise
from wordle_core.rules.words import WordList

_VOWELS = frozenset("aeiouаеиоуыэюяαεηιουω")  # noqa: RUF001
_BLANKS = "_?.-"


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
    words = letters.drop_duplicates(["word", "letter"])["letter"].value_counts()
    shares = {"share": uses / len(letters), "in_words": words / letters["word"].nunique()}
    frame = pd.DataFrame({"uses": uses, **shares}).reset_index()
    return frame.sort_values(["uses", "letter"], ascending=[False, True], ignore_index=True)


def by_place(letters: pd.DataFrame) -> pd.DataFrame:
    """Count the uses of each letter (columns) in each place (rows)."""
    return letters.groupby(["place", "letter"]).size().unstack(fill_value=0)


def neighbours(letters: pd.DataFrame) -> pd.DataFrame:
    """Count how often one letter (rows) is followed directly by another (columns)."""
    following = letters.assign(next=letters["letter"].shift(-1))
    inside = following[letters["place"] < letters["place"].max()]
    return _square(inside.groupby(["letter", "next"]).size(), letters)


def pairs(letters: pd.DataFrame) -> pd.DataFrame:
    """Count the words that hold both of two different letters, anywhere."""
    words, _ = pd.factorize(letters["word"])
    numbers, alphabet = pd.factorize(letters["letter"], sort=True)
    present = np.zeros((words.max() + 1, len(alphabet)), np.float32)
    present[words, numbers] = 1
    both = (present.T @ present).astype(int)
    np.fill_diagonal(both, 0)
    return pd.DataFrame(both, pd.Index(alphabet, name="letter"), alphabet)


def commonest_pair(counts: pd.DataFrame) -> tuple[str, str]:
    first = str(counts.max(axis=1).idxmax())
    return first, str(counts.T[first].idxmax())


def _square(counts: "pd.Series[int]", letters: pd.DataFrame) -> pd.DataFrame:
    alphabet = sorted(letters["letter"].unique())
    return counts.unstack(fill_value=0).reindex(index=alphabet, columns=alphabet, fill_value=0)


def repeats(letters: pd.DataFrame) -> pd.DataFrame:
    """Count the words that use each letter more than once."""
    again = letters[letters.duplicated(["word", "letter"])].drop_duplicates(["word", "letter"])
    return _tally(again["letter"], again["word"], "letter")


def words_with_repeats(letters: pd.DataFrame) -> int:
    return int(letters.loc[letters.duplicated(["word", "letter"]), "word"].nunique())


def vowel_patterns(letters: pd.DataFrame) -> pd.DataFrame:
    """Count the words by shape, such as CVCCV. Y counts as a consonant."""
    words = letters["word"].unique().tolist()
    shapes = [
        "".join(
            "V" if unicodedata.normalize("NFD", letter)[0] in _VOWELS and letter != "й" else "C"
            for letter in word
        )
        for word in words
    ]
    return _tally(shapes, words, "shape")


def _tally(keys: Iterable[str], words: Iterable[str], name: str) -> pd.DataFrame:
    groups: dict[str, list[str]] = {}
    for key, word in zip(keys, words, strict=True):
        groups.setdefault(key, []).append(word)
    rows = [
        (key, len(group), ", ".join(group[:: len(group) // 4 + 1])) for key, group in groups.items()
    ]
    frame = pd.DataFrame(rows, columns=[name, "words", "examples"])
    return frame.sort_values(["words", name], ascending=[False, True], ignore_index=True)


@dataclass(frozen=True)
class Coverage:
    letters: str
    share_of_letters: float
    hits: pd.DataFrame  # how many words have 0, 1, 2 … of their tiles among these letters


def coverage(letters: pd.DataFrame, typed: str) -> Coverage:
    chosen = sorted(set(normalise(typed)) & set(letters["letter"].unique()))
    covered = letters["letter"].isin(chosen)
    tiles = Counter(covered.astype(int).groupby(letters["word"]).sum().tolist())
    hits = [(count, tiles[count]) for count in range(int(letters["place"].max()) + 1)]
    frame = pd.DataFrame(hits, columns=["tiles", "words"])
    return Coverage("".join(chosen), float(covered.mean()), frame)


def find_words(words: Iterable[str], pattern: str) -> list[str]:
    """Find the words that start as the pattern does. _ is any one letter, and * any run."""
    typed = normalise(pattern).replace(" ", "")
    if odd := next(
        (char for char in typed if not char.isalpha() and char not in _BLANKS + "*"), ""
    ):
        raise InputError(f"{quoted(odd)} cannot be part of a pattern: use letters, _ and *.")
    pieces = ("." if char in _BLANKS else char for char in re.sub(r"\*+", "*", typed[:30]))
    expression = re.compile("".join(pieces).replace("*", ".*"))
    matches = expression.fullmatch if "*" in typed else expression.match
    return [word for word in words if matches(word)]
