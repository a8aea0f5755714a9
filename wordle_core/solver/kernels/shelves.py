"""Sets that were searched lately, kept so that one set can be compared with 64 of them at once.

What was shown for a kept set helps with another only if every guess that is legal on the other
was legal on it. In hard mode that is so where its clue demanded nothing that the other's does not.
Ultra's demands are not recorded, so it keeps no sets.
"""

from typing import Any

from wordle_core.solver.kernels.compiling import Array, inlined, routine
from wordle_core.solver.kernels.lanes import LANES, add_where, equal, fill, load
from wordle_core.solver.kernels.questions import copy_question, place_question
from wordle_core.solver.kernels.state import Problem, Workspace

# Each kind of set has a shelf, so that many quick searches do not push out a few slow ones.
SHELVES = 5
SMALL_SCANS, MEDIUM_SCANS, LARGE_SCANS, SHALLOW_TRAPS, DEEP_TRAPS = range(SHELVES)
_BLOCKS_ON_A_SHELF = 16  # more would cost more to look through than they save
BLOCKS_KEPT = SHELVES * _BLOCKS_ON_A_SHELF


@inlined
def keeps_sets(problem: Problem) -> bool:
    is_ultra = problem.binding > 1
    return problem.exhaustive and not is_ultra


@routine
def list_demands(problem: Problem, work: Workspace, depth: int) -> int:
    """Put what hard mode demands at this depth in `questions`, and return how many that is.

    A green demands its letter in its place. Each green or yellow demands one more copy of it.
    """
    numbers, length, count = work.questions, problem.length, 0
    if problem.binding and depth:
        guess, pattern = divmod(work.trail[depth - 1], problem.patterns)
        for place in range(length):
            pattern, colour = divmod(pattern, 3)
            letter = problem.cells[place * problem.width + guess]
            if colour:
                copy = copy_question(length, letter, 0)
                for earlier in range(count):
                    copy += numbers[earlier] == copy
                numbers[count] = copy
                count += 1
            if colour == 2:
                numbers[count] = place_question(length, letter, place)
                count += 1
    return count


@routine
def keep_set(problem: Problem, work: Workspace, shelf: int, members: Array, depth: int) -> int:
    """Put a set on a shelf in place of the oldest, and return its number."""
    on_a_shelf = _BLOCKS_ON_A_SHELF * LANES
    number: int = shelf * on_a_shelf + work.shelved[shelf] % on_a_shelf
    work.shelved[shelf] += 1
    block, bit = divmod(number, LANES)
    holders, demanders = work.holders[:, block], work.demanders[:, block]
    if bit == 0:
        holders[:] = 0
        demanders[:] = 0
        work.demand_counts[number : number + LANES] = 1  # a demand that nothing meets
    for answer in members:
        holders[answer] |= 1 << bit
    count = list_demands(problem, work, depth)
    for demand in work.questions[:count]:
        demanders[demand] |= 1 << bit
    work.demand_counts[number] = count
    return number


@inlined
def blocks_in_use(work: Workspace, shelf: int) -> tuple[int, int]:
    """Return the shelf's first block, and the one after its last."""
    first = shelf * _BLOCKS_ON_A_SHELF
    return first, first + min((work.shelved[shelf] + LANES - 1) // LANES, _BLOCKS_ON_A_SHELF)


@inlined
def no_stricter(work: Workspace, block: int, demands: Array) -> int:
    """Return the mask of the block's sets whose clue demanded only things among these."""
    unmet, demanders = load(work.demand_counts, block * LANES), work.demanders[:, block]
    for demand in demands:
        unmet = add_where(unmet, demanders[demand], -1)
    lanes: int = equal(unmet, fill(work.demand_counts, 0))
    return lanes


@inlined
def shared_grains(problem: Problem, work: Workspace, block: int, members: Array) -> Any:
    """For each set of the block, weigh the members that it has too, in grains."""
    grains, holders = problem.grains, work.holders[:, block]
    shared = fill(grains, 0)
    for answer in members:
        shared = add_where(shared, holders[answer], grains[answer])
    return shared
