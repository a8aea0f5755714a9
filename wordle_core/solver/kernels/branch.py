"""Branch and bound for the least total.

Every function takes a `limit`, and gives either an exact total below it or a lower bound
that is at least the limit. `left` counts the guesses that may still be made. Once the stop
flag is up, results mean nothing and nothing more is remembered.
"""

from wordle_core.solver.kernels.bounds import (
    bound_guess,
    bucket_members,
    clue_after,
    first_bound,
    split,
)
from wordle_core.solver.kernels.compiling import Array, kernel, plain_int, routine, spliced
from wordle_core.solver.kernels.focus import focus
from wordle_core.solver.kernels.memo import (
    fact,
    guess_of,
    is_exact,
    position_hashes,
    remember,
    searched,
    total_of,
)
from wordle_core.solver.kernels.shortlist import shortlist
from wordle_core.solver.kernels.state import (
    IMPOSSIBLE,
    PATTERN,
    SETTLED,
    TOTAL,
    Problem,
    Workspace,
)

# A focused table repays its cost from about this many rival guesses.
RIVALS_WORTH_A_FOCUS = 48


@spliced
def _total_after(
    problem: Problem,
    work: Workspace,
    table: int,
    members: Array,
    guess: int,
    left: int,
    limit: int,
    depth: int,
) -> int:
    """The total of this guess followed by best play."""
    total, count = bound_guess(problem, work, table, members, guess, left, limit, depth)
    buckets = work.buckets[depth]
    # Smallest first: they are cheap to settle, and each leaves the largest less room.
    for bucket in range(count - 1, -1, -1):
        if total < limit and not buckets[bucket, SETTLED]:
            others = total - buckets[bucket, TOTAL]
            inside = bucket_members(work, depth, bucket)
            clue = clue_after(problem, guess, buckets[bucket, PATTERN])
            known = _solve(problem, work, table, inside, left - 1, clue, limit - others, depth + 1)
            total = others + total_of(known)
    return min(total, IMPOSSIBLE)


@routine
def _solve(
    problem: Problem,
    work: Workspace,
    table: int,
    members: Array,
    left: int,
    clue: int,
    limit: int,
    depth: int,
) -> int:
    """The least total for a set and a guess that reaches it, as a memo fact."""
    known = first_bound(problem, work, table, members, left, clue, depth)
    floor, favourite, size = total_of(known), guess_of(known), len(members)
    if is_exact(known) or floor >= limit:
        return known
    left = min(left, size)
    beyond_reach = size * left + 1
    limit = min(limit, beyond_reach)

    # The favourite goes first: its total decides which rivals are worth listing.
    best, best_guess, guess = limit, favourite, favourite
    rivals = tried = 0
    while True:
        if tried == 0 or guess != favourite:
            total = _total_after(problem, work, table, members, guess, left, best, depth)
            if problem.stop[0]:
                return fact(IMPOSSIBLE, guess, False)
            if total < best:
                best, best_guess = total, guess
        if best <= floor:
            break
        if tried == 0:
            beat, keep = 3 * size - best, problem.breadth
            rivals = shortlist(problem, work, table, members, clue, beat, keep, size + 1, depth)
            if problem.exhaustive and rivals >= RIVALS_WORTH_A_FOCUS:
                table = focus(problem, work, table, members, clue, depth)
                rivals = shortlist(problem, work, table, members, clue, beat, keep, size + 1, depth)
        if tried == rivals or 3 * size - work.merits[depth, tried] >= best:
            break
        guess = work.guess_at[table, work.choices[depth, tried]]
        tried += 1

    if best == beyond_reach:
        known = fact(IMPOSSIBLE, best_guess, True)
    else:
        known = fact(best, best_guess, best < limit)
    key, slot = position_hashes(problem, members, left, clue)
    remember(problem.memo, searched(problem, key, left, size), slot, known)
    return known


@kernel
def try_guesses(
    problem: Problem,
    work: Workspace,
    table: int,
    members: Array,
    left: int,
    guesses: Array,
    leaders: Array,
    margin: int,
    totals: Array,
    exact: Array,
) -> None:
    """Evaluate guesses in turn against the worst of `leaders`, plus `margin`.

    `leaders` holds the lowest totals so far, in order, and may be shared by threads. `totals`
    comes in as lower bounds, ascending. Each goes out as a total, marked in `exact`, if it was
    below the limit at its turn, and as a bound if not.
    """
    for index in range(len(guesses)):
        limit = min(leaders[-1] + margin, IMPOSSIBLE)
        if totals[index] >= limit:
            break
        guess = guesses[index] + 0
        total = _total_after(problem, work, table, members, guess, left, limit, plain_int(0))
        if problem.stop[0]:
            break
        totals[index] = max(total, totals[index])
        exact[index] = total < limit
        if total < leaders[-1]:
            place = len(leaders) - 1
            while place and leaders[place - 1] > total:
                leaders[place] = leaders[place - 1]
                place -= 1
            leaders[place] = total


@routine
def _trace(
    problem: Problem,
    work: Workspace,
    members: Array,
    guess: int,
    left: int,
    depth: int,
    paths: Array,
) -> None:
    for answer in members:
        paths[answer, depth] = guess
    for bucket in range(split(problem, work, members, guess, depth)):
        inside = bucket_members(work, depth, bucket)
        clue = clue_after(problem, guess, work.buckets[depth, bucket, PATTERN])
        limit = plain_int(IMPOSSIBLE)
        known = _solve(problem, work, plain_int(0), inside, left - 1, clue, limit, depth + 1)
        if problem.stop[0]:
            return
        _trace(problem, work, inside, guess_of(known), left - 1, depth + 1, paths)


@kernel
def plan(
    problem: Problem,
    work: Workspace,
    members: Array,
    left: int,
    clue: int,
    guess: int,
    paths: Array,
) -> int:
    """The least total, with each answer's guesses written to `paths` unless it is impossible.

    A guess of -1 leaves the choice free. Any other is taken on trust, and the result is 0.
    """
    total, top, limit = 0, plain_int(0), plain_int(IMPOSSIBLE)
    if guess < 0:
        known = _solve(problem, work, top, members, left, clue, limit, top)
        total, guess = total_of(known), guess_of(known)
    if total < limit and not problem.stop[0]:
        _trace(problem, work, members, guess, left, top, paths)
    return total
