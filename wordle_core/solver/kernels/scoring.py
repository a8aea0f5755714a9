"""Patterns, and the groups that they sort answers into, for 64 guesses at a time.

A *table* is a flat array of rows, `width` cells each, with a column for each guess. Its first
`length` rows spell the guesses; each further row holds the patterns of one answer.
"""

from math import log2
from typing import Any

import numpy as np

from wordle_core.solver.kernels.compiling import Array, inlined, kernel
from wordle_core.solver.kernels.lanes import (
    ALL_LANES,
    LANES,
    above,
    add_where,
    either,
    equal,
    fill,
    lane_count,
    load,
    nearer,
    open_gap,
    prefetch,
    store,
)

# Comparing rows in pairs costs size² for a block, and ticking off patterns costs 64 times the size.
_MOST_ROWS_TO_PAIR = 140
MOST_ROWS_TO_WEIGH = 96  # for a whole block; any guess still ahead then goes on alone
_ROWS_WORTH_A_LANE = 10  # and sooner, once a row costs as much as all of those would alone
_AHEAD = LANES  # a scan reads more rows at once than the processor can foresee


@inlined
def _has_spare_copy(spelling: Array, answer: Array, width: int, length: int, place: int) -> int:
    """Return the mask of a block's guesses that are yellow at this place, unless they are green.

    The answer must have more copies of the letter than earlier tiles and later greens take.
    """
    letter = load(spelling, place * width)
    copies = taken = fill(spelling, 0)
    for earlier in range(place):
        wanted = fill(spelling, answer[earlier * width])
        copies = add_where(copies, equal(letter, wanted), 1)
        taken = add_where(taken, equal(letter, load(spelling, earlier * width)), 1)
    for later in range(place + 1, length):
        wanted = fill(spelling, answer[later * width])
        is_green = equal(load(spelling, later * width), wanted)
        copies = either(is_green, copies, add_where(copies, equal(letter, wanted), 1))
    lanes: int = above(copies, taken)
    return lanes


@kernel
def score_answers(cells: Array, width: int, length: int, first: int, last: int) -> None:
    """Fill in the rows of answers first..last-1. Answer i is spelt by column i."""
    for number in range(first, last):
        answer = cells[number:]
        for block in range(0, width, LANES):
            spelling, patterns, weight = cells[block:], fill(cells, 0), 1
            for place in range(length):
                is_green = equal(load(spelling, place * width), fill(cells, answer[place * width]))
                is_present = _has_spare_copy(spelling, answer, width, length, place)
                if_green = add_where(patterns, ALL_LANES, 2 * weight)
                patterns = either(is_green, if_green, add_where(patterns, is_present, weight))
                weight *= 3
            store(cells, (length + number) * width + block, patterns)


@inlined
def _tick_off(cells: Array, rows: Array, size: int, block: int, seen: Array) -> None:
    for row in range(size):
        patterns = cells[rows[row] + block :]
        prefetch(patterns, _AHEAD)
        for lane in range(LANES):
            seen[patterns[lane] * LANES + lane] = 1


@inlined
def weigh_column(
    column: Array, rows: Array, weights: Array, whole: int, beat: int, marks: Array
) -> int:
    """Return one guess's merit, or any figure up to `beat` if it is no more than that.

    `whole` is what it would be if no two rows had the same pattern.
    """
    mark = marks[-1] + 1
    marks[-1] = mark
    merit = whole
    for row in range(len(weights)):
        pattern = column[np.uint64(rows[row])]
        # 1 if the pattern is marked, and else 0. A comparison would become an unpredictable jump.
        merit -= weights[row] * max(marks[pattern] + 1 - mark, 0)
        marks[pattern] = mark
        if merit <= beat:
            break
    return merit


@inlined
def _gaps(cells: Array, rows: Array, row: int, block: int) -> tuple[Any, Any]:
    """For this row and the next, return lanes that are zero where an earlier row has its pattern.

    Two rows are taken at a time, so that each earlier row is loaded half as often.
    """
    upper = load(cells, rows[row] + block)
    lower = load(cells, rows[row + 1] + block)
    prefetch(cells, rows[row] + block + _AHEAD)
    prefetch(cells, rows[row + 1] + block + _AHEAD)
    upper_gap = open_gap(cells)
    lower_gap = nearer(upper_gap, upper, lower)
    for earlier in range(row):
        patterns_before = load(cells, rows[earlier] + block)
        upper_gap = nearer(upper_gap, upper, patterns_before)
        lower_gap = nearer(lower_gap, lower, patterns_before)
    return upper_gap, lower_gap


@inlined
def count_block(
    cells: Array,
    rows: Array,
    size: int,
    block: int,
    bonus: int,
    wanted: int,
    beat: int,
    counts: Array,
    seen: Array,
) -> int:
    """Count each lane's distinct patterns over the rows that start at rows[:size].

    Lanes in the `bonus` mask count one more. Returns the mask of `wanted` lanes whose count
    is above `beat`, and gives up as soon as there can be none. `seen` is zeroed scratch space.
    """
    zero = fill(cells, 0)
    parts = add_where(zero, bonus, 1)
    if size > _MOST_ROWS_TO_PAIR and len(seen):
        _tick_off(cells, rows, size, block, seen)
        for start in range(0, len(seen), LANES):
            parts = add_where(parts, above(load(seen, start), zero), 1)
            store(seen, start, zero)
    else:
        odd = size & 1
        parts = add_where(parts, ALL_LANES, odd)
        for row in range(odd, size, 2):
            upper_gap, lower_gap = _gaps(cells, rows, row, block)
            parts = add_where(parts, above(upper_gap, zero), 1)
            parts = add_where(parts, above(lower_gap, zero), 1)
            needed_by_now = beat - (size - row - 2)
            if needed_by_now > 0 and not wanted & above(parts, fill(cells, needed_by_now)):
                return 0
    store(counts, 0, parts)
    ahead: int = wanted & above(parts, fill(cells, beat))
    return ahead


@inlined
def weigh_block(
    cells: Array,
    rows: Array,
    weights: Array,
    block: int,
    wanted: int,
    beat: int,
    whole: int,
    bonuses: Array,
    gains: Array,
) -> tuple[int, int]:
    """Do as `count_block`, but count a pattern for the weight of the first row that has it.

    `whole` is the sum of the rows' weights, and `bonuses` has one for each column. This stops
    when few lanes are still ahead, and also returns how many rows it had done.
    """
    bar, zero = fill(gains, beat), fill(cells, 0)
    gain = add_where(load(bonuses, block), ALL_LANES, whole)
    # A row that repeats an earlier one takes its weight away. The heaviest come first, so most
    # blocks are given up early.
    for row in range(len(weights) & 1, len(weights), 2):
        upper_gap, lower_gap = _gaps(cells, rows, row, block)
        gain = add_where(gain, equal(upper_gap, zero), -weights[row])
        gain = add_where(gain, equal(lower_gap, zero), -weights[row + 1])
        wanted &= above(gain, bar)
        if row >= _ROWS_WORTH_A_LANE * lane_count(wanted):
            return wanted, row
    store(gains, 0, gain)
    return wanted & above(gain, bar), len(weights)


@kernel
def count_parts(cells: Array, rows: Array, seen: Array, parts: Array) -> None:
    """For every guess, the number of groups that it makes of these rows."""
    for block in range(0, len(parts), LANES):
        count_block(cells, rows, len(rows), block, 0, ALL_LANES, 0, parts[block:], seen)


@kernel
def sum_over_groups(
    cells: Array, rows: Array, guesses: Array, cost: Array, sizes: Array, sums: Array, worst: Array
) -> None:
    """For each guess, the sum of cost[group size] and the largest group.

    `sizes` is zeroed scratch space, with two places for each pattern and one more.
    """
    found = sizes[len(sizes) // 2 :]
    for index in range(len(guesses)):
        column = cells[guesses[index] :]
        count = 0
        for row in rows:
            pattern = column[np.uint64(row)]
            found[np.uint64(count)] = pattern
            count += sizes[pattern] == 0
            sizes[pattern] += 1
        total = 0
        largest = 0
        for pattern in found[:count]:
            size = sizes[pattern]
            sizes[pattern] = 0
            total += cost[size]
            largest = max(largest, size)
        sums[index] = total
        worst[index] = largest


@kernel
def measure_splits(
    cells: Array, rows: Array, weights: Array, guesses: Array, groups: Array, measures: Array
) -> None:
    """For each guess, four figures over its groups, of rows that come heaviest first.

    They are the sums of weight times its logarithm, of the heaviest word's weight, and of weight
    times size; and the greatest weight. `groups` is zeroed scratch space: [pattern, 2].
    """
    for index in range(len(guesses)):
        column = cells[guesses[index] :]
        for row in range(len(rows)):
            groups[column[rows[row]], 0] += weights[row]
            groups[column[rows[row]], 1] += 1
        bits = heads = sizes = heaviest = 0.0
        for row in range(len(rows)):
            pattern = column[rows[row]]
            weight, size = groups[pattern, 0], groups[pattern, 1]
            if size:
                bits += weight * log2(weight)
                heads += weights[row]
                sizes += weight * size
                heaviest = max(heaviest, weight)
                groups[pattern, 0] = groups[pattern, 1] = 0
        measures[0, index], measures[1, index] = bits, heads
        measures[2, index], measures[3, index] = sizes, heaviest
