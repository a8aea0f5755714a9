"""Bound a set's best merit by that of a similar set which was scanned lately.

No guess makes more groups of a set than it does of the other, plus one for each word that the
other lacks. Rival guesses share letters, so their large groups overlap, and most need no scan.
With weights, each such word adds its weight, rounded up to a whole `Problem.grain`.

This holds for a total, if every guess that is legal on this set was legal on the other. In hard
mode that is so where the other's clue demanded nothing that this one's does not.
"""

import numpy as np

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine, spliced
from wordle_core.solver.kernels.lanes import (
    ALL_LANES,
    LANES,
    above,
    add_where,
    equal,
    fill,
    first_lane,
    load,
    store,
)
from wordle_core.solver.kernels.state import Problem, Workspace

# Sets are kept on a shelf for their size, so that many quick scans do not push out a few slow ones.
SHELVES = 3
_SMALL, _MEDIUM, _LARGE = 16, 32, 80  # members; a smaller set is quick to scan, and tells little
_ON_A_SHELF = 16 * LANES  # more would cost more to look through than they save
SCANS_KEPT = SHELVES * _ON_A_SHELF


@inlined
def is_comparable(problem: Problem, members: Array) -> bool:
    """Whether the set is worth noting and looking up, in a search where the bound holds."""
    counts_guesses = problem.step == 1
    is_ultra = problem.binding > 1
    return counts_guesses and not is_ultra and problem.exhaustive and len(members) >= _SMALL


@inlined
def _shelf_of(members: Array) -> int:
    return (len(members) >= _MEDIUM) + (len(members) >= _LARGE)


@spliced
def _list_demands(problem: Problem, work: Workspace, depth: int) -> Array:
    """List what hard mode demands at this depth, numbered as focus.py numbers questions.

    A green demands its letter in its place. Each green or yellow demands one more copy of it.
    """
    numbers, length, count = work.questions, problem.length, 0
    if problem.binding and depth:
        guess, pattern = divmod(work.trail[depth - 1], problem.patterns)
        for place in range(length):
            pattern, colour = divmod(pattern, 3)
            first_question = 2 * length * problem.cells[place * problem.width + guess]
            if colour:
                copy = first_question + length
                for earlier in range(count):
                    copy += numbers[earlier] == copy
                numbers[count] = copy
                count += 1
            if colour == 2:
                numbers[count] = first_question + place
                count += 1
    demands: Array = numbers[:count]
    return demands


@routine
def note_scan(problem: Problem, work: Workspace, members: Array, merit: int, depth: int) -> None:
    """Keep a set on which no legal guess has more than this merit, in place of the oldest."""
    shelf = _shelf_of(members)
    place = shelf * _ON_A_SHELF + work.scans[shelf] % _ON_A_SHELF
    work.scans[shelf] += 1
    block, bit = divmod(place, LANES)
    holders = work.scanned[:, block]
    demanders = work.scanned_demands[:, block]
    if bit == 0:
        holders[:] = 0
        demanders[:] = 0
    for answer in members:
        holders[answer] |= 1 << bit
    demands = _list_demands(problem, work, depth)
    for demand in demands:
        demanders[demand] |= 1 << bit
    work.demand_counts[place] = len(demands)
    work.scanned_merits[place] = (merit + problem.grain - 1) // problem.grain


@routine
def most_merit(problem: Problem, work: Workspace, members: Array, depth: int) -> int:
    """Return a merit that no legal guess passes on this set."""
    grains = problem.grains
    if_none_shared = grains[members[0]]  # for a guess that can win here but could not there
    for answer in members:
        if_none_shared += grains[answer]
    most = if_none_shared

    demands = _list_demands(problem, work, depth)
    shelf = _shelf_of(members)
    first_block = shelf * _ON_A_SHELF // LANES
    blocks_in_use = min(work.scans[shelf] + LANES - 1, _ON_A_SHELF) // LANES
    for block in range(first_block, first_block + blocks_in_use):
        other_demands = load(work.demand_counts, block * LANES)
        for demand in demands:
            other_demands = add_where(other_demands, work.scanned_demands[demand, block], -1)
        no_stricter = equal(other_demands, fill(work.demand_counts, 0))
        if not no_stricter:
            continue
        merits = add_where(load(work.scanned_merits, block * LANES), ALL_LANES, if_none_shared)
        for answer in members:
            # An unsigned index spares Numba its check for a negative one.
            holders = work.scanned[np.uint32(answer), np.uint32(block)]
            merits = add_where(merits, holders, -grains[np.uint32(answer)])
        lower = no_stricter & above(fill(work.scanned_merits, most), merits)
        store(work.lane_merits, 0, merits)
        while lower:
            most = min(most, plain_int(work.lane_merits[first_lane(lower)]))
            lower &= lower - 1
    merit: int = most * problem.grain
    return merit
