"""Every valid guess of the NYT's game, as arrays: its spelling, and how readily people play it.

A word's spelling is a row of yes-or-no *facts*, such as "R is second" or "has two Es". Guessing
a word tests its facts against the answer, so a player's clues are simply the facts tested so far.
"""

from functools import cache

import numpy as np

from wordle_core.human_model.parameters import Population
from wordle_core.human_model.traits import word_traits
from wordle_core.human_model.vocabulary import Array, english_vocabulary
from wordle_core.rules.feedback import GREEN, GREY, score

LENGTH = 5
LETTERS = 26
MOST_COPIES = 3  # of one letter in a word
# Where each kind of fact lies in a word's row.
PLACES = slice(0, LENGTH * LETTERS)
COPIES = slice(PLACES.stop, PLACES.stop + MOST_COPIES * LETTERS)
FIRST_LETTER = slice(0, LETTERS)
HAS_LETTER = slice(COPIES.start, COPIES.start + LETTERS)


class Lexicon:
    """The words that most people know come first, and the rarer valid guesses after them."""

    def __init__(self) -> None:
        self._vocabulary = english_vocabulary()
        familiar = self._vocabulary.words
        self.words = [*familiar, *sorted(self._vocabulary.valid.difference(familiar))]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.is_familiar = np.arange(len(self.words)) < len(familiar)
        self.letters = self._vocabulary.spell(self.words)  # [word, place]
        self.traits = word_traits(self._vocabulary, self.words)

        in_place = self.letters[:, :, None] == np.arange(LETTERS)
        self._copies = in_place.sum(axis=1, dtype=np.uint8)
        at_least = [self._copies > fewer for fewer in range(MOST_COPIES)]
        self.facts: Array = np.hstack([in_place.reshape(len(self.words), -1), *at_least])

    def with_colours(self, pattern: str, answer: str) -> Array:
        """Return the numbers of the words that get these colours against the answer."""
        wanted = self.numbers[answer]
        marks = np.array(list(pattern))
        # Two quick tests leave few words for the scorer.
        same_greens = ((self.letters == self.letters[wanted]) == (marks == GREEN)).all(axis=1)
        near = np.flatnonzero(same_greens)
        shared_letters = np.minimum(self._copies[near], self._copies[wanted]).sum(axis=1)
        near = near[shared_letters == (marks != GREY).sum()]
        found = [number for number in near.tolist() if score(self.words[number], answer) == pattern]
        return np.array(found, dtype=np.int64)

    def weighed(self, tastes: dict[str, float]) -> Array:
        """Add up each word's traits, each times what `tastes` says that it is worth."""
        known = tastes.keys() & self.traits.keys()
        return np.asarray(sum(tastes[name] * self.traits[name] for name in sorted(known)))

    def appeal(self, population: Population) -> Array:
        """Give the log of how readily each word comes to the minds of these players."""
        liking = [population.letters.get(chr(letter), 0) for letter in self._vocabulary.alphabet]
        appeal: Array = self.weighed(population.appeal) + self.facts[:, HAS_LETTER] @ liking
        return appeal

    def shares_of(self, shares: dict[str, float]) -> Array:
        """Spread figures for a few words over the whole lexicon, with 0 for the others."""
        return np.array([shares.get(word, 0.0) for word in self.words])


@cache
def lexicon() -> Lexicon:
    return Lexicon()
