"""The openers that one person favours, as their other grids give them away.

People keep to a few openers. A word that fits the first row of many of their grids is probably
one of them. This is a Dirichlet process over the usual openers, fitted by soft counts.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_core.human_model.decoding.choosing import opener_shares
from wordle_core.human_model.decoding.lexicon import lexicon
from wordle_core.human_model.vocabulary import Array
from wordle_core.rules.hard_mode import Difficulty

MOST_OPENINGS = 60  # habits change, so older games say little
_NOVELTY = 2.0  # the usual openers count as this many of the person's own games
_ROUNDS = 12


class Opening(NamedTuple):
    """The first row of one game."""

    answer: str
    pattern: str
    word: str = ""  # if it is known


def personal_openers(
    openings: Sequence[Opening], difficulty: Difficulty = Difficulty.NORMAL
) -> Array:
    """Give how often the person opens with each word, from their games, oldest first."""
    usual = _NOVELTY * opener_shares(difficulty)
    games = [words for words in map(_possible_words, openings[-MOST_OPENINGS:]) if len(words)]
    beliefs = [np.zeros(len(words)) for words in games]
    counts = np.zeros(len(usual))
    for _ in range(_ROUNDS):
        # Each game is judged by what the other games say.
        for words, belief in zip(games, beliefs, strict=True):
            counts[words] -= belief
            weights = usual[words] + np.maximum(counts[words], 0)
            belief[:] = weights / weights.sum()
            counts[words] += belief
    shares = usual + np.maximum(counts, 0)
    return np.asarray(shares / shares.sum())


def favourite(openers: Array) -> str | None:
    """Name the word that a person opens with more often than not, if there is one."""
    return lexicon().words[openers.argmax()] if openers.max() > 0.5 else None


@lru_cache(maxsize=2000)
def _possible_words(opening: Opening) -> Array:
    words = lexicon()
    if opening.word in words.numbers:
        return np.array([words.numbers[opening.word]])
    if opening.answer not in words.numbers:
        return np.array([], dtype=np.int64)
    return words.with_colours(opening.pattern, opening.answer)
