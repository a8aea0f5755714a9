"""The words that simulated people know, and the traits that bring a word to mind. No Numba."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_core.paths import LISTS_DIR
from wordle_core.words import HELPER_LIST, load_list

Array = NDArray[Any]

MOST_MINOR_WORDS = 6000  # guesses that are never answers: more would only slow the games


class Usage(NamedTuple):
    zipf: float = 0.0  # log10 of its uses in a billion words
    zipf_with_forms: float = 0.0
    dictionary_size: float = 80  # of the smallest SCOWL dictionary that has it, from 10 up
    inflected: float = 0


# Where frequencies are unknown, answers count as ordinary words and other guesses as rare ones.
_ORDINARY, _RARE = Usage(3.6, 3.8, 20), Usage(2.0, 2.0, 60)


@cache
def english_usage() -> dict[str, Usage]:
    lines = (LISTS_DIR / "english-usage.txt").read_text(encoding="utf-8").splitlines()[1:]
    return {word: Usage(*map(float, facts)) for word, *facts in map(str.split, lines)}


class Vocabulary:
    """Of all the `valid` guesses, the `words` that may come to mind."""

    def __init__(self, answers: Sequence[str], guesses: Sequence[str]):
        usage = english_usage()
        self.english = sum(word in usage for word in answers) > 0.9 * len(answers)
        self.answers = frozenset(load_list(HELPER_LIST).answers if self.english else answers)
        self.valid = frozenset([*answers, *guesses])
        minor = sorted(self.valid.difference(answers))
        if self.english:
            minor = [word for word in minor if _is_current(usage.get(word, Usage()))]
        self.words = sorted(answers) + minor[:: 1 + len(minor) // MOST_MINOR_WORDS]
        self.alphabet = np.array(sorted(map(ord, set("".join(self.valid)))))
        self.letters = self.spell(self.words)
        self._typical = self.letters[: len(answers)]

    def spell(self, words: Sequence[str]) -> Array:
        """[word, place]: each letter's number."""
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        return np.searchsorted(self.alphabet, points).astype(np.uint8).reshape(len(words), -1)

    def copies(self, letters: Array) -> Array:
        """[word, letter]: how many times each word has each letter."""
        return np.asarray((letters[:, :, None] == np.arange(len(self.alphabet))).sum(axis=1))

    @cached_property
    def commonness(self) -> Array:
        """[letter]: the share of answers that have it."""
        return np.asarray(
            ((self.copies(self._typical) > 0).sum(axis=0) + 1) / (len(self._typical) + 2)
        )

    @cached_property
    def surprise(self) -> Array:
        """[place, letter]: how much rarer it is there than the usual letter, as a log."""
        size = len(self.alphabet)
        counts = np.array([np.bincount(place, minlength=size) for place in self._typical.T]) + 2
        shares = counts / counts.sum(axis=1, keepdims=True)
        return np.asarray((shares * np.log(shares)).sum(axis=1, keepdims=True) - np.log(shares))

    @cached_property
    def _pair_fit(self) -> Array:
        """[place, letter, next]: the log of how much likelier the pair is than by chance."""
        size, places = len(self.alphabet), self._typical.shape[1]
        counts = np.zeros((places - 1, size, size))
        for place in range(places - 1):
            np.add.at(counts[place], (self._typical[:, place], self._typical[:, place + 1]), 1)
        chance = counts.sum(2, keepdims=True) * counts.sum(1, keepdims=True) / len(self._typical)
        return np.asarray(np.log((counts + 1) / (chance + 1)))

    def usage(self, word: str) -> Usage:
        if self.english:
            return english_usage().get(word, Usage())
        return _ORDINARY if word in self.answers else _RARE

    def traits(self, words: Sequence[str]) -> dict[str, Array]:
        """Each is near zero for an ordinary answer."""
        letters = self.spell(words)
        copies, places = self.copies(letters), np.arange(letters.shape[1])
        zipf, with_forms, size, inflected = np.array([self.usage(word) for word in words]).T
        plural = np.array([word.endswith("s") for word in words])
        unlikely = np.array([word not in self.answers for word in words])
        rarity = np.log(self.commonness)
        usual = (self.commonness * rarity).sum() / self.commonness.sum()
        pairs = self._pair_fit[places[:-1], letters[:, :-1], letters[:, 1:]]
        return {
            "frequency": np.minimum(zipf, 5.5) - 3.6,
            "rarity": np.maximum(3.2 - with_forms, 0),
            "forms": with_forms - zipf,
            "obscurity": np.maximum(size - 20, 0) / 20,
            "unlikely": unlikely * (1 - inflected),
            "plural": inflected * unlikely * plural,
            "past_tense": inflected * unlikely * ~plural,
            "repeats": np.maximum(copies - 1, 0).sum(axis=1),
            "doubles": (letters[:, 1:] == letters[:, :-1]).sum(axis=1),
            "common_letters": (copies > 0) @ (rarity - usual),
            "odd_places": (self.surprise[places, letters] + rarity[letters] - usual).sum(axis=1),
            "usual_pairs": pairs.sum(axis=1) - 0.5 * (len(places) - 1),
            "vowel_first": np.array([word[0] in "aeiou" for word in words]) * self.english,
            "vowel_last": np.array([word[-1] in "aiou" for word in words]) * self.english,
            "y_last": np.array([word[-1] == "y" for word in words]) * self.english,
        }


def _is_current(usage: Usage) -> bool:
    return usage.dictionary_size <= 35 or (usage.zipf >= 2.3 and usage.dictionary_size <= 70)


@cache
def english_vocabulary() -> Vocabulary:
    """What players of the real game know, whichever list the answers come from."""
    words = load_list(HELPER_LIST)
    return Vocabulary(words.answers, words.guesses)
