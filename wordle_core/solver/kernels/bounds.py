"""Split a set by a guess, and bound each group's cost from below without searching it."""

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine, spliced
from wordle_core.solver.kernels.memo import (
    NO_GUESS,
    cost_of,
    fact,
    guess_of,
    is_exact,
    position_hashes,
    recall,
    remember,
    searched,
)
from wordle_core.solver.kernels.overlap import is_comparable, most_merit, note_scan
from wordle_core.solver.kernels.shortlist import shortlist, table_cells, weight_of
from wordle_core.solver.kernels.state import (
    COLUMNS,
    COST,
    FIRST,
    IMPOSSIBLE,
    LOW_BITS,
    LOW_MASK,
    PATTERN,
    SECOND,
    SETTLED,
    SIZE,
    START,
    THIRD,
    Problem,
    Workspace,
)

# Up to this size a candidate is so often the best guess that it pays to look there first.
_FEW = 12
_FEWEST_TO_RECALL = 6  # members; a smaller set is as quick to bound afresh


@inlined
def floors(problem: Problem, members: Array, left: int) -> tuple[int, int, int]:
    """Three numbers that bound a set's cost: `least`, `base` and `slope`.

    It is at least `least`, as if the heaviest word were found at once and the rest next.
    After a guess of merit k, it is at least base - slope * k.
    """
    prices, weight = problem.prices[left], weight_of(problem, members)
    least = prices[SECOND] * weight - (prices[SECOND] - prices[FIRST]) * problem.weights[members[0]]
    slope = prices[THIRD] - prices[SECOND]
    return least, prices[THIRD] * weight if slope else least, slope


@inlined
def win_bonus(problem: Problem, left: int) -> int:
    """1 if it is better to win now than with the next guess, and else 0."""
    bonus: int = problem.prices[left, SECOND] - problem.prices[left, FIRST]
    return bonus


@spliced
def enter_group(problem: Problem, work: Workspace, guess: int, depth: int, group: int) -> Array:
    """Note the clue that leads to the group, and give its members."""
    fields, grouped = work.groups[depth, group], work.members[depth]
    work.trail[depth] = guess * problem.patterns + fields[PATTERN]
    members: Array = grouped[fields[START] : fields[START] + fields[SIZE]]
    return members


@routine
def split(
    problem: Problem, work: Workspace, table: int, members: Array, guess: int, depth: int
) -> int:
    """Group the members, less the guess itself, by pattern. Returns the number of groups."""
    groups, slots, codes = work.groups[depth], work.slots, work.codes
    # A focused table fits the processor's cache, but need not have this guess.
    place = plain_int(work.column_of[table, guess])
    if not 0 <= place < work.shape[table, COLUMNS] or work.guess_at[table, place] != guess:
        table, place = 0, guess
    column, rows = table_cells(problem, work, table)[place:], work.row_of[table]
    for index in range(len(members)):
        codes[index] = column[rows[members[index]]]
    count = 0
    for index in range(len(members)):
        code = codes[index]
        groups[count, PATTERN] = code
        count += (slots[code] == 0) & (members[index] != guess)
        slots[code] += 1
    start = 0
    for group in range(count):
        code = groups[group, PATTERN]
        groups[group, START] = start
        groups[group, SIZE] = slots[code]
        slots[code], start = start, start + slots[code]
    slots[problem.patterns - 1] = start
    grouped = work.members[depth]
    for index in range(len(members)):
        grouped[slots[codes[index]]] = members[index]
        slots[codes[index]] += 1
    for group in range(count):
        slots[groups[group, PATTERN]] = 0
    slots[problem.patterns - 1] = 0
    return count


@inlined
def _best_candidate(
    problem: Problem, members: Array, bonus: int, most: int, codes: Array
) -> tuple[int, int]:
    """The member with the highest merit, and that merit."""
    cells, weights, length, width = problem.cells, problem.weights, problem.length, problem.width
    best = best_merit = 0
    for guess in members:
        merit = bonus * weights[guess]
        for index in range(len(members)):
            codes[index] = cells[(length + members[index]) * width + guess]
            fresh = 1
            for earlier in range(index):
                fresh &= codes[earlier] != codes[index]
            merit += fresh * weights[members[index]]
        if merit > best_merit:
            best, best_merit = guess, merit
            if merit == most:
                break
    return best, best_merit


@inlined
def own_weight(problem: Problem, members: Array, guess: int) -> int:
    """The weight of the guess as an answer, or 0 if it cannot be the answer."""
    inside = False
    for answer in members:
        inside |= answer == guess
    weight: int = problem.weights[guess] if inside else 0
    return weight


@routine
def first_bound(
    problem: Problem, work: Workspace, table: int, members: Array, left: int, limit: int, depth: int
) -> int:
    """Bound a set from the memo, or else from its best merit, and return that as a memo fact.

    A bound of `limit` is enough, and is quicker to show. Such a bound comes with NO_GUESS.
    """
    size, guess, prices = len(members), plain_int(members[0]), problem.prices[left]
    least, base, slope = floors(problem, members, left)
    # When only misses count and no limit can bind, a late answer costs the same however late.
    only_misses = not problem.step and (left >= size or not problem.capped)
    if left < min(size, 2):
        return fact(IMPOSSIBLE, guess, True)
    if size <= 2 or (only_misses and prices[SECOND] > 0):
        return fact(least, guess, True)
    key, slot = position_hashes(problem, members, left, work.trail[:depth])
    known = recall(problem, key, slot, left, size)
    if known and (guess_of(known) != NO_GUESS or cost_of(known) >= limit):
        return known

    weight, bonus = weight_of(problem, members), win_bonus(problem, left)
    merit, most = 0, weight + bonus * problem.weights[guess]
    if size <= _FEW:
        guess, merit = _best_candidate(problem, members, bonus, most, work.codes)
        most = weight  # only an outsider can do better
    beat = max(merit, weight - 1) if left == 2 else merit
    # A set that comes up a second time is likely to come up again, so it gets its full bound.
    if problem.exhaustive and not known and size > _FEW and slope * (base - limit) > beat:
        guess, merit, beat = NO_GUESS, base - limit, base - limit
    if beat < most and shortlist(problem, work, table, members, bonus, beat, 1, most, depth):
        choice = work.choices[depth, 0]
        guess, merit = plain_int(work.guess_at[table, choice & LOW_MASK]), choice >> LOW_BITS
    if left > 2 and is_comparable(problem, members):
        note_scan(problem, work, members, merit, depth)
    # A bound that depends on the limit, or on how a focused table breaks ties, must not sway a
    # narrower search.
    if table or known or guess == NO_GUESS:
        key = searched(problem, key, left, size)
    saved = bonus * own_weight(problem, members, guess)
    shared = weight + saved - merit  # the weight of the words that are not first in their group
    floor, hoped = base - slope * merit, prices[SECOND] * weight + slope * shared - saved
    # The hope comes true if no group has more than two words, and there is time for both.
    pairs_only = shared == 0 or (left > 2 and shared < 2 * problem.weights[members[-1]])
    comes_true = guess != NO_GUESS and (pairs_only or (only_misses and prices[THIRD] > 0))
    known = fact(floor, guess, hoped == floor and comes_true)
    if left == 2 and merit < weight:
        known = fact(IMPOSSIBLE, guess, True)
    if size > 3:
        remember(problem.memo, key, slot, known, size)
    return known


@inlined
def _bring_largest(groups: Array, first: int, count: int) -> None:
    """Move the largest of groups[first:count] to the front of them."""
    most = 0
    for other in range(first, count):
        most = max(most, groups[other, SIZE] << LOW_BITS | count - other)
    largest = count - (most & LOW_MASK)
    for field in range(groups.shape[1]):
        swapped = groups[first, field]
        groups[first, field] = groups[largest, field]
        groups[largest, field] = swapped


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
    """A lower bound on the cost after this guess, raised no further than `limit`.

    Also returns how many groups have three or more words; they lead groups[depth].
    """
    groups, ceiling = work.groups[depth], work.ceiling[table, 0]
    cost, count = problem.step * weight_of(problem, members), 0
    if problem.prices[left, FIRST] > problem.step:  # too late even to win now
        cost += own_weight(problem, members, guess)
    # Most groups have one word or two, and unweighted their cost is known from the size alone.
    prices, plain = problem.prices[left - 1], not problem.weighted
    first, second = prices[FIRST], prices[SECOND]
    room = 0  # the most that scans could add
    for group in range(split(problem, work, table, members, guess, depth)):
        start, size = groups[group, START], groups[group, SIZE]
        if left - 1 < min(size, 2):
            return IMPOSSIBLE, 0
        if plain and size <= 2:
            cost += first + second * (size - 1)
            continue
        least, base, slope = floors(problem, work.members[depth, start : start + size], left - 1)
        least = max(least, base - slope * ceiling)
        cost += least
        if size > 2:
            groups[count, START] = start
            groups[count, SIZE] = size
            groups[count, PATTERN] = groups[group, PATTERN]
            groups[count, COST] = least
            groups[count, SETTLED] = False
            room += base - least
            count += 1
    if cost >= limit:
        return cost, 0

    # With two guesses left for a group, one scan settles it: it may even show a trap.
    scans_settle = left <= 3
    scans_may_refute = scans_settle or cost + room >= limit
    in_order = 0  # most guesses fall to their first few groups, so the rest are never sorted
    # Recalling costs next to nothing, so do all of that before the first scan.
    for scanning in range(2 if scans_may_refute else 1):
        for group in range(count):
            if group == in_order:
                _bring_largest(groups, group, count)
                in_order += 1
            inside = enter_group(problem, work, guess, depth, group)
            if scanning:
                enough = limit - cost + groups[group, COST]
                known = first_bound(problem, work, table, inside, left - 1, enough, depth + 1)
            elif len(inside) >= _FEWEST_TO_RECALL and not scans_settle:
                key, slot = position_hashes(problem, inside, left - 1, work.trail[: depth + 1])
                known = recall(problem, key, slot, left - 1, len(inside))
                if not known and is_comparable(problem, inside):
                    merit = most_merit(problem, work, inside, depth + 1)
                    known = fact(max(3 * weight_of(problem, inside) - merit, 0), 0, False)
            else:
                break
            gain = max(cost_of(known) - groups[group, COST], 0)
            groups[group, COST] += gain
            groups[group, SETTLED] = is_exact(known)
            cost += gain
            if cost >= limit:
                return cost, 0
    return cost, count
