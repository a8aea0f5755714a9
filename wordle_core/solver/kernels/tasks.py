"""The one way into the search. Each further entry point would compile all of it again."""

from wordle_core.solver.kernels.bounds import enter_group, floors, split
from wordle_core.solver.kernels.branch import cost_after, list_rivals, solve
from wordle_core.solver.kernels.compiling import Array, kernel, routine
from wordle_core.solver.kernels.focus import focus
from wordle_core.solver.kernels.memo import cost_of, guess_of
from wordle_core.solver.kernels.references import refer
from wordle_core.solver.kernels.state import (
    FOCUS,
    IMPOSSIBLE,
    LIST,
    LOW_BITS,
    LOW_MASK,
    PLAN,
    TRY,
    Problem,
    Request,
    Workspace,
)


@kernel
def run(whole_problem: Problem, whole_work: Workspace, request: Request) -> int:
    """Do one of these tasks.

    FOCUS: build a table for the set, and return its number.
    LIST: fill `guesses` and `costs` with the rivals of the last leader and their lower bounds,
        and return how many.
    TRY: see `_try_guesses`.
    SOLVE: return the least cost, and put its guess in `guesses`.
    PLAN: as SOLVE, and write each answer's guesses to `paths`. If `guesses` already holds one,
        that is taken on trust, and the result is 0.
    """
    problem, work = refer(whole_problem), refer(whole_work)
    table, members, left, depth = request.table, request.members, request.left, request.depth
    guesses, limit, result = request.guesses, request.leaders[-1], 0
    # In ultra mode so few guesses are legal that a table of them pays at once.
    if request.task == PLAN and problem.binding > 1 and depth > 0 and len(members) > 4:
        table = focus(problem, work, table, members, depth)
    if request.task == FOCUS:
        result = focus(problem, work, table, members, depth)
    elif request.task == LIST:
        _, base, slope = floors(problem, members, left)
        result = list_rivals(problem, work, table, members, left, limit, depth)
        for index in range(result):
            guesses[index] = work.guess_at[table, work.choices[depth, index] & LOW_MASK]
            request.costs[index] = base - slope * (work.choices[depth, index] >> LOW_BITS)
    elif request.task == TRY:
        _try_guesses(problem, work, refer(request))
    elif guesses[0] < 0:
        known = solve(problem, work, table, members, left, limit, depth)
        result, guesses[0] = cost_of(known), guess_of(known)
    if request.task == PLAN and result < limit and not problem.stop[0]:
        _trace(problem, work, table, members, guesses[0], left, depth)
    return result


@routine
def _try_guesses(problem: Problem, work: Workspace, request: Request) -> None:
    """Evaluate guesses in turn against the last of the leaders, plus the margin.

    `costs` comes in as lower bounds, ascending. Each goes out as a cost, marked in `exact`, if it
    was below the limit at its turn, and as a bound if not.
    """
    table, members, left, depth = request.table, request.members, request.left, request.depth
    leaders, costs = request.leaders, request.costs
    for index in range(len(costs)):
        limit = min(leaders[-1] + request.margin, IMPOSSIBLE)
        if costs[index] >= limit:
            break
        guess = request.guesses[index]
        cost = cost_after(problem, work, table, members, guess, left, limit, depth)
        if problem.stop[0]:
            break
        costs[index] = max(cost, costs[index])
        request.exact[index] = cost < limit
        if cost < leaders[-1]:
            place = len(leaders) - 1
            while place and leaders[place - 1] > cost:
                leaders[place] = leaders[place - 1]
                place -= 1
            leaders[place] = cost


@routine
def _trace(
    problem: Problem, work: Workspace, table: int, members: Array, guess: int, left: int, depth: int
) -> None:
    for answer in members:
        work.paths[answer, depth] = guess
    for group in range(split(problem, work, table, members, guess, depth)):
        inside = enter_group(problem, work, guess, depth, group)
        known = solve(problem, work, table, inside, left - 1, IMPOSSIBLE, depth + 1)
        if problem.stop[0]:
            return
        _trace(problem, work, table, inside, guess_of(known), left - 1, depth + 1)
