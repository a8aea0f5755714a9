"""The words that simulated people know. No Numba."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_core.rules.usage import Usage, english_usage
from wordle_core.rules.words import HELPER_LIST, load_list

Array = NDArray[Any]

MOST_MINOR_WORDS = 6000  # guesses that are never answers: more would only slow the games
_ENGLISH_SHARE = 0.9  # of the answers must have English frequencies, for a list to count as English

# Where frequencies are unknown, answers count as ordinary words and other guesses as rare ones.
_ORDINARY = Usage(zipf=3.6, zipf_with_forms=3.8, dictionary_size=20, headword=1, vividness=3.5)
_RARE = Usage(zipf=2.0, zipf_with_forms=2.0, dictionary_size=60, headword=1, vividness=3.5)


class Vocabulary:
    """The `words` that may come to mind, among all the `valid` guesses."""

    def __init__(self, answers: Sequence[str], guesses: Sequence[str]):
        usage = english_usage()
        self.english = sum(word in usage for word in answers) > _ENGLISH_SHARE * len(answers)
        self.answers = frozenset(load_list(HELPER_LIST).answers if self.english else answers)
        self.valid = frozenset([*answers, *guesses])
        minor = sorted(self.valid.difference(answers))
        if self.english:
            minor = [word for word in minor if _is_current(usage.get(word, Usage()))]
        every_nth = 1 + len(minor) // MOST_MINOR_WORDS
        self.words = sorted(answers) + minor[::every_nth]
        self.alphabet = np.array(sorted(map(ord, set("".join(self.valid)))))
        self.letters = self.spell(self.words)
        self.answer_letters = self.letters[: len(answers)]

    def spell(self, words: Sequence[str]) -> Array:
        """Give each letter's number, indexed [word, place]."""
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        return np.searchsorted(self.alphabet, points).astype(np.uint8).reshape(len(words), -1)

    def copies(self, letters: Array) -> Array:
        """Count each word's letters, indexed [word, letter]."""
        return np.asarray((letters[:, :, None] == np.arange(len(self.alphabet))).sum(axis=1))

    @cached_property
    def commonness(self) -> Array:
        """Give the share of answers that have each letter."""
        holding = (self.copies(self.answer_letters) > 0).sum(axis=0)
        return np.asarray((holding + 1) / (len(self.answer_letters) + 2))  # never 0 or 1

    def usage(self, word: str) -> Usage:
        if self.english:
            return english_usage().get(word, Usage())
        return _ORDINARY if word in self.answers else _RARE


def _is_current(usage: Usage) -> bool:
    """Whether most people know a word: it is in a small dictionary, or is in common use."""
    return usage.dictionary_size <= 35 or (usage.zipf >= 2.3 and usage.dictionary_size <= 70)


@cache
def english_vocabulary() -> Vocabulary:
    """Return what players of the real game know, whichever list the answers come from."""
    words = load_list(HELPER_LIST)
    return Vocabulary(words.answers, words.guesses)
