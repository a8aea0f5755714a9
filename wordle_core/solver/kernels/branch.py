"""Branch and bound for the least cost.

Every function takes a `limit`, and gives either an exact cost below it or a lower bound
that is at least the limit. `left` counts the guesses that may still be made. Once the stop
flag is up, results mean nothing and nothing more is remembered.
"""

from wordle_core.solver.kernels.bounds import (
    bound_guess,
    enter_group,
    first_bound,
    floors,
    win_bonus,
)
from wordle_core.solver.kernels.compiling import Array, routine, spliced
from wordle_core.solver.kernels.focus import focus
from wordle_core.solver.kernels.memo import (
    cost_of,
    fact,
    guess_of,
    is_exact,
    position_hashes,
    remember,
    searched,
)
from wordle_core.solver.kernels.shelves import list_demands
from wordle_core.solver.kernels.shortlist import shortlist, weight_of
from wordle_core.solver.kernels.state import (
    COST,
    IMPOSSIBLE,
    LOW_BITS,
    LOW_MASK,
    SETTLED,
    Problem,
    Workspace,
)
from wordle_core.solver.kernels.traps import note_trap, trap_inside

# A focused table repays its cost from about this many rival guesses.
RIVALS_WORTH_A_FOCUS = 200
RIVALS_WORTH_A_BOUND_FOCUS = 48  # where clues bind, and so the table is far smaller


@spliced
def cost_after(
    problem: Problem,
    work: Workspace,
    table: int,
    members: Array,
    guess: int,
    left: int,
    limit: int,
    depth: int,
) -> int:
    """The cost of this guess followed by best play."""
    cost, count = bound_guess(problem, work, table, members, guess, left, limit, depth)
    groups = work.groups[depth]
    # Smallest first: they are cheap to settle, and each leaves the largest less room.
    for group in range(count - 1, -1, -1):
        if cost < limit and not groups[group, SETTLED]:
            others = cost - groups[group, COST]
            inside = enter_group(problem, work, guess, depth, group)
            known = solve(problem, work, table, inside, left - 1, limit - others, depth + 1)
            cost = others + cost_of(known)
    return min(cost, IMPOSSIBLE)


@routine
def list_rivals(
    problem: Problem, work: Workspace, table: int, members: Array, left: int, limit: int, depth: int
) -> int:
    """Shortlist the guesses that might cost less than the limit, and return how many."""
    _, base, slope = floors(problem, members, left)
    bonus, beat = win_bonus(problem, left), slope * (base - limit)
    most = weight_of(problem, members) + bonus * problem.weights[members[0]]
    return shortlist(problem, work, table, members, bonus, beat, problem.breadth, most, depth)


@routine
def solve(
    problem: Problem, work: Workspace, table: int, members: Array, left: int, limit: int, depth: int
) -> int:
    """The least cost for a set and a guess that reaches it, as a memo fact."""
    known = first_bound(problem, work, table, members, left, limit, depth)
    floor, favourite, size = cost_of(known), guess_of(known), len(members)
    if is_exact(known) or floor >= limit:
        return known
    trap_cost = trap_inside(problem, work, members, left, depth)
    if trap_cost >= limit:
        return fact(trap_cost, favourite, trap_cost >= IMPOSSIBLE)
    floor = max(floor, trap_cost)
    beyond_reach = weight_of(problem, members) * max(problem.step * min(left, size), 1) + 1
    limit = min(limit, beyond_reach)
    _, base, slope = floors(problem, members, left)

    # The favourite goes first: its cost decides which rivals are worth listing.
    best, best_guess, guess = limit, favourite, favourite
    nearest = IMPOSSIBLE  # the least of the costs and bounds that came back
    rivals = tried = 0
    while True:
        if tried == 0 or guess != favourite:
            cost = cost_after(problem, work, table, members, guess, left, best, depth)
            if problem.stop[0]:
                return fact(IMPOSSIBLE, guess, False)
            nearest = min(nearest, cost)
            if cost < best:
                best, best_guess = cost, guess
        if best <= floor:
            break
        if tried == 0:
            rivals = list_rivals(problem, work, table, members, left, best, depth)
            is_bound = problem.binding and list_demands(problem, work, depth)
            enough = RIVALS_WORTH_A_BOUND_FOCUS if is_bound else RIVALS_WORTH_A_FOCUS
            if problem.exhaustive and rivals >= enough:
                table = focus(problem, work, table, members, depth)
                rivals = list_rivals(problem, work, table, members, left, best, depth)
        if tried == rivals or base - slope * (work.choices[depth, tried] >> LOW_BITS) >= best:
            break
        guess = work.guess_at[table, work.choices[depth, tried] & LOW_MASK]
        tried += 1

    if best == beyond_reach:
        known = fact(IMPOSSIBLE, best_guess, True)
    elif best < limit:
        known = fact(best, best_guess, True)
    else:  # with no slope, merits ruled nothing out, and so every guess was tried
        known = fact(limit if slope else nearest, best_guess, False)
    note_trap(problem, work, members, left, cost_of(known), depth)
    key, slot = position_hashes(problem, members, left, work.trail[:depth])
    remember(problem.memo, searched(problem, key, left, size), slot, known, size * (tried + 1))
    return known
