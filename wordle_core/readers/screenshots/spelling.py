"""Which word a row of letters is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_core.readers.screenshots.letters import distances
from wordle_core.readers.screenshots.tiles import Ink
from wordle_core.rules.words import WordList

# In the units of letters.distances.
_POOR_LIKENESS, _NO_LIKENESS = 0.13, 0.26
_CLOSE_CALL, _PLAINLY_NEARER = 0.015, 0.06


class SpeltRow(NamedTuple):
    word: str
    problem: str = ""
    places: tuple[int, ...] = ()  # the letters in doubt


def spell(inks: Sequence[Ink | None], words: WordList) -> SpeltRow:
    """The valid word that is most like the ink, unless that plainly spells something else."""
    by_letter = np.minimum([distances(ink, words.alphabet) for ink in inks], _NO_LIKENESS)
    spellings = _as_numbers(words)
    by_word = by_letter[np.arange(words.length), spellings]
    best, *others = np.argsort(by_word.sum(axis=1))[:8]
    word, own = words.guesses[best], by_word[best]

    literal = "".join(words.alphabet[letter] for letter in by_letter.argmin(axis=1))
    if (excess := own.sum() - by_letter.min(axis=1).sum()) > _PLAINLY_NEARER:
        return SpeltRow(literal, f"{literal.upper()} is not a word.", _differences(word, literal))
    # The less a letter is like any that we know, the clearer its lead must be.
    rivals = [
        words.guesses[other]
        for other in others
        if by_word[other].sum() - own.sum()
        < _CLOSE_CALL + 0.5 * own[spellings[other] != spellings[best]].sum()
    ]
    if rival := next(iter(rivals), literal if excess > 2 * _CLOSE_CALL else ""):
        problem = f"{word.upper()} could be {rival.upper()}."
        return SpeltRow(word, problem, _differences(word, rival))
    poor = tuple(np.flatnonzero(own > _POOR_LIKENESS).tolist())
    return SpeltRow(word, f"{word.upper()} is hard to read." if poor else "", poor)


@lru_cache(maxsize=2)
def _as_numbers(words: WordList) -> NDArray[np.uint16]:
    """Each guess as the places of its letters in the alphabet."""
    letters = np.array(words.guesses).view("U1").reshape(-1, words.length)
    return np.searchsorted(list(words.alphabet), letters).astype(np.uint16)


def _differences(word: str, other: str) -> tuple[int, ...]:
    return tuple(place for place, letter in enumerate(word) if letter != other[place])
