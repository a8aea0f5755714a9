"""Which word a row of letters is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_core.readers.screenshots.letters import distances
from wordle_core.readers.screenshots.tiles import Tile, lettered
from wordle_core.rules.words import WordList

Letters = NDArray[np.float64]  # [place, letter]: how unlike that letter the ink is

# In the units of letters.distances.
_POOR_LIKENESS, _NO_LIKENESS = 0.13, 0.26
_CLOSE_CALL, _PLAINLY_NEARER = 0.015, 0.06
_SAME_GAME = 0.75  # the share of letters that two boards of one game are read to have in common


class SpeltRow(NamedTuple):
    word: str
    problem: str = ""
    places: tuple[int, ...] = ()  # the letters in doubt


def letters_of(tiles: Sequence[Tile], words: WordList) -> Letters | None:
    if not lettered(tiles):
        return None
    return np.minimum([distances(tile.ink, words.alphabet) for tile in tiles], _NO_LIKENESS)


def spell_boards(
    boards: Sequence[Sequence[Letters | None]], words: WordList
) -> list[list[SpeltRow]]:
    """The boards of one game share their words, so each word is read from all its copies."""
    alone = [[spell(row, words) for row in board] for board in boards]
    texts = ["".join(row.word.ljust(words.length) for row in board) for board in alone]

    def pooled(text: str, index: int) -> SpeltRow:
        copies = [
            row
            for board, other in zip(boards, texts, strict=True)
            if np.mean([*map(str.__eq__, text, other)]) >= _SAME_GAME
            for row in board[index : index + 1]
            if row is not None
        ]
        return spell(np.mean(copies, axis=0) if copies else None, words)

    return [
        [pooled(text, index) for index in range(len(board))]
        for board, text in zip(boards, texts, strict=True)
    ]


def spell(by_letter: Letters | None, words: WordList) -> SpeltRow:
    """The valid word that is most like the ink, unless that plainly spells something else."""
    if by_letter is None:
        return SpeltRow("")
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
