"""Find the guesses that could be best for a set of answers.

A guess's *merit* is the number of buckets it makes, plus one if it could itself be the answer.
A bucket of m words needs at least 2m - 1 more guesses, so a guess of merit k on n words has a
total of at least 3n - k. The whole search rests on this bound. With weights, a bucket counts for
its heaviest word, the guess for its own weight, and n is the weight of the set.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine, spliced
from wordle_core.solver.kernels.lanes import LANES, first_lane
from wordle_core.solver.kernels.legality import legal_lanes, read_demands
from wordle_core.solver.kernels.scoring import count_block, weigh_block
from wordle_core.solver.kernels.state import (
    BEGIN,
    COLUMNS,
    DEPTH,
    LOW_BITS,
    WIDTH,
    Problem,
    Workspace,
)

RADIX = 256


@spliced
def table_cells(problem: Problem, work: Workspace, table: int) -> Array:
    return (work.arena if table else problem.cells)[work.shape[table, BEGIN] :]


@inlined
def weight_of(problem: Problem, members: Array) -> int:
    if not problem.weighted:
        return len(members)
    weight = 0
    for answer in members:
        weight += problem.weights[answer]
    return weight


@routine
def shortlist(
    problem: Problem,
    work: Workspace,
    table: int,
    members: Array,
    bonus: int,
    beat: int,
    keep: int,
    most: int,
    depth: int,
) -> int:
    """List the best `keep` legal guesses whose merit is above `beat`, and return how many.

    They go to choices[depth], best first and otherwise in column order. The caller knows that no
    merit is above `most`. With a `bonus` of 0, being a possible answer adds nothing to a merit.
    """
    cells, width = table_cells(problem, work, table), work.shape[table, WIDTH]
    size, columns, ceiling = len(members), work.shape[table, COLUMNS], work.ceiling[table]
    rows, weights, found = work.rows, work.row_weights[:size], work.choices[depth]
    # A legal guess in hard mode repeats all earlier clues, so the latest is the only one to check.
    unchecked = work.trail[max(depth - problem.binding, work.shape[table, DEPTH]) : depth]
    demands = work.demands[: read_demands(problem, unchecked, work.demands)]
    weight = 0
    for index in range(size):
        answer = members[index]
        rows[index], weights[index] = work.row_of[table, answer], problem.weights[answer]
        weight += weights[index]
        column = work.column_of[table, answer]
        work.bonus[column // LANES] |= bonus << (column % LANES)
        work.own_weights[column] = bonus * weights[index]

    count, bar = 0, max(beat, weights[0])  # a guess that splits nothing has that much
    for block in range(0, columns, LANES):
        if bar >= min(most, ceiling[block // LANES]):
            break
        lanes = legal_lanes(cells, width, problem.length, block, demands)
        if columns - block < LANES:
            lanes &= (1 << (columns - block)) - 1
        if lanes and problem.weighted:
            own = work.own_weights
            lanes = weigh_block(cells, rows, weights, block, lanes, bar, weight, own, work.gains)
        elif lanes:
            extra = work.bonus[block // LANES]
            lanes = count_block(cells, rows, size, block, extra, lanes, bar, work.counts, work.seen)
        while lanes:
            lane = first_lane(lanes)
            lanes &= lanes - 1
            merit = (
                plain_int(work.gains[lane]) if problem.weighted else plain_int(work.counts[lane])
            )
            if merit > bar:
                place = min(count, keep - 1)
                while keep < columns and place and found[place - 1] >> LOW_BITS < merit:
                    found[place] = found[place - 1]
                    place -= 1
                found[place] = merit << LOW_BITS | block + lane
                count += 1
                if keep < columns and count >= keep:  # the list is full: a newcomer must do better
                    bar = found[keep - 1] >> LOW_BITS

    for answer in members:
        column = work.column_of[table, answer]
        work.bonus[column // LANES] = work.own_weights[column] = 0
    if keep >= columns:
        _sort_by_merit(found[:count], most, most - bar, work.found, work.tally)
    return min(count, keep)


@inlined
def _sort_by_merit(found: Array, most: int, span: int, spare: Array, tally: Array) -> None:
    """A radix sort on how far each merit is below `most`, which is less than `span`."""
    shift = 0
    while span >> shift > 0:
        digits = min(RADIX, (span >> shift) + 1)
        for digit in range(digits):
            tally[digit] = 0
        for index in range(len(found)):
            spare[index] = found[index]
            tally[(most - (found[index] >> LOW_BITS)) >> shift & RADIX - 1] += 1
        place = 0
        for digit in range(digits):
            tally[digit], place = place, place + tally[digit]
        for index in range(len(found)):
            digit = (most - (spare[index] >> LOW_BITS)) >> shift & RADIX - 1
            found[tally[digit]] = spare[index]
            tally[digit] += 1
        shift += 8
