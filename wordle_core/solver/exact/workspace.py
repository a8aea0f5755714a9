"""The arrays that the search kernels work on: scratch space, weights and prices."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from wordle_core.rules.aims import NO_LIMIT, Aim
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.focus import GUESSES_IN_A_PAGE
from wordle_core.solver.kernels.lanes import LANES
from wordle_core.solver.kernels.packing import PACKED_WIDTH
from wordle_core.solver.kernels.shelves import BLOCKS_KEPT, SHELVES
from wordle_core.solver.kernels.shortlist import RADIX
from wordle_core.solver.kernels.shuffles import LOOKUP_SIZE
from wordle_core.solver.kernels.sieve import MINORITIES
from wordle_core.solver.kernels.state import COLUMNS, MOST_WEIGHT, WIDTH, Workspace
from wordle_core.solver.matrix import PatternMatrix, aligned

_ANY_DIGITS = 120  # enough for the lightest weight that an aim allows
_LONGEST_GAME = 20  # guesses, as a bound on what a weight of 0 can add to a sum
_TABLES = 6
_MOST_ARENA_BYTES = 48 << 20  # reserved, but only the part in use takes memory
_SPARE_DEPTH = 4  # for two openers' clues, and the groups of the last guess
_GUESSES_LEFT = np.arange(NO_LIMIT + 1)
_NEXT_TURNS = np.arange(1, 4)


class Scale(NamedTuple):
    """Weights as the whole numbers that the search adds up."""

    units: Array  # of each answer; a weight of 0 gets 1, so that its game is still played well
    unit: float  # what one of them weighs
    digits: int  # of a sum, after the point, that those weights of 0 leave untouched

    @classmethod
    def of(cls, matrix: PatternMatrix, aim: Aim) -> "Scale":
        given = np.ones(matrix.answer_count)
        if aim.weights:
            given[:] = [aim.weight(word) for word in matrix.words[: matrix.answer_count]]
        if given.min() == given.max():
            return cls(units=np.ones(len(given), np.int64), unit=given.item(0), digits=_ANY_DIGITS)
        digits = math.floor(math.log10((MOST_WEIGHT - len(given)) / given.sum()))
        units = np.rint(given * 10.0**digits).astype(np.int64)
        zeros = int((units == 0).sum())
        noisy_digits = len(str(_LONGEST_GAME * zeros)) if zeros else 0
        return cls(units=units.clip(min=1), unit=10.0**-digits, digits=digits - noisy_digits)

    def weight(self, units: int) -> float:
        """Turn a sum of units back into the aim's own weights."""
        weight = float(f"{round(units * self.unit, self.digits):.15g}")
        return int(weight) if weight.is_integer() else weight


@cache
def prices_of_a_total() -> Array:
    """Return the prices (see kernels/state.py) under which an answer costs its guesses."""
    prices = np.tile(_NEXT_TURNS, (len(_GUESSES_LEFT), 1))
    # A first bound is the same for any number of guesses above two, so those share a salt.
    salts = _salts([0])[_GUESSES_LEFT.clip(max=3)]
    return np.column_stack([prices, salts])


@cache
def prices_of_misses(*, spare: int, capped: bool) -> Array:
    """Return the prices under which an answer costs 1 if it is found in the `spare` last guesses.

    Those are the guesses after the deadline. `capped` says whether a guess limit follows them.
    """
    guesses_to_deadline = _GUESSES_LEFT[:, None] - spare
    return np.column_stack([guesses_to_deadline < _NEXT_TURNS, _salts([1, spare, capped])])


def _salts(seed: list[int]) -> Array:
    """Draw a number for each count of guesses left, to keep its entries apart in the memo."""
    return np.random.default_rng(seed).integers(-(2**63), 2**63, len(_GUESSES_LEFT))


def arena_bytes(matrix: PatternMatrix) -> int:
    """Return the room for focused tables, which is nearly all of a workspace."""
    return min(_MOST_ARENA_BYTES, 3 * matrix.cells.nbytes)


def new_workspace(matrix: PatternMatrix, units: Array, columns: int) -> Workspace:
    """Allocate one thread's scratch space, for a search among the first `columns` guesses."""
    answers = matrix.answer_count
    width = matrix.width
    cell = matrix.cells.dtype
    depths = min(answers + 1, NO_LIMIT) + _SPARE_DEPTH
    questions = 2 * matrix.length * (matrix.letter_count + 1)  # one more, for any absent letter
    pages = width // GUESSES_IN_A_PAGE + 1
    work = Workspace(
        members=np.empty((depths, answers), np.uint32),
        groups=np.empty((depths, min(answers, matrix.pattern_count) + 1, 5), np.int64),
        choices=np.empty((depths, width), np.int64),
        trail=np.zeros(depths, np.int64),
        shape=np.zeros((_TABLES, 5), np.int64),
        guess_at=np.empty((_TABLES, width), np.int32),
        column_of=np.empty((_TABLES, width), np.uint32),
        row_of=np.empty((_TABLES, answers), np.uint32),
        ceiling=np.empty((_TABLES, width // LANES), np.int64),
        arena=aligned(arena_bytes(matrix) // cell.itemsize, cell),
        paths=np.empty((answers, depths), np.int32),
        rows=np.empty(answers, np.int64),
        row_weights=np.empty(answers, np.int64),
        own_weights=np.zeros(width, np.uint32),
        counts=np.empty(LANES, cell),
        gains=np.empty(LANES, np.uint32),
        seen=matrix.seen_scratch(),
        found=np.empty(width, np.int64),
        tally=np.empty(RADIX, np.int64),
        codes=np.empty(answers, np.uint32),
        slots=np.zeros(matrix.pattern_count, np.uint32),
        questions=np.empty(2 * matrix.length, np.uint32),
        yes_counts=np.empty(questions, np.int32),
        askers=aligned(pages * questions * LANES, np.dtype(np.uint8)).reshape(pages, -1),
        demands=np.empty((2 * matrix.length * depths, 4), np.int64),
        shelved=np.zeros(SHELVES, np.int64),
        holders=np.empty((answers, BLOCKS_KEPT), np.int64),
        demanders=np.empty((questions, BLOCKS_KEPT), np.int64),
        demand_counts=np.empty(BLOCKS_KEPT * LANES, np.uint8),
        kept_grains=np.zeros(BLOCKS_KEPT * LANES, np.uint16),
        trap_costs=np.empty(BLOCKS_KEPT * LANES, np.int64),
        trap_stakes=np.empty(BLOCKS_KEPT * LANES, np.int64),
        packed=aligned(answers * PACKED_WIDTH, cell),
        packed_rows=np.arange(answers) * PACKED_WIDTH,
        packed_columns=np.empty(LANES, np.int64),
        packed_weights=np.zeros(LANES, np.uint32),
        minorities=np.zeros(matrix.length * MINORITIES * LOOKUP_SIZE + LANES, np.uint8),
        marks=np.zeros(matrix.pattern_count + 1, np.int64),
    )
    work.packed[:] = 0  # scans read the lanes that were not filled too
    # Table 0 is the whole matrix.
    work.shape[0, COLUMNS] = columns
    work.shape[0, WIDTH] = width
    work.guess_at[0] = work.column_of[0] = np.arange(width)
    work.row_of[0] = matrix.row_offsets(matrix.all_answers())
    work.ceiling[0] = np.sort(units)[-matrix.pattern_count :].sum() + units.max()
    return work
