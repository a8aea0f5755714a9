"""Pack the guesses left in several blocks into one, so that a scan wastes no lanes.

Hard mode and the sieve may leave only a few. Scanning a block costs the square of the set's size
however few they are, while packing costs only the size.
"""

import numpy as np

from wordle_core.solver.kernels.compiling import Array, inlined
from wordle_core.solver.kernels.lanes import (
    LANES,
    first_lane,
    load,
    prefetch,
)
from wordle_core.solver.kernels.shuffles import CAN_COMPRESS, store_chosen
from wordle_core.solver.kernels.state import Problem, Workspace

PACKED_WIDTH = 2 * LANES  # a whole vector is stored, even at the last lane
_FEWEST_TO_PACK = 12  # members; a smaller set is as quick to scan in place
_MOST_LANES = 48 if CAN_COMPRESS else 12  # a fuller block is too
_MOST_WEIGHTED_LANES = 12 if CAN_COMPRESS else 5  # a scan with weights seldom reads all rows


@inlined
def most_lanes_to_pack(problem: Problem, size: int) -> int:
    """Return how few of a block's guesses must be left, for packing them to pay."""
    if size < _FEWEST_TO_PACK:
        return 0
    return _MOST_WEIGHTED_LANES if problem.weighted else _MOST_LANES


@inlined
def pack_lanes(
    work: Workspace, cells: Array, row_count: int, block: int, lanes: int, filled: int
) -> tuple[int, int]:
    """Add these lanes of a block to the `filled` lanes of the packed block, as far as they fit.

    Returns how many lanes are filled then, and the mask of those that did not fit.
    """
    first, waiting = filled, lanes
    while waiting and filled < LANES:
        column = block + first_lane(waiting)
        work.packed_columns[filled] = column
        work.packed_weights[filled] = work.own_weights[column]
        waiting &= waiting - 1
        filled += 1
    packed, rows = work.packed, work.rows
    for row in range(row_count):
        prefetch(cells, rows[row] + block + 2 * LANES)
        if CAN_COMPRESS:
            store_chosen(packed, row * PACKED_WIDTH + first, load(cells, rows[row] + block), lanes)
    if not CAN_COMPRESS:
        for lane in range(first, filled):
            source, target = cells[work.packed_columns[lane] :], packed[lane:]
            for row in range(row_count):
                target[row * PACKED_WIDTH] = source[np.uint64(rows[row])]
    return filled, waiting
