"""Lends the search kernels their arrays: one shared memo, and scratch space for each thread."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordle_core.solver.aims import NO_LIMIT as NO_LIMIT
from wordle_core.solver.aims import PLAIN, Aim
from wordle_core.solver.exact.stand_in import NeedsKernelsError, StandIn, deadline
from wordle_core.solver.exact.workspace import Scale, fares, new_workspace
from wordle_core.solver.kernels import tasks
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.state import (
    FOCUS,
    IMPOSSIBLE,
    LIST,
    PLAN,
    SOLVE,
    TRY,
    Problem,
    Request,
    Workspace,
)
from wordle_core.solver.lines import Games, Line, first_line, play_openers
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

EVERY_GUESS = 1 << 30
_SIZES_TO_FOCUS = range(16, 1200)  # smaller sets are quick anyway; larger ones drop few guesses
_NEVER = Stop()
_UNBEATEN = np.array([IMPOSSIBLE])  # the leaders of a task that does not change them


class Branch(NamedTuple):
    """A set of answers to solve, heaviest first, and the guesses left for it.

    Its *cost* is its total or, if it has a deadline, the weight of the answers that miss that.
    """

    answers: Array
    left: int
    clues: tuple[int, ...] = ()  # those that bind its guesses
    due: int | None = None  # the deadline, in guesses from here


@dataclass(frozen=True)
class Trial:
    """Guesses for one branch, each with its exact cost or a lower bound."""

    guesses: Array
    costs: Array
    exact: Array

    @classmethod
    def of(cls, guesses: Sequence[int] | Array) -> "Trial":
        count = len(guesses)
        return cls(np.array(guesses, np.int32), np.zeros(count, np.int64), np.zeros(count, bool))

    def part(self, span: slice) -> "Trial":
        return Trial(self.guesses[span], self.costs[span], self.exact[span])

    def chunks(self, largest: int) -> Iterator["Trial"]:
        """Cut this into views that start small, since the first guesses take longest."""
        start = 0
        while start < len(self.guesses):
            end = start + min(2 + start // 2, largest)
            yield self.part(slice(start, end))
            start = end

    def settled(self) -> dict[int, int]:
        guesses, costs = self.guesses[self.exact].tolist(), self.costs[self.exact].tolist()
        return dict(zip(guesses, costs, strict=True))


class Engine:
    """Runs searches, from any thread. What one call proves, later calls recall.

    It takes the weights and the ultra rule from the aim. Any word of the matrix may be guessed,
    but the search chooses among the answers and the first `probes` of the other words.
    """

    def __init__(
        self,
        matrix: PatternMatrix,
        *,
        hard: bool,
        aim: Aim = PLAIN,
        memo_bits: int | None = None,
        probes: int = EVERY_GUESS,
    ) -> None:
        self._columns = min(matrix.answer_count + probes, len(matrix.words))
        self.matrix, self.hard, self.aim = matrix, hard or aim.ultra, aim
        self.scale = Scale.of(matrix, aim)
        self._weighted = bool(self.scale.units.max() > 1)
        self._binding = 2 * NO_LIMIT if aim.ultra else int(hard)
        room = 4 if aim.ultra else 8  # ultra has few positions, and a small memo is quick to clear
        bits = memo_bits or min(max(matrix.answer_count.bit_length() + room, 12), 21)
        self._memo = np.zeros(2 << bits, np.int64)
        count = 2 * (matrix.answer_count + matrix.letter_count * (matrix.length + 1))
        self._hashes = np.random.default_rng(2).integers(-(2**63), 2**63, count)
        self._local = threading.local()
        until = deadline.get()
        self._stand_in = StandIn(matrix, self.scale.units, hard, until) if until else None

    def root(self, max_guesses: int) -> Branch:
        return self.branch_of(first_line(self.matrix, self.aim), max_guesses)

    def lines_after(self, openers: Sequence[str]) -> tuple[list[Line], Games]:
        return play_openers(self.matrix, openers, hard=self.hard, aim=self.aim)

    def branch_of(self, line: Line, max_guesses: int) -> Branch:
        binding = line.clues(self.matrix)[-self._binding :] if self.hard else []
        clues = tuple(guess * self.matrix.pattern_count + pattern for guess, pattern in binding)
        left = min(max_guesses, NO_LIMIT) - len(line.played)
        return Branch(np.array(line.answers, np.int32), max(left, 0), clues)

    def weight_of(self, answers: Sequence[int] | Array) -> int:
        """What these answers weigh, in the units of every cost: see `scale`."""
        return int(self.scale.units[answers].sum())

    def least(self, of: Branch, breadth: int, stop: Stop) -> tuple[int, int]:
        """The least cost, which may be IMPOSSIBLE, and its guess. Meaningless if stopped."""
        choice = Trial.of([-1])
        return self._run(SOLVE, of, choice, breadth, stop), int(choice.guesses[0])

    def plan(self, of: Branch, breadth: int, stop: Stop, *, guess: int = -1) -> list[list[int]]:
        """The guesses for each answer; nothing if stopped, or if no route finishes in time.

        The branch must have no deadline. A `guess` must be one that `trial` has settled.
        """
        if self._run(PLAN, of, Trial.of([guess]), breadth, stop) >= IMPOSSIBLE or stop.stopped:
            return []
        turns = slice(len(of.clues), len(of.clues) + min(of.left, len(of.answers) + 1))
        found, answers = self._workspace().paths[of.answers, turns].tolist(), of.answers.tolist()
        return [path[: path.index(answer) + 1] for answer, path in zip(answers, found, strict=True)]

    def focus(self, on: Branch) -> int:
        """Build this thread's table for `trial` on the branch, and return its number."""
        worthwhile = len(on.answers) in _SIZES_TO_FOCUS
        return self._run(FOCUS, on, Trial.of([]), EVERY_GUESS, _NEVER) if worthwhile else 0

    def rivals(self, of: Branch, limit: int, table: int = 0) -> Trial:
        """The legal guesses that might cost less than the limit, the most promising first.

        A focused table leaves out some that must tie with another.
        """
        room = Trial.of(np.empty(self.matrix.width, np.int32))
        count = self._run(LIST, of, room, EVERY_GUESS, _NEVER, table, np.array([limit]))
        return room.part(slice(count))

    def trial(
        self, of: Branch, trial: Trial, leaders: Array, stop: Stop, table: int, margin: int = 0
    ) -> None:
        """Settle each guess that gets among the `leaders`, the least costs so far.

        A margin of 1 settles ties with them too.
        """
        self._run(TRY, of, trial, EVERY_GUESS, stop, table, leaders, margin)

    def cost_after(
        self, of: Branch, guess: int, breadth: int, stop: Stop, limit: int = IMPOSSIBLE
    ) -> int:
        """The cost of one guess, or a lower bound of at least the limit; 0 if stopped."""
        trial = Trial.of([guess])
        self._run(TRY, of, trial, breadth, stop, 0, np.array([limit]))
        return int(trial.costs[0])

    def _run(
        self,
        task: int,
        of: Branch,
        trial: Trial,
        breadth: int,
        stop: Stop,
        table: int = 0,
        leaders: Array = _UNBEATEN,
        margin: int = 0,
    ) -> int:
        matrix, work, depth = self.matrix, self._workspace(), len(of.clues)
        position = (table, of.answers, of.left, depth)
        request = Request(task, *position, trial.guesses, trial.costs, trial.exact, leaders, margin)
        if self._stand_in:
            if self.aim.ultra or of.due is not None:
                raise NeedsKernelsError
            clue = divmod(of.clues[-1], matrix.pattern_count) if of.clues else None
            return self._stand_in.run(request, clue, work.paths)
        work.trail[:depth] = of.clues
        spare, capped = (None, True) if of.due is None else (of.left - of.due, of.left < NO_LIMIT)
        problem = Problem(
            matrix.cells,
            matrix.width,
            matrix.length,
            matrix.pattern_count,
            self._binding,
            self.scale.units,
            self._weighted,
            fares(spare, capped),
            int(spare is None),
            capped,
            breadth,
            breadth == EVERY_GUESS,
            self._hashes,
            self._memo,
            stop.flag,
        )
        return tasks.run(problem, work, request)

    def _workspace(self) -> Workspace:
        if not hasattr(self._local, "work"):
            self._local.work = new_workspace(self.matrix, self.scale.units, self._columns)
        work: Workspace = self._local.work
        return work
