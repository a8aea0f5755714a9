"""Find the guesses that could be best for a set of answers.

A guess's *merit* is the number of buckets it makes, plus one if it could itself be the answer.
A bucket of m words needs at least 2m - 1 more guesses, so a guess of merit k on n words has a
total of at least 3n - k. The whole search rests on this bound.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, kernel, spliced
from wordle_core.solver.kernels.lanes import (
    ALL_LANES,
    LANES,
    above,
    add_where,
    equal,
    fill,
    first_lane,
    load,
)
from wordle_core.solver.kernels.scoring import count_block
from wordle_core.solver.kernels.state import BEGIN, COLUMNS, WIDTH, Problem, Workspace


@spliced
def table_cells(problem: Problem, work: Workspace, table: int) -> Array:
    return (work.arena if table else problem.cells)[work.shape[table, BEGIN] :]


@inlined
def _read_demands(problem: Problem, clue: int, demands: Array) -> int:
    """List a hard-mode clue as (letter, its place or -1, copies needed). Returns how many.

    A legal guess repeats all earlier clues, so the latest clue is the only one to check.
    """
    guess, pattern = divmod(clue, problem.patterns)
    count = place = 0
    while pattern:
        pattern, colour = divmod(pattern, 3)
        if colour:
            demands[count, 0] = problem.cells[place * problem.width + guess]
            demands[count, 1] = place if colour == 2 else -1
            count += 1
        place += 1
    for demand in range(count):
        demands[demand, 2] = 0
        for other in range(count):
            demands[demand, 2] += demands[other, 0] == demands[demand, 0]
    return count


@inlined
def _legal_lanes(cells: Array, width: int, length: int, block: int, demands: Array) -> int:
    legal = ALL_LANES
    for demand in range(len(demands)):
        letter = fill(cells, demands[demand, 0])
        if demands[demand, 1] >= 0:
            legal &= equal(load(cells, demands[demand, 1] * width + block), letter)
        else:
            copies = fill(cells, 1)
            for place in range(length):
                copies = add_where(copies, equal(load(cells, place * width + block), letter), 1)
            legal &= above(copies, fill(cells, demands[demand, 2]))
        if not legal:
            break
    return legal


@kernel
def shortlist(
    problem: Problem,
    work: Workspace,
    table: int,
    members: Array,
    clue: int,
    beat: int,
    keep: int,
    most: int,
    depth: int,
) -> int:
    """List the best `keep` legal guesses whose merit is above `beat`, and return how many.

    Their columns and merits go to choices[depth] and merits[depth], best first and otherwise
    in column order. The caller knows that no merit is above `most`.
    """
    cells, width = table_cells(problem, work, table), work.shape[table, WIDTH]
    size, columns = len(members), work.shape[table, COLUMNS]
    rows, bonus, tally, found = work.rows, work.bonus, work.tally, work.found
    demands = work.demands[: _read_demands(problem, clue, work.demands)]
    for index in range(size):
        rows[index] = work.row_of[table, members[index]]
        column = work.column_of[table, members[index]]
        bonus[column // LANES] |= 1 << (column % LANES)
    tally[: size + 2] = 0

    count = ahead_of_bar = 0
    bar = beat = max(beat, 1)
    for block in range(0, columns, LANES):
        if bar >= min(most, work.ceiling[table, block // LANES]):
            break
        lanes = _legal_lanes(cells, width, problem.length, block, demands)
        if columns - block < LANES:
            lanes &= (1 << (columns - block)) - 1
        if lanes:
            extra = bonus[block // LANES]
            lanes = count_block(cells, rows, size, block, extra, lanes, bar, work.counts, work.seen)
        while lanes:
            lane = first_lane(lanes)
            lanes &= lanes - 1
            merit = work.counts[lane] + 0
            if merit > bar:
                found[count] = merit << 32 | block + lane
                count += 1
                tally[merit] += 1
                ahead_of_bar += 1
                while ahead_of_bar >= keep:  # the list is full: a newcomer must do better
                    bar += 1
                    ahead_of_bar -= tally[bar]

    for answer in members:
        bonus[work.column_of[table, answer] // LANES] = 0
    _sort_by_merit(found[:count], tally[: size + 2], work.choices[depth], work.merits[depth])
    return min(count, keep)


@inlined
def _sort_by_merit(found: Array, tally: Array, choices: Array, merits: Array) -> None:
    place = 0
    for merit in range(len(tally) - 1, 0, -1):
        tally[merit], place = place, place + tally[merit]
    for entry in found:
        merit = entry >> 32
        choices[tally[merit]] = entry & 0xFFFFFFFF
        merits[tally[merit]] = merit
        tally[merit] += 1
