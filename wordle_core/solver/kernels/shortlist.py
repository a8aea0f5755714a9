"""Find the guesses that could be best for a set of answers.

A guess's *merit* is the number of groups it makes, plus one if it could itself be the answer.
A group of m words needs at least 2m - 1 more guesses, so a guess of merit k on n words has a
total of at least 3n - k. The whole search rests on this bound. With weights, a group counts for
its heaviest word, the guess for its own weight, and n is the weight of the set.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine, spliced
from wordle_core.solver.kernels.lanes import (
    ALL_LANES,
    LANES,
    above,
    fill,
    first_lane,
    lane_count,
    load,
)
from wordle_core.solver.kernels.legality import legal_lanes, read_demands
from wordle_core.solver.kernels.packing import most_lanes_to_pack, pack_lanes
from wordle_core.solver.kernels.scoring import (
    MOST_ROWS_TO_WEIGH,
    count_block,
    weigh_block,
    weigh_column,
)
from wordle_core.solver.kernels.sieve import (
    groups_to_tie,
    is_worth_sieving,
    prepare_sieve,
    sieved_lanes,
)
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


@inlined
def _first_lanes(count: int) -> int:
    """Return the mask of a block's first lanes."""
    return ALL_LANES if count >= LANES else (1 << count) - 1


@inlined
def _members_among(own_weights: Array, block: int) -> int:
    """Return the mask of the block's guesses that gain by being members of the set."""
    lanes: int = above(load(own_weights, block), fill(own_weights, 0))
    return lanes


@inlined
def _read_members(problem: Problem, work: Workspace, table: int, members: Array, bonus: int) -> int:
    """Fill in the workspace's `rows`, `row_weights` and `own_weights`. Return the set's weight."""
    row_of, column_of, weights = work.row_of[table], work.column_of[table], problem.weights
    rows, row_weights, own_weights = work.rows, work.row_weights, work.own_weights
    weight = 0
    for index in range(len(members)):
        answer = members[index]
        rows[index] = row_of[answer]
        row_weights[index] = weights[answer]
        own_weights[column_of[answer]] = bonus * weights[answer]
        weight += weights[answer]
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
    found = work.choices[depth]
    # A legal guess in hard mode repeats all earlier clues, so the latest is the only one to check.
    unchecked = work.trail[max(depth - problem.binding, work.shape[table, DEPTH]) : depth]
    demands = work.demands[: read_demands(problem, unchecked, work.demands)]
    weight = _read_members(problem, work, table, members, bonus)

    weights, own_weights = work.row_weights[:size], work.own_weights
    count = 0
    bar = max(beat, weights[0])  # a guess that splits nothing has that much
    too_few = groups_to_tie(weights, bar)
    sieving = (beat > 0 or keep < columns) and is_worth_sieving(problem, size, columns)
    if sieving:
        prepare_sieve(problem, work, members)
    rows_together = min(size, MOST_ROWS_TO_WEIGH) if problem.weighted else size
    most_to_pack = most_lanes_to_pack(problem, size) if sieving or len(demands) else 0

    block = -LANES
    waiting = 0  # the block's lanes that are still to be scanned
    filled = 0  # lanes of the packed block
    while True:
        while not waiting:
            block += LANES
            if block >= columns or bar >= min(most, ceiling[block // LANES]):
                break
            waiting = legal_lanes(cells, width, problem.length, block, demands)
            waiting &= _first_lanes(columns - block)
            if sieving and waiting:
                hopeful = sieved_lanes(problem, work, cells[block:], width, too_few)
                waiting &= hopeful | _members_among(own_weights, block)
        if not (waiting or filled):
            break

        is_packed = filled > 0 or lane_count(waiting) <= most_to_pack
        if is_packed and waiting:
            filled, waiting = pack_lanes(work, cells, rows_together, block, waiting, filled)
            if filled < LANES:
                continue
        if is_packed:
            source, rows, own = work.packed, work.packed_rows, work.packed_weights
            start, lanes, filled = 0, _first_lanes(filled), 0
        else:
            source, rows, own = cells, work.rows, own_weights
            start, lanes, waiting = block, waiting, 0

        if problem.weighted:
            lanes, rows_done = weigh_block(
                source, rows, weights[:rows_together], start, lanes, bar, weight, own, work.gains
            )
        else:
            can_win, counts, seen = _members_among(own, start), work.counts, work.seen
            lanes = count_block(source, rows, size, start, can_win, lanes, bar, counts, seen)
            rows_done = size

        while lanes:
            lane = first_lane(lanes)
            lanes &= lanes - 1
            column = work.packed_columns[lane] if is_packed else block + lane
            merit = plain_int(work.gains[lane] if problem.weighted else work.counts[lane])
            if rows_done < size:
                whole = weight + own_weights[column]
                merit = weigh_column(cells[column:], work.rows, weights, whole, bar, work.marks)
            if merit <= bar:
                continue
            place = min(count, keep - 1)
            while keep < columns and place and found[place - 1] >> LOW_BITS < merit:
                found[place] = found[place - 1]
                place -= 1
            found[place] = merit << LOW_BITS | column
            count += 1
            if keep < columns and count >= keep:  # the list is full: a newcomer must do better
                bar = found[keep - 1] >> LOW_BITS
                too_few = groups_to_tie(weights, bar)

    column_of = work.column_of[table]
    for answer in members:
        own_weights[column_of[answer]] = 0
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
