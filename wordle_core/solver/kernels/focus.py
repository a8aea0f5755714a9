"""Before a long search of one set, copy out a table of just what that set needs.

The copy drops guesses that are illegal, that split nothing, or that split the set as an earlier
one does. It fits the processor's cache, and it is sorted by merit: a guess has no more merit on
a subset, so scans further down stop early.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, plain_int, routine
from wordle_core.solver.kernels.lanes import LANES, first_lane
from wordle_core.solver.kernels.legality import legal_lanes, read_demands
from wordle_core.solver.kernels.shortlist import shortlist, table_cells, weight_of
from wordle_core.solver.kernels.state import (
    BEGIN,
    COLUMNS,
    DEPTH,
    END,
    LOW_BITS,
    LOW_MASK,
    WIDTH,
    Problem,
    Workspace,
)


@inlined
def _fingerprint_columns(problem: Problem, work: Workspace, table: int, members: Array) -> None:
    """Hash each column so that guesses with equal hashes can stand in for one another."""
    cells, width = table_cells(problem, work, table), work.shape[table, WIDTH]
    prints, hashes = work.prints[:width], problem.hashes
    prints[:] = 0
    # Patterns that differ by a constant make the same buckets, so hash the differences.
    first = cells[work.row_of[table, members[0]] :]
    for answer in members[1:]:
        row, weight = cells[work.row_of[table, answer] :], hashes[2 * answer]
        for column in range(width):
            prints[column] += weight * ((row[column] + 0) - (first[column] + 0))
    for answer in members:  # a guess that can win has no stand-in
        prints[work.column_of[table, answer]] += hashes[2 * answer + 1]
    if problem.binding:  # any letter that an answer has may bind later guesses
        live = 0
        for answer in members:
            for place in range(problem.length):
                live |= 1 << problem.cells[place * problem.width + answer]
        for place in range(problem.length):
            for column in range(width):
                letter = cells[place * width + column]
                if live >> letter & 1:
                    prints[column] += hashes[-2 * (letter * (problem.length + 1) + place) - 1]


@inlined
def _is_new(printed: Array, fingerprint: int) -> bool:
    slot = (fingerprint >> 24) & (len(printed) - 1)
    while printed[slot] != fingerprint:
        if printed[slot] == 0:
            printed[slot] = fingerprint
            return True
        slot = (slot + 1) & (len(printed) - 1)
    return False


@inlined
def _list_legal(problem: Problem, work: Workspace, most: int, depth: int) -> int:
    """Ultra allows a few guesses in each block, so merits are cheaper once those stand together."""
    demands = work.demands[: read_demands(problem, work.trail[:depth], work.demands)]
    count, columns = 0, work.shape[0, COLUMNS]
    for block in range(0, columns, LANES):
        lanes = legal_lanes(problem.cells, problem.width, problem.length, block, demands)
        while lanes and block + first_lane(lanes) < columns:
            work.choices[depth, count] = most << LOW_BITS | block + first_lane(lanes)
            lanes &= lanes - 1
            count += 1
    return count


@routine
def focus(problem: Problem, work: Workspace, table: int, members: Array, depth: int) -> int:
    """Build the next table and return its number, or return `table` if there is no room."""
    size, inner, begin = len(members), table + 1, work.shape[table, END]
    old_width = work.shape[table, WIDTH]
    if inner == len(work.shape) or begin + (problem.length + size) * old_width > len(work.arena):
        return table
    most, nothing, bonus = 2 * weight_of(problem, members), plain_int(0), plain_int(1)
    ultra = problem.binding > 1  # there every letter binds, so no guess stands in for another
    if ultra and table == 0:
        count = _list_legal(problem, work, most, depth)
    else:
        count = shortlist(problem, work, table, members, bonus, nothing, old_width, most, depth)
    columns = work.choices[depth]
    if not ultra:
        _fingerprint_columns(problem, work, table, members)
        work.printed[:] = 0
    kept = 0
    for index in range(count):
        merit, column = columns[index] >> LOW_BITS, columns[index] & LOW_MASK
        if ultra or _is_new(work.printed, work.prints[column] | 1):
            guess = work.guess_at[table, column]
            columns[kept] = column
            work.guess_at[inner, kept] = guess
            work.column_of[inner, guess] = kept
            if kept % LANES == 0:
                work.ceiling[inner, kept // LANES] = merit
            kept += 1

    width = (kept + LANES - 1) // LANES * LANES
    old, new = table_cells(problem, work, table), work.arena[begin:]
    for row in range(problem.length + size):
        source = old[row * old_width :]
        if row >= problem.length:
            source = old[work.row_of[table, members[row - problem.length]] :]
            work.row_of[inner, members[row - problem.length]] = row * width
        target = new[row * width :]
        for column in range(kept):
            target[column] = source[columns[column]]
    work.shape[inner, COLUMNS] = kept
    work.shape[inner, WIDTH] = width
    work.shape[inner, BEGIN] = begin
    work.shape[inner, END] = begin + (problem.length + size) * width
    work.shape[inner, DEPTH] = depth
    return inner
