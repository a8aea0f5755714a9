"""Rule out most guesses by their letters alone, before any of their patterns is read.

Take a guess's letters in turn. Each can cut every group so far in three, by its colour. But a
colour that only m words show adds no more than m groups. So a letter that no word has adds none,
and a rare one adds few. Some nineteen guesses in twenty cannot then reach the best one's merit.

Any order of the letters gives a true bound. It is lowest when the rare ones come last.
"""

from wordle_core.solver.kernels.compiling import Array, inlined, routine
from wordle_core.solver.kernels.lanes import (
    above,
    either,
    equal,
    fill,
    lesser,
    load,
    nearer,
    open_gap,
    plus,
)
from wordle_core.solver.kernels.questions import copy_question, count_yeses, place_question
from wordle_core.solver.kernels.shuffles import LOOKUP_SIZE, look_up
from wordle_core.solver.kernels.state import Problem, Workspace

# Workspace.minorities has three tables for each place. For a letter there, they count the words
# that reply unlike most: on whether it is green, on whether it is yellow or else grey, and on
# whether they have it twice.
MINORITIES = 3
_GREEN, _PRESENT, _TWICE = range(0, MINORITIES * LOOKUP_SIZE, LOOKUP_SIZE)
_MANY = 255  # counts are bytes, and stop here
_FEWEST_MEMBERS = 12
_FEWEST_CELLS = 20_000
_RARE_SHARE = 4  # a letter is rare if it can add only a quarter of the groups needed


@inlined
def is_worth_sieving(problem: Problem, size: int, columns: int) -> bool:
    """Whether the scan is long enough to gain, and the alphabet small enough to look up."""
    is_long = size >= _FEWEST_MEMBERS and size * columns >= _FEWEST_CELLS
    return is_long and problem.letter_count <= LOOKUP_SIZE


@routine
def prepare_sieve(problem: Problem, work: Workspace, members: Array) -> None:
    count_yeses(problem, work, members)
    size, length, yeses = len(members), problem.length, work.yes_counts
    minorities = work.minorities
    for letter in range(problem.letter_count):
        present = yeses[copy_question(length, letter, 0)]
        twice = yeses[copy_question(length, letter, 1)] if length > 1 else 0
        for place in range(length):
            green = yeses[place_question(length, letter, place)]
            entry = place * MINORITIES * LOOKUP_SIZE + letter
            minorities[entry + _GREEN] = min(green, size - green, _MANY)
            minorities[entry + _PRESENT] = min(present - green, size - present, _MANY)
            minorities[entry + _TWICE] = min(twice, _MANY)


@inlined
def groups_to_tie(weights: Array, merit: int) -> int:
    """Return the most groups with which a guess that cannot win has no more than this merit."""
    count = 0
    while count < len(weights) and weights[count] <= merit:
        merit -= weights[count]
        count += 1
    return count


@inlined
def sieved_lanes(
    problem: Problem, work: Workspace, spelling: Array, width: int, too_few: int
) -> int:
    """Return the mask of a block's guesses that might make more groups than `too_few`.

    `spelling` is a table, from the block's first column on.
    """
    minorities = work.minorities
    none = fill(minorities, 0)
    rare_below = fill(minorities, min(too_few // _RARE_SHARE + 1, _MANY))
    groups, by_rare_letters = fill(minorities, 1), none
    for place in range(problem.length):
        letters = load(spelling, place * width)
        gap = open_gap(spelling)
        for earlier in range(place):
            gap = nearer(gap, letters, load(spelling, earlier * width))
        is_repeat = equal(gap, fill(spelling, 0))
        tables = place * MINORITIES * LOOKUP_SIZE
        by_place = look_up(minorities, tables + _GREEN, letters)
        by_copy = either(
            is_repeat,
            look_up(minorities, tables + _TWICE, letters),
            look_up(minorities, tables + _PRESENT, letters),
        )
        at_most = plus(by_place, by_copy)
        is_rare = above(rare_below, at_most)
        by_rare_letters = plus(by_rare_letters, either(is_rare, at_most, none))

        after_copy = plus(groups, lesser(groups, by_copy))
        # A first copy is green only where it is present, but a repeat may be green in any group.
        may_be_green = either(is_repeat, after_copy, groups)
        groups = either(is_rare, groups, plus(after_copy, lesser(may_be_green, by_place)))
    passing: int = above(plus(groups, by_rare_letters), fill(minorities, min(too_few, _MANY - 1)))
    return passing
