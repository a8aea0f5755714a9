"""Words kept as an array of letters, so that a guess is scored against thousands at once.

This needs NumPy alone, and so serves before any kernel is compiled. Tests hold it to the readable
scorer in rules/feedback.py.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_core.rules.feedback import Row, code_of_pattern, pattern_from_code

Numbers = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]


class Groups(NamedTuple):
    """The groups into which a guess sorts some words, one for each pattern."""

    patterns: tuple[str, ...]
    sizes: Numbers
    members: Numbers  # the words' numbers, one group after another, and ascending within each

    @property
    def starts(self) -> Numbers:
        """Where each group begins among the members."""
        ends: Numbers = self.sizes.cumsum()
        return ends - self.sizes

    def sums(self, values: Floats) -> Floats:
        """Add up each group, given a value for each word by its number."""
        return np.add.reduceat(values.take(self.members), self.starts)


@dataclass(frozen=True, eq=False)
class WordArray:
    """Distinct words of one length. A word's number is its place among them."""

    words: NDArray[np.object_]
    letters: NDArray[np.uint32]  # [place, word], as code points

    @classmethod
    def of(cls, words: Iterable[str], length: int) -> "WordArray":
        """Spell out the words, unless that has been done."""
        if isinstance(words, WordArray):
            return words
        words = list(words)
        letters = _code_points("".join(words)).reshape(len(words), length)
        return cls(np.array(words, object), np.ascontiguousarray(letters.T))

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        words: list[str] = self.words.tolist()
        return iter(words)

    def __contains__(self, word: object) -> bool:
        return word in self._numbers

    def __add__(self, other: "WordArray") -> "WordArray":
        words = np.concatenate([self.words, other.words])
        return WordArray(words, np.concatenate([self.letters, other.letters], axis=1))

    def take(self, numbers: Numbers) -> "WordArray":
        """Return the words with these numbers, in that order."""
        return WordArray(self.words.take(numbers), self.letters.take(numbers, axis=1))

    def without(self, unwanted: Iterable[str]) -> "WordArray":
        numbers = self._numbers
        is_kept = np.ones(len(self), np.bool_)
        is_kept[[numbers[word] for word in unwanted if word in numbers]] = False
        return self.take(np.flatnonzero(is_kept))

    def fitting(self, row: Row) -> "WordArray":
        """Return the words that would have given the row its colours."""
        fits = self.pattern_codes(row.word) == code_of_pattern(row.pattern)
        return self.take(np.flatnonzero(fits))

    def groups(self, guess: str) -> Groups:
        codes = self.pattern_codes(guess)
        counts = np.bincount(codes)
        found = np.flatnonzero(counts)
        return Groups(
            patterns=tuple(map(pattern_from_code, found.tolist(), repeat(len(guess)))),
            sizes=counts[found],
            members=codes.argsort(kind="stable"),
        )

    def pattern_codes(self, guess: str) -> Numbers:
        """Score the guess against each word, in the code that `pattern_from_code` reads."""
        guessed = _code_points(guess)[:, None]
        is_green = self.letters == guessed
        is_open = ~is_green
        # A letter is yellow if the word has more unmatched copies than earlier tiles have claimed.
        unmatched = self.letters * is_open
        copies = (unmatched == guessed[:, None]).sum(axis=1, dtype=np.uint8)
        claimed = np.zeros_like(copies)
        for place, letter in enumerate(guess):
            earlier = guess.rfind(letter, 0, place)
            if earlier >= 0:
                claimed[place] = claimed[earlier] + is_open[earlier]
        is_yellow = is_open & (copies > claimed)

        code_type = np.min_scalar_type(3 ** len(guess))
        digits = is_green * np.uint8(2) + is_yellow
        place_values = 3 ** np.arange(len(guess), dtype=code_type)[:, None]
        codes: Numbers = (digits * place_values).sum(axis=0, dtype=code_type)
        return codes

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self)}


def _code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)
