"""Pack the legal guesses of several blocks into one, so that a scan in hard mode wastes no lanes.

Scanning a block costs the square of the set's size however few of its guesses are legal, while
packing costs only the size.
"""

from wordle_core.solver.kernels.compiling import Array, inlined
from wordle_core.solver.kernels.lanes import (
    CAN_COMPRESS,
    LANES,
    first_lane,
    load,
    prefetch,
    store_chosen,
)
from wordle_core.solver.kernels.state import Workspace

PACKED_WIDTH = 2 * LANES  # a whole vector is stored, even at the last lane
FEWEST_TO_PACK = 12 if CAN_COMPRESS else 40  # members; a smaller set is as quick to scan in place
MOST_LANES_TO_PACK = 48 if CAN_COMPRESS else 12  # a fuller block is too


@inlined
def pack_lanes(
    work: Workspace, cells: Array, rows: Array, block: int, lanes: int, filled: int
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
    packed = work.packed
    for row in range(len(rows)):
        target = row * PACKED_WIDTH
        if CAN_COMPRESS:
            prefetch(cells, rows[row] + block + 2 * LANES)
            store_chosen(packed, target + first, load(cells, rows[row] + block), lanes)
        else:
            for lane in range(first, filled):
                packed[target + lane] = cells[rows[row] + work.packed_columns[lane]]
    return filled, waiting
