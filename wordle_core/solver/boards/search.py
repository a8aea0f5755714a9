"""The value of a position of several boards: exact when it is small, and else estimated."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_core.rules.certainty import Certainty
from wordle_core.solver.boards.exact import Boards, ExactSearch, Rating, certain_word, is_small
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.playouts import play_out
from wordle_core.solver.matrix import PatternMatrix


class _Round(NamedTuple):
    """So many of the leading guesses are each played through so many sampled games."""

    guesses: int
    games: int


_ROUNDS = (
    _Round(guesses=48, games=96),
    _Round(guesses=16, games=384),
    _Round(guesses=4, games=1536),
)
_MOST_GAMES = _ROUNDS[-1].games
_PROBES = 24  # words that cannot win, which a sampled game may play besides those that can
_TOO_MANY_TO_COMPARE = 3000  # words, as at the start: the word of most merit is then taken
_WIN_STEP = 0.02  # finer differences in a sampled chance are noise


class BoardSearch:
    """Boards are independent, and the words that fit one are equally likely."""

    def __init__(self, matrix: PatternMatrix) -> None:
        self.matrix = matrix
        self._exact = ExactSearch(matrix)
        self._merits = lru_cache(maxsize=256)(self._board_merits)

    def choose(self, boards: Boards, left: int) -> int:
        """Return the best guess alone, which for a certain word needs no search."""
        word = certain_word(boards)
        return self.best(boards, left).guess if word is None else word

    def best(self, boards: Boards, left: int, among: Array | None = None) -> Rating:
        """The best guess with `left` to play. `among` marks the probes that may be named."""
        if is_small(boards):
            return self._exact.best(boards, left, among)
        if (word := certain_word(boards)) is not None:
            return self.rate(boards, left, word)
        merits = self._summed_merits(boards)
        leaders = _first_leaders(boards, merits, among)
        sample = _Sample(self.matrix, boards, _highest(merits, _PROBES))
        is_crowded = sum(map(len, boards)) > _TOO_MANY_TO_COMPARE
        rounds = (_Round(guesses=1, games=_MOST_GAMES),) if is_crowded else _ROUNDS
        for count, games in rounds:
            ratings = [sample.rate(guess, left, games) for guess in leaders[:count]]
            ratings.sort(key=lambda rating: rating.rank)
            leaders = [rating.guess for rating in ratings]
        return ratings[0]

    def rate(self, boards: Boards, left: int, guess: int) -> Rating:
        """The value of this guess. An estimate uses the same games as `best`."""
        if is_small(boards):
            return self._exact.rate(boards, left, guess)
        probes = _highest(self._summed_merits(boards), _PROBES)
        return _Sample(self.matrix, boards, probes).rate(guess, left, _MOST_GAMES)

    def _summed_merits(self, boards: Boards) -> Array:
        return np.asarray(np.sum([*map(self._merits, boards)], axis=0))

    def _board_merits(self, board: tuple[int, ...]) -> Array:
        """For each guess, its groups for each word, with one more if it could win."""
        merits = self.matrix.parts(np.array(board)).astype(np.float32)
        merits[list(board)] += 1
        return merits / len(board)


def _first_leaders(boards: Boards, merits: Array, among: Array | None) -> list[int]:
    """List the guesses of the first round: half that could win, and half of any kind."""
    half = _ROUNDS[0].guesses // 2
    fitting = np.unique(np.concatenate(boards))
    leaders: list[int] = fitting[_highest(merits[fitting], half)].tolist()
    others = merits.copy() if among is None else merits * among
    others[leaders] = 0
    return leaders + [guess for guess in _highest(others, half).tolist() if others[guess]]


class _Sample:
    """Seeded games from a position, with the few patterns that playing them out needs."""

    def __init__(self, matrix: PatternMatrix, boards: Boards, probes: Array) -> None:
        self._matrix = matrix
        self._answers = np.unique(np.concatenate(boards))  # the kernel numbers them by place here
        guesses = np.concatenate([self._answers, probes])
        self._table = matrix.patterns[np.ix_(self._answers, guesses)].T.astype(np.uint32, order="C")
        self._sizes = np.array([len(board) for board in boards])
        self._words = np.zeros((len(boards), self._sizes.max()), np.uint32)
        self._games = np.empty((_MOST_GAMES, len(boards)), np.uint32)
        dice = np.random.default_rng(0)
        for index, board in enumerate(boards):
            own = np.searchsorted(self._answers, board)
            self._words[index, : len(board)] = own
            # Every word takes its turn before any has a second, which lowers the noise.
            turns = np.tile(own, (len(self._games) // len(board) + 1, 1))
            self._games[:, index] = dice.permuted(turns, axis=1).ravel()[: len(self._games)]

    def rate(self, guess: int, left: int, games: int) -> Rating:
        """Play the first `games` games with this guess, and then by the kernel's quick rule."""
        places = np.flatnonzero(self._answers == guess)
        won, missed = play_out(
            table=self._table,
            start=self._words,
            start_sizes=self._sizes,
            games=self._games[:games],
            first=int(places[0]) if len(places) else -1,
            first_patterns=self._matrix.patterns[self._answers, guess].astype(np.uint32),
            left=left,
            words=self._words.copy(),
            sizes=self._sizes.copy(),
            seen=np.zeros(self._matrix.pattern_count + 1, np.int64),
        )
        win = round(won / games / _WIN_STEP) * _WIN_STEP
        return Rating(guess, win, len(self._sizes) + missed / games, Certainty.ESTIMATE)


def _highest(scores: Array, count: int) -> Array:
    """The places of the highest scores, best first. Ties go to the earlier."""
    least = np.partition(scores, -count)[-count] if count < len(scores) else -np.inf
    places = np.flatnonzero(scores >= least)
    return places[np.argsort(-scores[places], kind="stable")[:count]]
