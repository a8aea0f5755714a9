"""Split a set by a guess, and bound each bucket's total from below without searching it."""

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine, spliced
from wordle_core.solver.kernels.memo import (
    fact,
    is_exact,
    position_hashes,
    recall,
    remember,
    searched,
    total_of,
)
from wordle_core.solver.kernels.shortlist import shortlist
from wordle_core.solver.kernels.state import (
    IMPOSSIBLE,
    NO_CLUE,
    PATTERN,
    SETTLED,
    SIZE,
    START,
    TOTAL,
    Problem,
    Workspace,
)

# Up to this size a candidate is so often the best guess that it pays to look there first.
_FEW = 12


@inlined
def clue_after(problem: Problem, guess: int, pattern: int) -> int:
    return guess * problem.patterns + pattern if problem.hard else NO_CLUE


@spliced
def bucket_members(work: Workspace, depth: int, bucket: int) -> Array:
    start = work.buckets[depth, bucket, START]
    grouped: Array = work.members[depth]
    return grouped[start : start + work.buckets[depth, bucket, SIZE]]


@routine
def split(problem: Problem, work: Workspace, members: Array, guess: int, depth: int) -> int:
    """Group the members, less the guess itself, by pattern. Returns the number of buckets."""
    buckets, slots, codes = work.buckets[depth], work.slots, work.codes
    column = problem.cells[problem.length * problem.width + guess :]
    for index in range(len(members)):
        codes[index] = column[members[index] * problem.width]
    count = 0
    for index in range(len(members)):
        code = codes[index]
        buckets[count, PATTERN] = code
        count += (slots[code] == 0) & (members[index] != guess)
        slots[code] += 1
    start = 0
    for bucket in range(count):
        code = buckets[bucket, PATTERN]
        buckets[bucket, START] = start
        buckets[bucket, SIZE] = slots[code]
        slots[code], start = start, start + slots[code]
    slots[problem.patterns - 1] = start
    grouped = work.members[depth]
    for index in range(len(members)):
        grouped[slots[codes[index]]] = members[index]
        slots[codes[index]] += 1
    for bucket in range(count):
        slots[buckets[bucket, PATTERN]] = 0
    slots[problem.patterns - 1] = 0
    return count


@inlined
def _best_candidate(problem: Problem, members: Array, codes: Array) -> tuple[int, int]:
    """The member with the highest merit, and that merit."""
    size = len(members)
    best = best_merit = 0
    for guess in members:
        merit = 1
        for index in range(size):
            codes[index] = problem.cells[(problem.length + members[index]) * problem.width + guess]
            fresh = 1
            for earlier in range(index):
                fresh &= codes[earlier] != codes[index]
            merit += fresh
        if merit > best_merit:
            best, best_merit = guess, merit
            if merit > size:
                break
    return best, best_merit


@routine
def first_bound(
    problem: Problem, work: Workspace, table: int, members: Array, left: int, clue: int, depth: int
) -> int:
    """What is known of a set: from the memo, or else from its best merit."""
    size = len(members)
    if left < min(size, 2):
        return fact(IMPOSSIBLE, members[0], True)
    if size <= 2:
        return fact(2 * size - 1, members[0], True)
    key, slot = position_hashes(problem, members, left, clue)
    known = recall(problem, key, slot, left, size)
    if known:
        return known

    guess, merit, most = members[0] + 0, 0, size + 1
    if size <= _FEW:
        guess, merit = _best_candidate(problem, members, work.codes)
        most = size  # unless that was a perfect split, only an outsider can do better
    beat = max(merit, size - 1) if left == 2 else merit
    if beat < most and shortlist(
        problem, work, table, members, clue, beat, plain_int(1), most, depth
    ):
        guess, merit = work.guess_at[table, work.choices[depth, 0]] + 0, work.merits[depth, 0] + 0
    # At merit `size` the buckets are single words, or the guess is a member and one holds two.
    exact = merit > size or (merit == size and left > 2)
    known = fact(3 * size - merit, guess, exact)
    if left == 2 and merit < size:
        known = fact(IMPOSSIBLE, guess, True)
    if size > 3:
        # A focused table breaks ties its own way, which must not sway a narrower search.
        remember(problem.memo, searched(problem, key, left, size) if table else key, slot, known)
    return known


@inlined
def _sort_largest_first(buckets: Array, count: int) -> None:
    for first in range(count):
        largest = first
        for other in range(first + 1, count):
            if buckets[other, SIZE] > buckets[largest, SIZE]:
                largest = other
        for field in range(buckets.shape[1]):
            swapped = buckets[first, field]
            buckets[first, field] = buckets[largest, field]
            buckets[largest, field] = swapped


@routine
def bound_guess(
    problem: Problem,
    work: Workspace,
    table: int,
    members: Array,
    guess: int,
    left: int,
    limit: int,
    depth: int,
) -> tuple[int, int]:
    """A lower bound on the total after this guess, raised no further than `limit`.

    Also returns how many buckets have three or more words; they lead buckets[depth].
    """
    buckets = work.buckets[depth]
    total, count = len(members), 0
    for bucket in range(split(problem, work, members, guess, depth)):
        size = buckets[bucket, SIZE]
        if left - 1 < min(size, 2):
            return IMPOSSIBLE, 0
        least = max(2 * size - 1, 3 * size - work.ceiling[table, 0])
        total += least
        if size > 2:
            buckets[count, START] = buckets[bucket, START]
            buckets[count, SIZE] = size
            buckets[count, PATTERN] = buckets[bucket, PATTERN]
            buckets[count, TOTAL] = least
            count += 1
    if total >= limit:
        return total, 0
    _sort_largest_first(buckets, count)

    # Recalling costs next to nothing, so do all of that before the first scan.
    for scanning in (False, True):
        for bucket in range(count):
            inside = bucket_members(work, depth, bucket)
            clue = clue_after(problem, guess, buckets[bucket, PATTERN])
            if scanning:
                known = first_bound(problem, work, table, inside, left - 1, clue, depth + 1)
            elif len(inside) > 5:
                key, slot = position_hashes(problem, inside, left - 1, clue)
                known = recall(problem, key, slot, left - 1, len(inside))
            else:
                break
            gain = max(total_of(known) - buckets[bucket, TOTAL], 0)
            buckets[bucket, TOTAL] += gain
            buckets[bucket, SETTLED] = is_exact(known)
            total += gain
            if total >= limit:
                return total, 0
    return total, count
