"""Which guesses the clues allow, in hard and in ultra mode, for 64 guesses at a time."""

from wordle_core.solver.kernels.compiling import Array, inlined
from wordle_core.solver.kernels.lanes import ALL_LANES, above, add_where, equal, fill, load
from wordle_core.solver.kernels.state import Problem

# A demand is on one place, or on the whole word: the letter is there `least` to `most` times.
_LETTER, _PLACE, _LEAST, _MOST = range(4)
_ANYWHERE = -1


@inlined
def read_demands(problem: Problem, clues: Array, demands: Array) -> int:
    """List what these clues demand, and return how many demands that is."""
    count, ultra, length = 0, problem.binding > 1, problem.length
    for clue in clues:
        spelling, pattern = problem.cells[clue // problem.patterns :], clue % problem.patterns
        colours = pattern
        for place in range(length):
            colour, colours = colours % 3, colours // 3
            if not (colour or ultra):
                continue
            letter, shown, others = spelling[place * problem.width], 0, pattern
            for other in range(length):
                shown += (spelling[other * problem.width] == letter) & (others % 3 > 0)
                others //= 3
            for on_place in range(2):
                if (colour == 2 or (ultra and shown > 0)) if on_place else colour < 2:
                    demands[count, _LETTER] = letter
                    demands[count, _PLACE] = place if on_place else _ANYWHERE
                    demands[count, _LEAST] = colour >> 1 if on_place else shown
                    demands[count, _MOST] = length if colour else shown
                    count += 1
    return count


@inlined
def legal_lanes(cells: Array, width: int, length: int, block: int, demands: Array) -> int:
    legal = ALL_LANES
    for index in range(len(demands)):
        demand = demands[index]
        letter = fill(cells, demand[_LETTER])
        if demand[_PLACE] != _ANYWHERE:
            there = equal(load(cells, demand[_PLACE] * width + block), letter)
            legal &= there if demand[_LEAST] else ~there
        else:
            copies = fill(cells, 0)
            for place in range(length):
                copies = add_where(copies, equal(load(cells, place * width + block), letter), 1)
            too_few = above(fill(cells, demand[_LEAST]), copies)
            legal &= ~(too_few | above(copies, fill(cells, demand[_MOST])))
        if not legal:
            break
    return legal
