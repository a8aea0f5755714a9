"""Seeded games of several boards, played by a strategy."""

import random
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from wordle_core.errors import InputError, quoted
from wordle_core.rules.game import guess_limit
from wordle_core.rules.words import WordList
from wordle_core.solver.boards.exact import Boards, certain_word
from wordle_core.solver.boards.search import BoardSearch
from wordle_core.solver.heuristics import ENTROPY_UNIT, size_times_bits
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

Strategy = Callable[[Boards, int], int]  # from the boards and the guesses left to a guess

MAX_GAMES = 100_000


class PlayedGame(NamedTuple):
    answers: tuple[str, ...]
    guesses: tuple[str, ...]  # played on past the limit, until every board is solved

    @property
    def lost(self) -> bool:
        return len(self.guesses) > guess_limit(len(self.answers))


def summed_entropy(matrix: PatternMatrix) -> Strategy:
    """Doddle's rule: a certain word, or else the most bits plus chances of solving a board."""
    every = np.arange(len(matrix.words))

    @lru_cache(maxsize=256)
    def gains(board: tuple[int, ...]) -> Array:
        costs, _ = matrix.group_costs(np.array(board), every, size_times_bits(matrix.answer_count))
        return np.asarray((np.isin(every, board) - costs / ENTROPY_UNIT) / len(board))

    def choose(boards: Boards, _left: int) -> int:
        if (word := certain_word(boards)) is not None:
            return word
        total = np.sum([*map(gains, boards)], axis=0)
        tied: list[int] = np.flatnonzero(total > total.max() - 1e-9).tolist()
        fitting = set(tied).intersection(word for board in boards for word in board)
        return min(fitting or tied, key=matrix.words.__getitem__)

    return choose


STRATEGIES: dict[str, Callable[[PatternMatrix], Strategy]] = {
    "lookahead": lambda matrix: BoardSearch(matrix).choose,
    "entropy": summed_entropy,
}


def seeded_answers(words: WordList, boards: int, games: int, seed: int) -> list[tuple[str, ...]]:
    """Different answers for each game's boards. More games begin with the same ones."""
    if len(words.answers) < boards:
        raise InputError(f"{boards} boards need {boards} answers, and this list has fewer.")
    if not 1 <= games <= MAX_GAMES:
        raise InputError(f"Play from 1 to {MAX_GAMES:,} games.")
    dice = random.Random(seed)
    return [tuple(dice.sample(words.answers, boards)) for _ in range(games)]


def play_games(
    matrix: PatternMatrix,
    games: Sequence[tuple[str, ...]],
    strategy: str,
    openers: Sequence[str],
    stop: Stop,
) -> list[PlayedGame]:
    """Play the openers whatever they show, and then follow the strategy."""
    if strategy not in STRATEGIES:
        raise InputError(
            f"On several boards, play {' or '.join(STRATEGIES)}, not {quoted(strategy)}."
        )
    choose = lru_cache(maxsize=4096)(STRATEGIES[strategy](matrix))
    number = cache(matrix.number)
    fixed = [number(opener) for opener in openers]
    played: list[PlayedGame] = []
    for answers in games:
        stop.check()
        stop.progress = len(played) / len(games)
        guesses = _play(matrix, [number(answer) for answer in answers], fixed, choose)
        played.append(PlayedGame(answers, tuple(matrix.words[guess] for guess in guesses)))
    return played


def _play(
    matrix: PatternMatrix, answers: list[int], openers: list[int], choose: Strategy
) -> list[int]:
    """Return the guesses of one game, played on until every board is solved."""
    limit = guess_limit(len(answers))
    unsolved = {answer: matrix.all_answers() for answer in answers}  # with the words that fit
    guesses: list[int] = []
    while unsolved:
        if len(guesses) < len(openers):
            guess = openers[len(guesses)]
        else:
            boards = tuple(tuple(board.tolist()) for board in unsolved.values())
            guess = choose(boards, max(limit - len(guesses), 0))
        guesses.append(guess)
        shown = matrix.patterns[:, guess]
        unsolved = {
            answer: board[shown[board] == shown[answer]]
            for answer, board in unsolved.items()
            if answer != guess
        }
    return guesses
