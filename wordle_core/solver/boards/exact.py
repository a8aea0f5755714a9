"""The best play of a small position of several boards, proven over every guess."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product, takewhile
from math import comb, prod
from typing import NamedTuple

import numpy as np

from wordle_core.rules.certainty import Certainty
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix

Boards = tuple[tuple[int, ...], ...]  # the answers that fit each unsolved board, ascending

_MOST_GAMES = 64  # combinations of answers
_MOST_PAIRS = 64  # of words on one board: each pair takes a bit in `_probes`


class Rating(NamedTuple):
    """What a guess leads to. A game that passes the limit is played on, and counted in full."""

    guess: int
    win: float  # the chance of solving every board within the limit
    guesses: float  # the mean number still to play, this one included
    certainty: Certainty

    @property
    def rank(self) -> tuple[float, float]:
        """Lower is better: winning comes first."""
        return -round(self.win, 9), round(self.guesses, 9)


def is_small(boards: Boards) -> bool:
    """Say whether the position has few enough words to be searched exactly."""
    pairs = sum(comb(len(board), 2) for board in boards)
    return prod(map(len, boards)) <= _MOST_GAMES and pairs <= _MOST_PAIRS


def certain_word(boards: Boards) -> int | None:
    """A board's only word. It has to be played some time, so playing it now is always best."""
    return next((board[0] for board in boards if len(board) == 1), None)


def _chance_to_miss(boards: Boards, word: int) -> float:
    """Return the chance that the word solves none of the boards."""
    return prod(1 - 1 / len(board) for board in boards if word in board)


class ExactSearch:
    """Plays every combination of answers. `left` is always the number of guesses still allowed."""

    def __init__(self, matrix: PatternMatrix) -> None:
        self.matrix = matrix
        self._remembered = lru_cache(maxsize=50_000)(self.best)

    def best(self, boards: Boards, left: int, among: Array | None = None) -> Rating:
        """The best guess. If it must be `among` some, later ones may still be any."""
        if (word := certain_word(boards)) is not None:
            return self.rate(boards, left, word)
        fitting = sorted({word for board in boards for word in board})
        misses = {word: _chance_to_miss(boards, word) for word in fitting}
        # Each different answer takes a guess, and so does a first guess that misses them all.
        different_answers = len(fitting) - sum(misses.values())
        first, *others = sorted(fitting, key=misses.__getitem__)
        best = self.rate(boards, left, first)

        def could_beat_best(miss: float) -> bool:
            ideal = best._replace(win=1, guesses=different_answers + miss)
            return ideal.rank < best.rank

        for guess in takewhile(lambda word: could_beat_best(misses[word]), others):
            best = min(best, self.rate(boards, left, guess), key=lambda rating: rating.rank)
        if could_beat_best(miss=1):
            for guess in self._probes(boards, among):
                best = min(best, self.rate(boards, left, guess), key=lambda rating: rating.rank)
        return best

    def rate(self, boards: Boards, left: int, guess: int) -> Rating:
        """Rate a guess by best play after each way in which it could colour the boards."""
        wins = 0.0
        later_guesses = 0.0
        for outcome in product(*(self._outcomes(board, guess) for board in boards)):
            unsolved = tuple(sorted(filter(None, outcome)))
            if unsolved:
                games = prod(map(len, unsolved))
                then = self._remembered(unsolved, max(left - 1, 0))
                wins += games * then.win
                later_guesses += games * then.guesses
            elif left > 0:
                wins += 1
        all_games = prod(map(len, boards))
        return Rating(guess, wins / all_games, 1 + later_guesses / all_games, Certainty.PROVEN)

    def _outcomes(self, board: tuple[int, ...], guess: int) -> list[tuple[int, ...]]:
        """List the words that each colouring would leave on a board. A win leaves none."""
        left = [tuple(group) for group in self.matrix.split(list(board), guess).values()]
        return [*left, ()] if guess in board else left

    def _probes(self, boards: Boards, among: Array | None) -> Iterator[int]:
        """A guess for each way of splitting the boards that no other guess refines."""
        patterns = self.matrix.patterns
        together = np.zeros(patterns.shape[1], np.uint64)  # a bit for each pair left unsplit
        for one, other in (pair for board in boards for pair in combinations(board, 2)):
            together = together << np.uint64(1) | (patterns[one] == patterns[other])
        guesses = np.arange(len(together)) if among is None else np.flatnonzero(among)
        together = together[guesses]
        splits_nothing = sum(comb(len(board), 2) for board in boards)
        while len(guesses):
            finest = np.bitwise_count(together).argmin()
            if np.bitwise_count(together[finest]) < splits_nothing:
                yield int(guesses[finest])
            others = together & together[finest] != together[finest]
            guesses, together = guesses[others], together[others]
