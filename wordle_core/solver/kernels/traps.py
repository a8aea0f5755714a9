"""A *trap* is a set that cannot be finished in time. So is any set that has all of its words.

Proving a trap means refuting every guess at every turn. A weak guess often leaves all that a
strong one left and more, and is then refuted here with no search.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, routine
from wordle_core.solver.kernels.lanes import LANES, equal, first_lane, load
from wordle_core.solver.kernels.memo import searched
from wordle_core.solver.kernels.shelves import (
    DEEP_TRAPS,
    SHALLOW_TRAPS,
    blocks_in_use,
    keep_set,
    keeps_sets,
    list_demands,
    no_stricter,
    shared_grains,
)
from wordle_core.solver.kernels.state import IMPOSSIBLE, SALT, Problem, Workspace

_FEWEST_TO_KEEP = 10  # members; a smaller trap is as quick to prove again


@inlined
def _shelf_of(left: int) -> int:
    return SHALLOW_TRAPS if left <= 3 else DEEP_TRAPS


@inlined
def _stakes(problem: Problem, left: int) -> int:
    """Identify the prices and the guesses left, which a trap's cost depends on."""
    return searched(problem, problem.prices[left, SALT], left, left)


@inlined
def note_trap(
    problem: Problem, work: Workspace, members: Array, left: int, cost: int, depth: int
) -> None:
    """Keep a set that costs at least this much, if that shows it to be a trap."""
    is_trap = cost >= IMPOSSIBLE if problem.step else cost > 0
    if is_trap and keeps_sets(problem) and len(members) >= _FEWEST_TO_KEEP:
        number = keep_set(problem, work, _shelf_of(left), members, depth)
        weight = 0
        for answer in members:
            weight += problem.grains[answer]
        work.kept_grains[number] = weight
        work.trap_costs[number] = cost
        work.trap_stakes[number] = _stakes(problem, left)


@routine
def trap_inside(problem: Problem, work: Workspace, members: Array, left: int, depth: int) -> int:
    """Return the cost of the worst known trap among these members, or 0 if there is none."""
    first, end = blocks_in_use(work, _shelf_of(left))
    if first == end or len(members) < _FEWEST_TO_KEEP or not keeps_sets(problem):
        return 0
    demands = work.questions[: list_demands(problem, work, depth)]
    worst = 0
    for block in range(first, end):
        lanes = no_stricter(work, block, demands)
        if lanes:
            whole = load(work.kept_grains, block * LANES)
            lanes &= equal(shared_grains(problem, work, block, members), whole)
        while lanes:
            number = block * LANES + first_lane(lanes)
            lanes &= lanes - 1
            if work.trap_stakes[number] == _stakes(problem, left):
                worst = max(worst, work.trap_costs[number])
    return worst
