"""The search for a total in NumPy, for small sets, until the kernels have been compiled.

Compiling takes many seconds, and most of a review's positions take milliseconds even here.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import numpy as np

from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.state import FOCUS, IMPOSSIBLE, LIST, PLAN, TRY, Request
from wordle_core.solver.matrix import PatternMatrix

_MOST_ANSWERS = 100

Clue = tuple[int, int] | None  # in hard mode, the latest guess and its pattern
deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class NeedsKernelsError(Exception):
    """The work is too much for the stand-in."""


@contextmanager
def standing_in(seconds: float) -> Iterator[None]:
    """Engines that are made meanwhile compile nothing, and give up after this much CPU time."""
    token = deadline.set(time.process_time() + seconds)
    try:
        yield
    finally:
        deadline.reset(token)


class StandIn:
    """Does the kernels' tasks. As there, a set lists its answers heaviest first."""

    def __init__(self, matrix: PatternMatrix, weights: Array, hard: bool, until: float) -> None:
        self._matrix, self._hard, self._until = matrix, hard, until
        self._weights: list[int] = weights.tolist()
        self._known: dict[tuple[object, ...], tuple[int, int]] = {}

    def run(self, request: Request, clue: Clue, paths: Array) -> int:
        """As kernels.tasks.run, but always over every guess."""
        answers, left, leaders = request.members.tolist(), request.left, request.leaders
        if request.task == FOCUS:
            return 0
        if request.task == LIST:
            guesses, floors = self._rivals(answers, clue, leaders[-1])
            request.guesses[: len(guesses)], request.costs[: len(guesses)] = guesses, floors
            return len(guesses)
        if request.task == TRY:
            for index, guess in enumerate(request.guesses.tolist()):
                limit = min(leaders.item(-1) + request.margin, IMPOSSIBLE)
                if request.costs[index] >= limit:
                    break
                total = self._total_after(answers, guess, left, limit)
                request.costs[index], request.exact[index] = total, total < limit
                if total < leaders[-1]:
                    leaders[-1] = total
                    leaders.sort()
            return 0
        total, guess = 0, request.guesses.item(0)
        if guess < 0:
            total, guess = self._least(answers, left, clue)
            request.guesses[0] = guess
        if request.task == PLAN and total < IMPOSSIBLE:
            self._trace(answers, guess, left, paths[:, request.depth :])
        return total

    def _least(self, answers: list[int], left: int, clue: Clue) -> tuple[int, int]:
        size = len(answers)
        if size <= 2 or left < 2:
            return (self._floor(answers) if size <= left else IMPOSSIBLE), answers[0]
        key = (*answers, min(left, size), clue)
        if key not in self._known:
            best = IMPOSSIBLE, answers[0]
            for guess, floor in zip(*self._rivals(answers, clue, IMPOSSIBLE), strict=True):
                if floor >= best[0]:
                    break
                if (total := self._total_after(answers, int(guess), left, best[0])) < best[0]:
                    best = total, int(guess)
            self._known[key] = best
        return self._known[key]

    def _total_after(self, answers: list[int], guess: int, left: int, limit: int) -> int:
        """Exact if it is below the limit."""
        if time.process_time() > self._until:
            raise NeedsKernelsError
        buckets = self._matrix.split(answers, guess)
        total = self._weight(answers) + sum(map(self._floor, buckets.values()))
        for pattern, inside in buckets.items():
            if total < limit:
                least, _ = self._least(inside, left - 1, (guess, pattern) if self._hard else None)
                total += least - self._floor(inside)
        return min(total, IMPOSSIBLE)

    def _weight(self, answers: list[int]) -> int:
        return sum(map(self._weights.__getitem__, answers))

    def _floor(self, answers: list[int]) -> int:
        """The total if the heaviest is found in one guess, and all others in two."""
        return 2 * self._weight(answers) - self._weights[answers[0]]

    def _rivals(self, answers: list[int], clue: Clue, limit: int) -> tuple[Array, Array]:
        """The guesses whose floor, three times the weight less the merit, is below the limit."""
        if len(answers) > _MOST_ANSWERS:
            raise NeedsKernelsError
        rows, merits = self._matrix.patterns[answers], np.zeros(len(self._matrix.words), np.int64)
        merits[answers] = weights = [self._weights[answer] for answer in answers]
        for index, row in enumerate(rows):
            merits += weights[index] * (rows[:index] != row).all(axis=0)
        if clue:
            merits *= self._matrix.legal_after(*clue)
        guesses = np.flatnonzero(merits > max(3 * sum(weights) - int(limit), weights[0]))
        guesses = guesses[np.argsort(-merits[guesses], kind="stable")]
        return guesses, 3 * sum(weights) - merits[guesses]

    def _trace(self, answers: list[int], guess: int, left: int, paths: Array) -> None:
        paths[answers, 0] = guess
        for pattern, inside in self._matrix.split(answers, guess).items():
            _, reply = self._least(inside, left - 1, (guess, pattern) if self._hard else None)
            self._trace(inside, reply, left - 1, paths[:, 1:])
