"""A fixed-size table of what is known about sets of answers, shared by threads without locks.

An entry is two words: a seal and a fact. The seal is made from the key and the fact, so a
half-written entry matches no key; its last bits say how much work the fact took. A position
has two independent 64-bit hashes: one picks its slots, the other is its key.
"""

from wordle_core.solver.kernels.compiling import Array, inlined
from wordle_core.solver.kernels.lanes import bit_length
from wordle_core.solver.kernels.state import LOW_BITS, LOW_MASK, SALT, Problem

WAYS = 4  # entries to a cache line
NO_GUESS = LOW_MASK >> 1
_EFFORT_BITS = 5
_EFFORT_MASK = (1 << _EFFORT_BITS) - 1
_MIX = 0x2545F4914F6CDD1D


@inlined
def fact(cost: int, guess: int, exact: bool) -> int:
    """The exact cost and its guess, or a lower bound and the most promising guess."""
    return cost << LOW_BITS | guess << 1 | exact


@inlined
def cost_of(known: int) -> int:
    return known >> LOW_BITS


@inlined
def guess_of(known: int) -> int:
    return (known & LOW_MASK) >> 1


@inlined
def is_exact(known: int) -> bool:
    return known & 1 == 1


@inlined
def position_hashes(problem: Problem, members: Array, left: int, clues: Array) -> tuple[int, int]:
    """Identify a set, what is at stake in it, and the clues that bind its guesses.

    This is the key of its first bound.
    """
    hashes, length = problem.hashes, problem.length
    key = slot = problem.prices[left, SALT]
    for answer in members:
        key += hashes[2 * answer]
        slot += hashes[2 * answer + 1]
    if problem.binding > 1:
        for clue in clues:
            mixed = (clue + 1) * _MIX
            mixed = (mixed ^ mixed >> 32) * _MIX
            key += (mixed ^ mixed >> 29) * _MIX
            slot += mixed >> 32
    elif problem.binding and len(clues):  # in hard mode only the letters to reuse matter
        guess, pattern = clues[-1] // problem.patterns, clues[-1] % problem.patterns
        for place in range(length):
            colour, pattern = pattern % 3, pattern // 3
            if colour:
                letter = problem.cells[place * problem.width + guess]
                feature = letter * (length + 1) + (place if colour == 2 else length)
                key += hashes[-2 * feature - 1]
                slot += hashes[-2 * feature - 2]
    return key, 2 * WAYS * (slot & (len(problem.memo) // (2 * WAYS) - 1))


@inlined
def searched(problem: Problem, key: int, left: int, size: int) -> int:
    """The key of what a search of this breadth found. More guesses than words are no help."""
    return key + (problem.breadth * 256 + min(left, size)) * 4 * _MIX


@inlined
def _seal(key: int, known: int) -> int:
    return (key ^ known * _MIX) & ~_EFFORT_MASK


@inlined
def recall(problem: Problem, key: int, slot: int, left: int, size: int) -> int:
    """What a search of this breadth found, or else the first bound, or else 0."""
    memo, first = problem.memo, 0
    for entry in range(slot, slot + 2 * WAYS, 2):
        known: int = memo[entry + 1]
        seal = memo[entry] & ~_EFFORT_MASK
        if seal == _seal(searched(problem, key, left, size), known):
            return known
        if seal == _seal(key, known):
            first = known
    return first


@inlined
def remember(memo: Array, key: int, slot: int, known: int, effort: int) -> None:
    """Store a fact over the position's old one, or else over the one that took least effort."""
    victim = slot
    for entry in range(slot, slot + 2 * WAYS, 2):
        if memo[entry] & ~_EFFORT_MASK == _seal(key, memo[entry + 1]):
            victim = entry
            break
        if memo[entry] & _EFFORT_MASK < memo[victim] & _EFFORT_MASK:
            victim = entry
    memo[victim] = _seal(key, known) | min(bit_length(effort), _EFFORT_MASK)
    memo[victim + 1] = known
