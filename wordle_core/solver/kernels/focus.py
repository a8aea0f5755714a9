"""Before a long search of one set, copy out a table of just what that set needs.

The copy drops guesses that are illegal, that split nothing, or that ask nothing which an earlier
one does not ask. It fits the processor's cache, and it is sorted by merit: a guess has no more
merit on a subset, so scans further down stop early.
"""

import numpy as np

from wordle_core.solver.kernels.compiling import Array, inlined, routine
from wordle_core.solver.kernels.lanes import LANES, above, both, fill, first_lane, load, store
from wordle_core.solver.kernels.legality import legal_lanes, read_demands
from wordle_core.solver.kernels.questions import count_yeses, read_questions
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

GUESSES_IN_A_PAGE = 8 * LANES  # of Workspace.askers, which has a bit for each


@inlined
def _open_questions(problem: Problem, work: Workspace, guess: int, size: int) -> int:
    """List the guess's questions that the set does not answer alike, and return how many."""
    questions, yeses, length, count = work.questions, work.yes_counts, problem.length, 0
    read_questions(problem, guess, questions)
    if problem.binding:
        # Asking more binds later guesses more, so only letters that no answer has may differ.
        for place in range(length):
            if not yeses[questions[place] - place + length]:
                questions[place] = len(yeses) - 1 - place
        return length
    for question in questions:
        questions[count] = question
        count += 0 < yeses[question] < size
    return count


@inlined
def _one_asks_all(askers: Array, questions: Array, kept: int) -> bool:
    """Whether one of the guesses kept so far asks all of these questions."""
    for page in range((kept + GUESSES_IN_A_PAGE - 1) // GUESSES_IN_A_PAGE):
        bits = askers[page]
        asking = fill(bits, -1)
        for question in questions:
            asking = both(asking, load(bits, question * LANES))
        if above(asking, fill(bits, 0)):
            return True
    return False


@inlined
def _note_asker(askers: Array, questions: Array, kept: int) -> None:
    bits, bit = askers[kept // GUESSES_IN_A_PAGE], kept % GUESSES_IN_A_PAGE
    if bit == 0:
        bits[:] = 0
    for question in questions:
        bits[question * LANES + bit // 8] |= 1 << bit % 8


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
    """Build the next table and return its number, or `table` if that will have to do."""
    size, inner, begin = len(members), table + 1, work.shape[table, END]
    old_width = work.shape[table, WIDTH]
    if table and work.shape[table, DEPTH] == depth:
        return table
    if inner == len(work.shape) or begin + (problem.length + size) * old_width > len(work.arena):
        return table
    most, nothing, bonus = 2 * weight_of(problem, members), 0, 1
    ultra = problem.binding > 1  # there every letter binds, so no guess stands in for another
    if ultra and table == 0:
        count = _list_legal(problem, work, most, depth)
    else:
        count = shortlist(problem, work, table, members, bonus, nothing, old_width, most, depth)
    columns = work.choices[depth]
    count_yeses(problem, work, members)
    for answer in members:
        work.own_weights[work.column_of[table, answer]] = 1
    kept = 0
    for index in range(count):
        merit, column = columns[index] >> LOW_BITS, columns[index] & LOW_MASK
        guess = work.guess_at[table, column]
        asked = work.questions[: _open_questions(problem, work, guess, size)]
        # A guess that can win has no substitute.
        if ultra or not _one_asks_all(work.askers, asked, kept) or work.own_weights[column]:
            _note_asker(work.askers, asked, kept)
            columns[kept] = column
            work.guess_at[inner, kept] = guess
            work.column_of[inner, guess] = kept
            if kept % LANES == 0:
                work.ceiling[inner, kept // LANES] = merit
            kept += 1
    for answer in members:
        work.own_weights[work.column_of[table, answer]] = 0

    width = (kept + LANES - 1) // LANES * LANES
    old, new = table_cells(problem, work, table), work.arena[begin:]
    for row in range(problem.length + size):
        source = old[row * old_width :]
        if row >= problem.length:
            source = old[work.row_of[table, members[row - problem.length]] :]
            work.row_of[inner, members[row - problem.length]] = row * width
        target = new[row * width :]
        store(target, width - LANES, fill(target, 0))  # scans read the lanes past the last column
        for column in range(kept):
            target[column] = source[np.uint64(columns[column])]
    work.shape[inner, COLUMNS] = kept
    work.shape[inner, WIDTH] = width
    work.shape[inner, BEGIN] = begin
    work.shape[inner, END] = begin + (problem.length + size) * width
    work.shape[inner, DEPTH] = depth
    return inner
