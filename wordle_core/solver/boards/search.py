"""The value of a position of several boards: exact when it is small, and else estimated."""

from functools import lru_cache

import numpy as np

from wordle_core.rules.certainty import Certainty
from wordle_core.solver.boards.exact import Boards, ExactSearch, Rating, certain_word, is_small
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.playouts import play_out
from wordle_core.solver.matrix import PatternMatrix

# Each round plays this many of the leading guesses through this many games.
_ROUNDS = ((48, 96), (16, 384), (4, 1536))
_PROBES = 24
_TOO_MANY_TO_COMPARE = 3000  # words, as at the start: the word of most merit is then taken
_WIN_STEP = 0.02  # finer differences in a sampled chance are noise


class BoardSearch:
    """Boards are independent, and the words that fit one are equally likely."""

    def __init__(self, matrix: PatternMatrix) -> None:
        self.matrix = matrix
        self._exact = ExactSearch(matrix)
        self._merits = lru_cache(maxsize=256)(self._board_merits)

    def choose(self, boards: Boards, left: int) -> int:
        word = certain_word(boards)
        return self.best(boards, left).guess if word is None else word

    def best(self, boards: Boards, left: int, among: Array | None = None) -> Rating:
        """The best guess with `left` to play. `among` marks the probes that may be named."""
        if is_small(boards):
            return self._exact.best(boards, left, among)
        if (word := certain_word(boards)) is not None:
            return self.rate(boards, left, word)
        merits = np.sum([*map(self._merits, boards)], axis=0)
        half, fitting = _ROUNDS[0][0] // 2, np.unique(np.concatenate(boards))
        leaders = fitting[_highest(merits[fitting], half)].tolist()
        probes = merits.copy() if among is None else merits * among
        probes[leaders] = 0
        leaders += [guess for guess in _highest(probes, half).tolist() if probes[guess]]
        sample = _Sample(self.matrix, boards, _highest(merits, _PROBES))
        crowded = sum(map(len, boards)) > _TOO_MANY_TO_COMPARE
        for count, games in [(1, _ROUNDS[-1][1])] if crowded else _ROUNDS:
            ratings = [sample.rate(guess, left, games) for guess in leaders[:count]]
            ratings.sort(key=lambda rating: rating.rank)
            leaders = [rating.guess for rating in ratings]
        return ratings[0]

    def rate(self, boards: Boards, left: int, guess: int) -> Rating:
        """The value of this guess. An estimate uses the same games as `best`."""
        if is_small(boards):
            return self._exact.rate(boards, left, guess)
        probes = _highest(np.sum([*map(self._merits, boards)], axis=0), _PROBES)
        return _Sample(self.matrix, boards, probes).rate(guess, left, _ROUNDS[-1][1])

    def _board_merits(self, board: tuple[int, ...]) -> Array:
        """For each guess, its buckets for each word, with one more if it could win."""
        merits = self.matrix.parts(np.array(board)).astype(np.float32)
        merits[list(board)] += 1
        return merits / len(board)


class _Sample:
    """Seeded games from a position, with the few patterns that playing them out needs."""

    def __init__(self, matrix: PatternMatrix, boards: Boards, probes: Array) -> None:
        self._matrix, self._answers = matrix, np.unique(np.concatenate(boards))
        guesses = np.concatenate([self._answers, probes])
        self._table = matrix.patterns[np.ix_(self._answers, guesses)].T.astype(np.uint32, order="C")
        self._sizes = np.array([len(board) for board in boards])
        self._words = np.zeros((len(boards), self._sizes.max()), np.uint32)
        self._games = np.empty((_ROUNDS[-1][1], len(boards)), np.uint32)
        dice = np.random.default_rng(0)
        for index, board in enumerate(boards):
            own = self._words[index, : len(board)] = np.searchsorted(self._answers, board)
            # Every word takes its turn before any has a second, which lowers the noise.
            turns = np.tile(own, (len(self._games) // len(board) + 1, 1))
            self._games[:, index] = dice.permuted(turns, axis=1).ravel()[: len(self._games)]

    def rate(self, guess: int, left: int, games: int) -> Rating:
        number = next(iter(np.flatnonzero(self._answers == guess)), -1)
        patterns = self._matrix.patterns[self._answers, guess].astype(np.uint32)
        position = self._table, self._words, self._sizes, self._games[:games]
        seen = np.zeros(self._matrix.pattern_count + 1, np.int64)
        scratch = self._words.copy(), self._sizes.copy(), seen
        won, missed = play_out(*position, int(number), patterns, left, *scratch)
        win = round(won / games / _WIN_STEP) * _WIN_STEP
        return Rating(guess, win, len(self._sizes) + missed / games, Certainty.ESTIMATE)


def _highest(scores: Array, count: int) -> Array:
    """The places of the highest scores, best first. Ties go to the earlier."""
    least = np.partition(scores, -count)[-count] if count < len(scores) else -np.inf
    places = np.flatnonzero(scores >= least)
    return places[np.argsort(-scores[places], kind="stable")[:count]]
