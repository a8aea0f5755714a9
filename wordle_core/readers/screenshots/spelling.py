"""Which word a row of letters is."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_core.readers.screenshots.letters import distances
from wordle_core.readers.screenshots.tiles import Tile
from wordle_core.rules.words import WordList

Letters = NDArray[np.float64]  # [place, letter]: how unlike that letter the ink is
LetterRows = Sequence[Letters | None]  # None for a row that shows no letters

# In the units of letters.distances.
_CLOSE_CALL = 0.015
_PLAINLY_NEARER = 0.06
_POOR_LIKENESS = 0.13
_OTHER_SHAPE = 0.2
_NO_LIKENESS = 0.26
_NO_INK = 0.27

_COVERED_WEIGHT = 0.25  # how much a partly covered letter counts
_SAME_GAME = 0.75  # the share of letters that two boards of one game are read to have in common
_MOST_RIVALS = 7


class SpeltRow(NamedTuple):
    word: str
    problem: str = ""  # why the word is in doubt
    places: tuple[int, ...] = ()  # the letters in doubt

    @property
    def is_sure(self) -> bool:
        return bool(self.word) and not self.problem


def letters_of(tiles: Sequence[Tile], words: WordList) -> Letters | None:
    """Compare each tile's ink with each letter. Return None if no tile has any."""
    if all(tile.ink is None for tile in tiles):
        return None
    letters = np.minimum([distances(tile.ink, words.alphabet) for tile in tiles], _NO_LIKENESS)
    for place, tile in enumerate(tiles):
        if tile.ink is None:
            letters[place] = _NO_INK
        elif tile.covered:
            likeness = _NO_LIKENESS - letters[place]
            letters[place] = _NO_LIKENESS - _COVERED_WEIGHT * likeness
    return letters


def shows_letter(letters: Letters | None, place: int, letter: str, words: WordList) -> bool:
    """Say whether the ink in this place could be this letter."""
    return letters is not None and letters[place, words.alphabet.index(letter)] < _OTHER_SHAPE


def same_guesses(board: LetterRows, other: LetterRows) -> bool:
    """Say whether two boards start with the same words, going by the letters clear on both."""
    pairs = [
        (mine, theirs)
        for mine, theirs in zip(board, other, strict=False)
        if mine is not None and theirs is not None
    ]
    if not pairs:
        return False
    mine, theirs = np.array(pairs).swapaxes(0, 1)
    agree = mine.argmin(axis=-1) == theirs.argmin(axis=-1)
    clear = _is_clear(mine) & _is_clear(theirs)
    enough_are_clear = clear.sum() >= 2
    return bool(np.mean(agree[clear] if enough_are_clear else agree) >= _SAME_GAME)


def spell_boards(boards: Sequence[LetterRows], words: WordList) -> list[list[SpeltRow]]:
    """Spell each board. The boards of one game share their words, so all copies are read."""
    spelt = []
    for board in boards:
        same_game = [other for other in boards if other is board or same_guesses(board, other)]
        spelt.append([spell(_pooled(same_game, turn), words) for turn in range(len(board))])
    return spelt


def spell(letters: Letters | None, words: WordList) -> SpeltRow:
    """Return the valid word that is most like the ink, unless that plainly spells another."""
    if letters is None or _blank_places(letters) > words.length / 2:
        return SpeltRow("")
    spellings = _as_numbers(words)
    by_word = letters[np.arange(words.length), spellings]  # [word, place]
    totals = by_word.sum(axis=1)
    best, *runners_up = np.argsort(totals)[: 1 + _MOST_RIVALS]
    word = words.guesses[best]

    literal = "".join(words.alphabet[letter] for letter in letters.argmin(axis=1))
    behind_literal = totals[best] - letters.min(axis=1).sum()
    if behind_literal > _PLAINLY_NEARER:
        return SpeltRow(literal, f"{literal.upper()} is not a word.", _differences(word, literal))

    def is_close(other: int) -> bool:
        # The less a letter is like any that we know, the clearer its lead must be.
        unlikeness = by_word[best][spellings[other] != spellings[best]].sum()
        return bool(totals[other] - totals[best] < _CLOSE_CALL + 0.5 * unlikeness)

    rivals = [words.guesses[other] for other in runners_up if is_close(other)]
    if behind_literal > 2 * _CLOSE_CALL:
        rivals.append(literal)
    if rivals:
        problem = f"{word.upper()} could be {rivals[0].upper()}."
        return SpeltRow(word, problem, _differences(word, rivals[0]))
    poor = tuple(np.flatnonzero(by_word[best] > _POOR_LIKENESS).tolist())
    return SpeltRow(word, f"{word.upper()} is hard to read." if poor else "", poor)


def _pooled(boards: Sequence[LetterRows], turn: int) -> Letters | None:
    """Average the copies of one turn's row. Where a letter is clear on some, only they count."""
    rows = [board[turn] for board in boards if turn < len(board)]
    copies = np.array([row for row in rows if row is not None])  # [copy, place, letter]
    if len(copies) == 0:
        return None
    clear = _is_clear(copies)
    counts = (clear | ~clear.any(axis=0))[..., np.newaxis]
    pooled: Letters = (copies * counts).sum(axis=0) / counts.sum(axis=0)
    return pooled


def _is_clear(letters: Letters) -> NDArray[np.bool_]:
    """Say of each place whether its ink is much like some letter."""
    clear: NDArray[np.bool_] = letters.min(axis=-1) < _POOR_LIKENESS
    return clear


def _blank_places(letters: Letters) -> int:
    return int(np.isclose(letters.min(axis=1), _NO_INK).sum())


@lru_cache(maxsize=2)
def _as_numbers(words: WordList) -> NDArray[np.uint16]:
    """Return each guess as the places of its letters in the alphabet."""
    letters = np.array(words.guesses).view("U1").reshape(-1, words.length)
    return np.searchsorted(list(words.alphabet), letters).astype(np.uint16)


def _differences(word: str, other: str) -> tuple[int, ...]:
    return tuple(place for place, letter in enumerate(word) if letter != other[place])
