"""Families of words that differ in a letter or two, such as _OUND, among which guesses run out."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

BLANK = "_"
_MOST_WORDS = 30  # left, for a family among them to matter
# By the letters that differ: the fewest members, and the least share of the words left.
_SMALLEST = {1: (3, 1 / 2), 2: (4, 2 / 3)}
_FEWEST_SHARED_LETTERS = 2


class Family(NamedTuple):
    shape: str  # such as "_ound"
    words: list[str]


def family_among(words: Sequence[str], *, including: str | None = None) -> Family | None:
    """Return the family that holds most of these words, if one does. One blank goes before two."""
    if len(words) > _MOST_WORDS:
        return None
    length = len(words[0])
    for blanks, (fewest, least_share) in _SMALLEST.items():
        if length - blanks < _FEWEST_SHARED_LETTERS:
            break
        families = _families(words, blanks)
        if including:
            families = [family for family in families if including in family.words]
        largest = max(families, key=lambda family: len(family.words), default=None)
        if largest and len(largest.words) >= max(fewest, least_share * len(words)):
            return largest
    return None


def _families(words: Sequence[str], blanks: int) -> list[Family]:
    by_shape: dict[str, list[str]] = {}
    for places in combinations(range(len(words[0])), blanks):
        for word in words:
            letters = (BLANK if place in places else letter for place, letter in enumerate(word))
            by_shape.setdefault("".join(letters), []).append(word)
    return [Family(shape, members) for shape, members in by_shape.items()]
