"""Lends the search kernels their arrays: one shared memo, and scratch space for each thread."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordle_core.solver.aims import NO_LIMIT as NO_LIMIT
from wordle_core.solver.kernels import branch
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.focus import focus
from wordle_core.solver.kernels.lanes import LANES
from wordle_core.solver.kernels.shortlist import shortlist
from wordle_core.solver.kernels.state import IMPOSSIBLE, NO_CLUE, Problem, Workspace
from wordle_core.solver.lines import Line
from wordle_core.solver.matrix import PatternMatrix, aligned
from wordle_core.solver.stopping import Stop

EVERY_GUESS = 1 << 30
_TABLES = 6
_SIZES_TO_FOCUS = range(16, 1200)  # smaller sets are quick anyway; larger ones drop few guesses
_ARENA_CELLS = 48 << 20  # reserved, but only the part in use takes memory


class Branch(NamedTuple):
    """A set of answers to solve, the guesses left for it, and the clue that led to it."""

    answers: Array
    left: int
    clue: int = NO_CLUE


@dataclass(frozen=True)
class Trial:
    """Guesses for one branch, each with its exact total or a lower bound."""

    guesses: Array
    totals: Array
    exact: Array

    def chunks(self, largest: int) -> Iterator["Trial"]:
        """Views that start small, since the first guesses take longest."""
        start = 0
        while start < len(self.guesses):
            part = slice(start, start + min(2 + start // 2, largest))
            yield Trial(self.guesses[part], self.totals[part], self.exact[part])
            start = part.stop

    def settled(self) -> dict[int, int]:
        guesses, totals = self.guesses[self.exact].tolist(), self.totals[self.exact].tolist()
        return dict(zip(guesses, totals, strict=True))


class Engine:
    """Safe to share between threads. What one call proves, later calls recall."""

    def __init__(self, matrix: PatternMatrix, *, hard: bool, memo_bits: int | None = None) -> None:
        self.matrix, self.hard = matrix, hard
        bits = memo_bits or min(max(matrix.answer_count.bit_length() + 8, 12), 21)
        self._memo = np.zeros(2 << bits, np.int64)
        count = 2 * (matrix.answer_count + matrix.letter_count * (matrix.length + 1))
        self._hashes = np.random.default_rng(0).integers(-(2**63), 2**63, count)
        self._local = threading.local()

    def root(self, max_guesses: int) -> Branch:
        return Branch(self.matrix.all_answers(), min(max_guesses, NO_LIMIT))

    def branch_of(self, line: Line, max_guesses: int) -> Branch:
        clue = NO_CLUE
        if self.hard and line.played:
            clue = line.played[-1] * self.matrix.pattern_count + line.pattern
        return Branch(np.array(line.answers, np.int32), max_guesses - len(line.played), clue)

    def plan(self, of: Branch, breadth: int, stop: Stop, *, guess: int = -1) -> list[list[int]]:
        """The guesses for each answer; nothing if stopped, or if no route finishes in time.

        A `guess` must be one that `trial` has settled.
        """
        problem, work = self._problem(breadth, stop), self._workspace()
        paths: Array = self._local.paths
        total = branch.plan(problem, work, *of, guess, paths)
        if total >= IMPOSSIBLE or stop.stopped:
            return []
        found = paths[of.answers, : min(of.left, len(of.answers) + 1)].tolist()
        answers = of.answers.tolist()
        return [path[: path.index(answer) + 1] for answer, path in zip(answers, found, strict=True)]

    def focus(self, on: Branch) -> None:
        """Ready this thread for `trial` on the branch."""
        problem, work = self._problem(EVERY_GUESS, Stop()), self._workspace()
        worthwhile = len(on.answers) in _SIZES_TO_FOCUS
        self._local.table = focus(problem, work, 0, on.answers, on.clue, 0) if worthwhile else 0

    def rivals(self, of: Branch, limit: int, *, distinct: bool) -> Trial:
        """Focus on the branch, and list the legal guesses that might total less than the limit.

        The most promising come first. `distinct` leaves out some that must tie with another.
        """
        self.focus(of)
        problem, work, size = self._problem(EVERY_GUESS, Stop()), self._workspace(), len(of.answers)
        table, beat = self._local.table if distinct else 0, 3 * size - int(limit)
        count = shortlist(problem, work, table, of.answers, of.clue, beat, EVERY_GUESS, size + 1, 0)
        guesses = work.guess_at[table, work.choices[0, :count]]
        floors = 3 * size - work.merits[0, :count].astype(np.int64)
        return Trial(guesses, floors, np.zeros(count, np.bool_))

    def trial(self, of: Branch, trial: Trial, leaders: Array, stop: Stop, margin: int = 0) -> None:
        """Settle each guess that gets among the `leaders`, the least totals so far.

        A margin of 1 settles ties with them too.
        """
        problem, work = self._problem(EVERY_GUESS, stop), self._workspace()
        where = (self._local.table, of.answers, of.left)
        branch.try_guesses(
            problem, work, *where, trial.guesses, leaders, margin, trial.totals, trial.exact
        )

    def total_after(
        self, of: Branch, guess: int, breadth: int, stop: Stop, limit: int = IMPOSSIBLE
    ) -> int:
        """The total of one guess, or a lower bound of at least the limit; 0 if stopped."""
        problem, work = self._problem(breadth, stop), self._workspace()
        guesses, leaders = np.array([guess], np.int32), np.array([limit], np.int64)
        totals, exact = np.zeros(1, np.int64), np.zeros(1, np.bool_)
        branch.try_guesses(
            problem, work, 0, of.answers, of.left, guesses, leaders, 0, totals, exact
        )
        return int(totals[0])

    def _problem(self, breadth: int, stop: Stop) -> Problem:
        matrix = self.matrix
        return Problem(
            matrix.cells,
            matrix.width,
            matrix.length,
            matrix.pattern_count,
            self.hard,
            breadth,
            breadth == EVERY_GUESS,
            self._hashes,
            self._memo,
            stop.flag,
        )

    def _workspace(self) -> Workspace:
        if not hasattr(self._local, "work"):
            self._local.work = _new_workspace(self.matrix)
            self._local.paths = np.empty((self.matrix.answer_count, NO_LIMIT), np.int32)
        work: Workspace = self._local.work
        return work


def _new_workspace(matrix: PatternMatrix) -> Workspace:
    answers, width, cell = matrix.answer_count, matrix.width, matrix.cells.dtype
    depths = min(answers + 1, NO_LIMIT) + 2
    work = Workspace(
        members=np.empty((depths, answers), np.int32),
        buckets=np.empty((depths, min(answers, matrix.pattern_count) + 1, 5), np.int64),
        choices=np.empty((depths, width), np.int32),
        merits=np.empty((depths, width), np.int32),
        shape=np.zeros((_TABLES, 4), np.int64),
        guess_at=np.empty((_TABLES, width), np.int32),
        column_of=np.empty((_TABLES, width), np.int32),
        row_of=np.empty((_TABLES, answers), np.int64),
        ceiling=np.empty((_TABLES, width // LANES), np.int64),
        arena=aligned(min(_ARENA_CELLS // cell.itemsize, 3 * len(matrix.cells)), cell),
        rows=np.empty(answers, np.int64),
        bonus=np.zeros(width // LANES, np.int64),
        counts=np.empty(LANES, cell),
        seen=matrix.seen_scratch(),
        found=np.empty(width, np.int64),
        tally=np.empty(answers + 2, np.int64),
        codes=np.empty(answers, np.uint32),
        slots=np.zeros(matrix.pattern_count, np.uint32),
        prints=np.empty(width, np.int64),
        printed=np.empty(2 << width.bit_length(), np.int64),
        demands=np.empty((matrix.length, 3), np.int64),
    )
    work.shape[0, :2] = len(matrix.words), width
    work.guess_at[0] = work.column_of[0] = np.arange(width)
    work.row_of[0] = matrix.row_offsets(matrix.all_answers())
    work.ceiling[0] = min(answers, matrix.pattern_count) + 1
    return work
