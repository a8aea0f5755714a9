"""What the search kernels work on."""

from typing import NamedTuple

from wordle_core.solver.kernels.compiling import Array

MOST_WEIGHT = 2_000_000_000  # of all the answers together, so that a merit fits in 32 bits
IMPOSSIBLE = 1 << 38  # the cost of a set that cannot be finished in the guesses left
LOW_BITS = 24  # a guess's number is packed into these, below its cost or its merit
LOW_MASK = (1 << LOW_BITS) - 1


class Problem(NamedTuple):
    """What all threads of a search share. Answers are numbered as guesses are: they come first.

    The *cost* of a set is the sum of each answer's weight times its price. For a total, the price
    is the number of guesses. For a count of misses, it is 1 after the deadline and else 0.
    Sets are always listed heaviest first.
    """

    cells: Array  # the full table (see scoring.py)
    width: int
    length: int
    letter_count: int  # in the alphabet
    patterns: int  # 3 ** length; the last one is the win
    binding: int  # how many of the latest clues bind a guess: none, 1 in hard mode, all in ultra
    weights: Array  # of each answer, at least 1
    weighted: bool  # if not, they are all 1
    grain: int  # a unit of weight in which all the answers together fit 16 bits, thrice over
    grains: Array  # each answer's weight in that unit, rounded up
    prices: Array  # [guesses left]: of an answer found in one, two and three more, and a memo salt
    step: int  # what every guess adds to a price: 1 for a total, 0 for a count of misses
    capped: bool  # whether a count of misses has a guess limit too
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

    members: Array  # depth: the answers of a set, grouped into groups
    groups: Array  # depth: see the fields below
    choices: Array  # depth: shortlisted columns, each below its merit, best first
    trail: Array  # depth: the clue that the guess there gave, as guess * patterns + pattern
    shape: Array  # table: see the fields below
    guess_at: Array  # table: column -> guess
    column_of: Array  # table: answer -> column
    row_of: Array  # table: answer -> offset of its row
    ceiling: Array  # table: block -> the highest merit from there on
    arena: Array  # cells of the focused tables
    paths: Array  # [answer, depth]: the guesses of a plan
    rows: Array  # member -> offset of its row, for the set being scanned
    row_weights: Array  # member -> its weight
    own_weights: Array  # column -> what it adds to a merit by being a member
    counts: Array  # lane -> its merit, without weights
    gains: Array  # lane -> its merit, with weights
    seen: Array  # [pattern, lane]: zeroed, for ticking patterns off
    found: Array  # spare room for sorting a shortlist
    tally: Array  # digit -> its count, in that sort
    codes: Array  # member -> its pattern, while a set is split
    slots: Array  # pattern -> zero, but for the size or end of its group during a split
    questions: Array  # of one guess: see questions.py
    yes_counts: Array  # question -> the members of a set that answer yes
    askers: Array  # [page, question]: a bit for each kept guess that asks it
    demands: Array  # what the clues demand of a guess: see legality.py
    shelved: Array  # shelf -> how many sets have been put on it (see shelves.py)
    holders: Array  # [answer, block]: a bit for each kept set that has it
    demanders: Array  # [question, block]: a bit for each kept set whose clue demanded it
    demand_counts: Array  # of each kept set
    kept_grains: Array  # of each kept set: a scanned one's merit, or a trap's weight
    trap_costs: Array  # of each kept trap, at the least
    trap_stakes: Array  # of each kept trap: what that cost holds for
    packed: Array  # one block of cells, gathered from several (see packing.py)
    packed_rows: Array  # the offset of each of its rows
    packed_columns: Array  # lane -> the column that it came from
    packed_weights: Array  # lane -> that column's entry in own_weights
    minorities: Array  # tables of the set being scanned: see sieve.py
    marks: Array  # pattern -> the last `weigh_column` call that met it; then the count of calls


class Request(NamedTuple):
    """One call from Python, about the position at `depth`. See tasks.py for the tasks."""

    task: int
    table: int
    members: Array
    left: int
    depth: int
    guesses: Array
    costs: Array
    exact: Array
    leaders: Array  # the least costs so far, in order; threads may share them
    margin: int


FOCUS, LIST, TRY, SOLVE, PLAN = range(5)
# Fields of Problem.prices
FIRST, SECOND, THIRD, SALT = range(4)
# Fields of Workspace.groups
START, SIZE, PATTERN, COST, SETTLED = range(5)
# Fields of Workspace.shape: its columns in use, its width, its place in the arena, its depth
COLUMNS, WIDTH, BEGIN, END, DEPTH = range(5)
