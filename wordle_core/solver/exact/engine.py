"""Lends the search kernels their arrays: one shared memo, and scratch space for each thread."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_core.memory import working_memory
from wordle_core.rules.aims import NO_LIMIT as NO_LIMIT
from wordle_core.rules.aims import PLAIN, Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.exact.workspace import (
    Scale,
    arena_bytes,
    new_workspace,
    prices_of_a_total,
    prices_of_misses,
)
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
from wordle_core.solver.matrix import PatternMatrix, matrix_for
from wordle_core.solver.stopping import Stop

EVERY_GUESS = 1 << 30  # the breadth of a proof; an estimate tries only a few guesses at each turn
NO_GUESS = -1
FULL_TABLE = 0  # the whole matrix, where a focused table has the columns that matter to one branch
_FEWEST_TO_FOCUS = 16  # a smaller set is quick anyway
_BINDING_CLUES = {Difficulty.NORMAL: 0, Difficulty.HARD: 1, Difficulty.ULTRA: 2 * NO_LIMIT}
_MOST_GUESSES_IN_A_CHUNK = 200
_MOST_GRAINS = 10_000  # see Problem.grain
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
    exact: Array  # for each cost, whether it is more than a bound

    @classmethod
    def of(cls, guesses: Sequence[int] | Array) -> "Trial":
        return cls(
            guesses=np.array(guesses, np.int32),
            costs=np.zeros(len(guesses), np.int64),
            exact=np.zeros(len(guesses), bool),
        )

    def part(self, span: slice) -> "Trial":
        return Trial(self.guesses[span], self.costs[span], self.exact[span])

    def chunks(self) -> Iterator["Trial"]:
        """Cut this into views that start small, since the first guesses take longest."""
        start = 0
        while start < len(self.guesses):
            end = start + min(2 + start // 2, _MOST_GUESSES_IN_A_CHUNK)
            yield self.part(slice(start, end))
            start = end

    def settled(self) -> dict[int, int]:
        """Return each cost that is exact, by its guess."""
        guesses = self.guesses[self.exact].tolist()
        costs = self.costs[self.exact].tolist()
        return dict(zip(guesses, costs, strict=True))


@lru_cache(maxsize=64)
def _random_hashes(count: int) -> Array:
    """Draw the numbers that positions are hashed with. Engines share them, and only read them."""
    return np.random.default_rng(2).integers(-(2**63), 2**63, count)


class Engine:
    """Runs searches, from any thread. What one call proves, later calls recall.

    Any word of the matrix may be guessed, but the search chooses among the answers and the first
    `probes` of the other words. A `firm_limit` is a guess limit that the user asked for: it is kept
    even where the aim would win more games early by passing it. A ranking of guesses that takes
    long is shared among `threads`.
    """

    def __init__(
        self,
        matrix: PatternMatrix,
        difficulty: Difficulty = Difficulty.NORMAL,
        *,
        aim: Aim = PLAIN,
        firm_limit: bool = False,
        memo_bits: int | None = None,
        probes: int = EVERY_GUESS,
        threads: int = 1,
    ) -> None:
        self.matrix = matrix
        self.difficulty = difficulty
        self.aim = aim
        self.firm_limit = firm_limit
        self.threads = threads
        self.scale = Scale.of(matrix, aim)
        self._columns = min(matrix.answer_count + probes, len(matrix.words))
        self._weighted = bool(self.scale.units.max() > 1)
        self._grain = int(self.scale.units.sum()) // _MOST_GRAINS + 1 if self._weighted else 1
        self._grains = (-(-self.scale.units // self._grain)).astype(np.uint16)
        self._memo = np.zeros(2 << (memo_bits or self._usual_memo_bits()), np.int64)
        working_memory.claim(self, self._memo.nbytes + arena_bytes(matrix))  # untouched so far
        hash_count = 2 * (matrix.answer_count + matrix.letter_count * (matrix.length + 1))
        self._hashes = _random_hashes(hash_count)
        self._local = threading.local()

    @classmethod
    def under(
        cls,
        conditions: Conditions,
        matrix: PatternMatrix | None = None,
        *,
        memo_bits: int | None = None,
        probes: int = EVERY_GUESS,
    ) -> "Engine":
        """Make an engine for these conditions. Without a matrix, it has the whole list's."""
        return cls(
            matrix or matrix_for(conditions),
            conditions.difficulty,
            aim=conditions.aim,
            firm_limit=conditions.limit is not None,
            memo_bits=memo_bits,
            probes=probes,
        )

    def _usual_memo_bits(self) -> int:
        """Size the memo: a small one stays in the processor's cache, but traps fill a large one."""
        bits = self.matrix.answer_count.bit_length()
        if self.difficulty is Difficulty.HARD:
            return min(bits + 10, 19)
        return max(bits + (4 if self.difficulty is Difficulty.ULTRA else 6), 12)

    def root(self, max_guesses: int) -> Branch:
        """Return the branch of every answer, before any guess."""
        return self.branch_of(first_line(self.matrix, self.aim), max_guesses)

    def lines_after(self, openers: Sequence[str]) -> tuple[list[Line], Games]:
        """Play the openers. Return the lines left open, largest first, and the games won."""
        return play_openers(self.matrix, openers, self.difficulty, self.aim)

    def branch_of(self, line: Line, max_guesses: int) -> Branch:
        """Pose a line as a search, in a game of `max_guesses` with its played guesses counted."""
        binding = line.binding_clues(self.matrix, self.difficulty)
        clues = tuple(guess * self.matrix.pattern_count + pattern for guess, pattern in binding)
        left = min(max_guesses, NO_LIMIT) - len(line.played)
        return Branch(np.array(line.answers, np.int32), max(left, 0), clues)

    def weight_of(self, answers: Sequence[int] | Array) -> int:
        """What these answers weigh, in the units of every cost: see `scale`."""
        return int(self.scale.units[answers].sum())

    def least(self, branch: Branch, breadth: int, stop: Stop) -> tuple[int, int]:
        """Return the least cost, which may be IMPOSSIBLE, and its guess. Meaningless if stopped."""
        choice = Trial.of([NO_GUESS])
        cost = self._run(SOLVE, branch, choice, breadth=breadth, stop=stop)
        return cost, int(choice.guesses[0])

    def plan(
        self, branch: Branch, breadth: int, stop: Stop, *, guess: int = NO_GUESS
    ) -> list[list[int]]:
        """List the guesses for each answer; or nothing if stopped, or if no play finishes in time.

        The branch must have no deadline. A `guess` must be one that `trial` has settled.
        """
        paths = self._paths(branch, breadth, stop, guess)
        if paths is None:
            return []
        by_answer = zip(branch.answers.tolist(), paths.tolist(), strict=True)
        return [path[: path.index(answer) + 1] for answer, path in by_answer]

    def game_lengths(self, branch: Branch, guess: int, stop: Stop) -> dict[str, int]:
        """Count each answer's guesses in the best `plan` that starts with this guess."""
        paths = self._paths(branch, EVERY_GUESS, stop, guess)
        if paths is None:
            return {}
        lengths = 1 + (paths == branch.answers[:, None]).argmax(axis=1)
        answers = map(self.matrix.words.__getitem__, branch.answers.tolist())
        return dict(zip(answers, lengths.tolist(), strict=True))

    def _paths(self, branch: Branch, breadth: int, stop: Stop, guess: int) -> Array | None:
        """Return a plan as [answer, turn], if there is one. What follows a win means nothing."""
        cost = self._run(PLAN, branch, Trial.of([guess]), breadth=breadth, stop=stop)
        if cost >= IMPOSSIBLE or stop.stopped:
            return None
        first_turn = len(branch.clues)
        most_turns = min(branch.left, len(branch.answers) + 1)
        return self._workspace().paths[branch.answers, first_turn : first_turn + most_turns]

    def focus(self, branch: Branch) -> int:
        """Build this thread's table for `trial` on the branch, and return its number."""
        if len(branch.answers) < _FEWEST_TO_FOCUS:
            return FULL_TABLE
        return self._run(FOCUS, branch, Trial.of([]))

    def rivals(self, branch: Branch, limit: int, table: int = FULL_TABLE) -> Trial:
        """List the legal guesses that might cost less than the limit, the most promising first.

        A focused table leaves out some that must tie with another.
        """
        room = Trial.of(np.empty(self.matrix.width, np.int32))
        count = self._run(LIST, branch, room, table=table, leaders=np.array([limit]))
        return room.part(slice(count))

    def trial(
        self, branch: Branch, trial: Trial, leaders: Array, stop: Stop, table: int, margin: int = 0
    ) -> None:
        """Settle each guess that gets among the `leaders`, the least costs so far.

        A margin of 1 settles ties with them too.
        """
        self._run(TRY, branch, trial, stop=stop, table=table, leaders=leaders, margin=margin)

    def cost_after(
        self, branch: Branch, guess: int, breadth: int, stop: Stop, limit: int = IMPOSSIBLE
    ) -> int:
        """Return the cost of one guess, or a lower bound of at least the limit; 0 if stopped."""
        trial = Trial.of([guess])
        self._run(TRY, branch, trial, breadth=breadth, stop=stop, leaders=np.array([limit]))
        return int(trial.costs[0])

    def _run(
        self,
        task: int,
        branch: Branch,
        trial: Trial,
        *,
        breadth: int = EVERY_GUESS,
        stop: Stop = _NEVER,
        table: int = FULL_TABLE,
        leaders: Array = _UNBEATEN,
        margin: int = 0,
    ) -> int:
        work = self._workspace()
        work.trail[: len(branch.clues)] = branch.clues
        request = Request(
            task=task,
            table=table,
            members=branch.answers.view(np.uint32),  # Numba checks a signed index for a minus
            left=branch.left,
            depth=len(branch.clues),
            guesses=trial.guesses,
            costs=trial.costs,
            exact=trial.exact,
            leaders=leaders,
            margin=margin,
        )
        return tasks.run(self._problem(branch, breadth, stop), work, request)

    def _problem(self, branch: Branch, breadth: int, stop: Stop) -> Problem:
        if branch.due is None:
            capped = True
            prices = prices_of_a_total()
        else:
            capped = branch.left < NO_LIMIT
            prices = prices_of_misses(spare=branch.left - branch.due, capped=capped)
        return Problem(
            cells=self.matrix.cells,
            width=self.matrix.width,
            length=self.matrix.length,
            letter_count=self.matrix.letter_count,
            patterns=self.matrix.pattern_count,
            binding=_BINDING_CLUES[self.difficulty],
            weights=self.scale.units,
            weighted=self._weighted,
            grain=self._grain,
            grains=self._grains,
            prices=prices,
            step=1 if branch.due is None else 0,
            capped=capped,
            breadth=breadth,
            exhaustive=breadth == EVERY_GUESS,
            hashes=self._hashes,
            memo=self._memo,
            stop=stop.flag,
        )

    def _workspace(self) -> Workspace:
        if not hasattr(self._local, "work"):
            self._local.work = new_workspace(self.matrix, self.scale.units, self._columns)
        work: Workspace = self._local.work
        return work
