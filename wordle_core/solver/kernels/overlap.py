"""Bound a set's best merit by that of a similar set which was scanned lately.

No guess makes more buckets of a set than it does of the other, plus one for each word that the
other lacks. Rival guesses share letters, so their large buckets overlap, and most need no scan.
This holds for a plain total in normal mode, where every set has the same guesses.
"""

import numpy as np

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine
from wordle_core.solver.kernels.lanes import LANES, above, add_where, fill, first_lane, load, store
from wordle_core.solver.kernels.state import Problem, Workspace

SCANS_KEPT = 16 * LANES  # more would cost more to look through than they save
_FEWEST_MEMBERS = 16  # a smaller set is quick to scan, and tells little about others


@inlined
def is_comparable(problem: Problem, members: Array) -> bool:
    """Whether the set is worth noting and looking up, in a search where the bound holds."""
    plain = problem.step == 1 and not (problem.binding or problem.weighted)
    return plain and problem.exhaustive and len(members) >= _FEWEST_MEMBERS


@inlined
def note_scan(work: Workspace, members: Array, merit: int) -> None:
    """Keep a set on which no guess has more than this merit, in place of the oldest."""
    place = work.scans[0] % SCANS_KEPT
    work.scans[0] += 1
    holders, bit = work.scanned[:, place // LANES], place % LANES
    if bit == 0:
        holders[:] = 0
    for answer in members:
        holders[answer] |= 1 << bit
    work.scanned_merits[place] = merit


@routine
def most_merit(work: Workspace, members: Array) -> int:
    """A merit that no guess passes on this set."""
    most = len(members) + 1
    for block in range(min(work.scans[0] + LANES - 1, SCANS_KEPT) // LANES):
        # The one more is for a guess that can win here but not there.
        merits = add_where(load(work.scanned_merits, block * LANES), -1, len(members) + 1)
        for answer in members:
            merits = add_where(merits, work.scanned[np.uint32(answer), np.uint32(block)], -1)
        lower = above(fill(work.scanned_merits, most), merits)
        store(work.lane_merits, 0, merits)
        while lower:
            most = min(most, plain_int(work.lane_merits[first_lane(lower)]))
            lower &= lower - 1
    return most
