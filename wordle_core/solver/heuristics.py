"""One-step strategies. Each is a function from a position to the number of its guess.

Ties go to a word that could be the answer, then to the lower number (see PatternMatrix).
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix

# Entropy is summed in fixed point, so that equal splits tie whatever their order.
ENTROPY_UNIT = 1 << 32
_OFTEN_SPLIT_BY_A_CANDIDATE = 6


@dataclass(frozen=True)
class Node:
    matrix: PatternMatrix
    answers: Array  # the words that still fit, ascending
    clue: tuple[int, int] | None  # in hard mode, the last guess and its pattern
    seed: int

    def parts(self) -> Array:
        """The buckets that each guess makes, or 0 for a guess that is not legal."""
        parts = self.matrix.parts(self.answers)
        return parts * self.matrix.legal_after(*self.clue) if self.clue else parts

    def letters_present(self) -> Array:
        """[candidate, letter]"""
        present = np.zeros((len(self.answers), self.matrix.letter_count), np.bool_)
        present[np.arange(len(self.answers)), self.matrix.letters[:, self.answers]] = True
        return present

    def break_tie(self, tied: Array) -> int:
        could_win = np.zeros(len(self.matrix.words), np.bool_)
        could_win[self.answers] = True
        return int(tied[could_win[tied].argmax()])


Heuristic = Callable[[Node], int]


def random(position: Node) -> int:
    # Seeded by the position, so the choice does not depend on the order that threads run in.
    generator = np.random.default_rng([position.seed, *position.answers.tolist()])
    return int(generator.choice(position.answers))


def unique_letters(position: Node) -> int:
    return int(position.answers[position.letters_present().sum(axis=1).argmax()])


def letter_frequency(position: Node) -> int:
    present = position.letters_present()
    return int(position.answers[(present @ present.sum(axis=0)).argmax()])


def most_parts(position: Node) -> int:
    parts = position.parts()
    return position.break_tie(np.flatnonzero(parts == parts.max()))


def minimax(position: Node) -> int:
    return _cheapest_split(position, None)


def expected_size(position: Node) -> int:
    return _cheapest_split(position, squares(position.matrix.answer_count))


def entropy(position: Node) -> int:
    return _cheapest_split(position, size_times_bits(position.matrix.answer_count))


@lru_cache(maxsize=8)
def squares(most: int) -> Array:
    return np.arange(most + 2, dtype=np.int64) ** 2


@lru_cache(maxsize=8)
def size_times_bits(most: int) -> Array:
    sizes = np.arange(most + 2)
    return np.asarray(sizes * np.round(np.log2(sizes.clip(1)) * ENTROPY_UNIT), np.int64)


def _cheapest_split(position: Node, cost: Array | None) -> int:
    """The guess with the least sum of cost[bucket size]; without a cost, the smallest worst case.

    No guess beats an even split into its number of parts. Counting parts is vectorised and
    cheap, so only the few guesses which that bound leaves are scored in full.
    """
    matrix, answers, size = position.matrix, position.answers, len(position.answers)
    any_cost = squares(matrix.answer_count) if cost is None else cost

    def costs(guesses: Array) -> Array:
        sums, worst = matrix.bucket_costs(answers, guesses, any_cost)
        return worst if cost is None else sums

    if size <= _OFTEN_SPLIT_BY_A_CANDIDATE:
        worst = matrix.bucket_costs(answers, answers, any_cost)[1].tolist()
        if 1 in worst:
            return int(answers[worst.index(1)])
    parts = position.parts()
    most = int(parts.max())
    leaders = np.flatnonzero(parts == most)
    if most == size:
        return position.break_tie(leaders)
    small, larger = np.divmod(size, counts := np.arange(1, most + 1))
    if cost is None:
        even = small + (larger > 0)
    else:
        even = larger * cost[small + 1] + (counts - larger) * cost[small]
    fewest = int((even <= costs(leaders).min()).argmax()) + 1
    hopeful = np.flatnonzero(parts >= fewest)
    scores = costs(hopeful)
    return position.break_tie(hopeful[scores == scores.min()])


HEURISTICS: dict[str, Heuristic] = {
    "random": random,
    "unique-letters": unique_letters,
    "letter-frequency": letter_frequency,
    "minimax": minimax,
    "expected-size": expected_size,
    "most-parts": most_parts,
    "entropy": entropy,
}
