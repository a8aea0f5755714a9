"""Bound a set's best merit by that of a similar set which was scanned lately.

No guess makes more groups of a set than it does of the other, plus one for each word that the
other lacks. Rival guesses share letters, so their large groups overlap, and most need no scan.
With weights, each such word adds its weight, rounded up to a whole `Problem.grain`.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine
from wordle_core.solver.kernels.lanes import (
    LANES,
    either,
    fill,
    least_lane,
    lesser,
    load,
    minus,
    plus,
)
from wordle_core.solver.kernels.shelves import (
    LARGE_SCANS,
    MEDIUM_SCANS,
    SMALL_SCANS,
    blocks_in_use,
    keep_set,
    keeps_sets,
    list_demands,
    no_stricter,
    shared_grains,
)
from wordle_core.solver.kernels.state import Problem, Workspace

_SMALL, _MEDIUM, _LARGE = 16, 32, 80  # members; a smaller set is quick to scan, and tells little


@inlined
def is_comparable(problem: Problem, members: Array) -> bool:
    """Whether the set is worth noting and looking up, in a search where the bound holds."""
    counts_guesses = problem.step == 1
    return counts_guesses and keeps_sets(problem) and len(members) >= _SMALL


@inlined
def _shelf_of(members: Array) -> int:
    if len(members) >= _LARGE:
        return LARGE_SCANS
    return MEDIUM_SCANS if len(members) >= _MEDIUM else SMALL_SCANS


@inlined
def note_scan(problem: Problem, work: Workspace, members: Array, merit: int, depth: int) -> None:
    """Keep a set on which no legal guess has more than this merit."""
    number = keep_set(problem, work, _shelf_of(members), members, depth)
    work.kept_grains[number] = (merit + problem.grain - 1) // problem.grain


@routine
def most_merit(problem: Problem, work: Workspace, members: Array, depth: int) -> int:
    """Return a merit that no legal guess passes on this set."""
    grains = problem.grains
    whole = plain_int(grains[members[0]])  # for a guess that can win here but could not there
    for answer in members:
        whole += grains[answer]

    demands = work.questions[: list_demands(problem, work, depth)]
    most = if_none_shared = fill(grains, whole)
    first, end = blocks_in_use(work, _shelf_of(members))
    for block in range(first, end):
        lanes = no_stricter(work, block, demands)
        if lanes:
            not_shared = minus(if_none_shared, shared_grains(problem, work, block, members))
            merits = plus(load(work.kept_grains, block * LANES), not_shared)
            most = either(lanes, lesser(most, merits), most)
    merit: int = least_lane(most) * problem.grain
    return merit
