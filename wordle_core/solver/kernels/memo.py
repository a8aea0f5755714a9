"""A fixed-size table of what is known about sets of answers, shared by threads without locks.

An entry is two words, (key ^ fact, fact), so a half-written one matches no key. A position
has two independent 64-bit hashes: one picks its slots, the other is its key.
"""

from wordle_core.solver.kernels.compiling import Array, inlined
from wordle_core.solver.kernels.state import Problem

WAYS = 4  # entries to a cache line
_MIX = 0x2545F4914F6CDD1D


@inlined
def fact(total: int, guess: int, exact: bool) -> int:
    """The exact total and its guess, or a lower bound and the most promising guess."""
    return total << 32 | guess << 1 | exact


@inlined
def total_of(known: int) -> int:
    return known >> 32


@inlined
def guess_of(known: int) -> int:
    return (known & 0xFFFFFFFF) >> 1


@inlined
def is_exact(known: int) -> bool:
    return known & 1 == 1


@inlined
def position_hashes(problem: Problem, members: Array, left: int, clue: int) -> tuple[int, int]:
    """Identify a set and, in hard mode, the letters that it must reuse.

    This is the key of its first bound, which is the same for any `left` above two.
    """
    hashes, length = problem.hashes, problem.length
    key = slot = min(left, 3) * _MIX
    for answer in members:
        key += hashes[2 * answer]
        slot += hashes[2 * answer + 1]
    guess, pattern = divmod(clue, problem.patterns)
    place = 0
    while pattern:
        pattern, colour = divmod(pattern, 3)
        if colour:
            letter = problem.cells[place * problem.width + guess]
            feature = letter * (length + 1) + (place if colour == 2 else length)
            key += hashes[-2 * feature - 1]
            slot += hashes[-2 * feature - 2]
        place += 1
    return key, 2 * WAYS * (slot & (len(problem.memo) // (2 * WAYS) - 1))


@inlined
def searched(problem: Problem, key: int, left: int, size: int) -> int:
    """The key of what a search of this breadth found. More guesses than words are no help."""
    return key + (problem.breadth * 256 + min(left, size)) * 4 * _MIX


@inlined
def recall(problem: Problem, key: int, slot: int, left: int, size: int) -> int:
    """What a search of this breadth found, or else the first bound, or else 0."""
    memo, first = problem.memo, 0
    for entry in range(slot, slot + 2 * WAYS, 2):
        known: int = memo[entry + 1]
        owner = memo[entry] ^ known
        if owner == searched(problem, key, left, size):
            return known
        if owner == key:
            first = known
    return first


@inlined
def remember(memo: Array, key: int, slot: int, known: int) -> None:
    """Store a fact over the position's old one, or else over the cheapest to find again."""
    victim = slot
    for entry in range(slot, slot + 2 * WAYS, 2):
        if memo[entry] ^ memo[entry + 1] == key:
            victim = entry
            break
        if memo[entry + 1] < memo[victim + 1]:
            victim = entry
    memo[victim] = key ^ known
    memo[victim + 1] = known
