"""What the search kernels work on."""

from typing import NamedTuple

from wordle_core.solver.kernels.compiling import Array

IMPOSSIBLE = 1 << 23  # the total of a set that cannot be finished in the guesses left
NO_CLUE = 0


class Problem(NamedTuple):
    """Shared by all threads. Answers are numbered as guesses are: they come first."""

    cells: Array  # the full table (see scoring.py)
    width: int
    length: int
    patterns: int  # 3 ** length; the last one is the win
    hard: bool
    breadth: int  # guesses tried at each position; all of them, for a proof
    exhaustive: bool
    hashes: Array  # random numbers: two for each answer, two for each letter in each place
    memo: Array
    stop: Array  # one flag, set from Python


class Workspace(NamedTuple):
    """One thread's scratch space.

    Arrays marked *depth* have a row for each level of the recursion. Those marked *table*
    have a row for the full table and one for each focused table (see focus.py) in use.
    """

    members: Array  # depth: the answers of a set, grouped into buckets
    buckets: Array  # depth: see the fields below
    choices: Array  # depth: shortlisted guesses, best first
    merits: Array  # depth: their merits
    shape: Array  # table: its columns in use, its width, its start and end in the arena
    guess_at: Array  # table: column -> guess
    column_of: Array  # table: answer -> column
    row_of: Array  # table: answer -> offset of its row
    ceiling: Array  # table: block -> the highest merit from there on
    arena: Array  # cells of the focused tables
    rows: Array
    bonus: Array
    counts: Array
    seen: Array
    found: Array
    tally: Array
    codes: Array
    slots: Array
    prints: Array
    printed: Array
    demands: Array


# Fields of Workspace.buckets
START, SIZE, PATTERN, TOTAL, SETTLED = range(5)
# Fields of Workspace.shape
COLUMNS, WIDTH, BEGIN, END = range(4)
