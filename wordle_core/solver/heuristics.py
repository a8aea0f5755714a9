"""One-step strategies. Each is a function from a position to the number of its guess.

Ties go to a word that could be the answer, the heaviest first, then to the lower number
(see PatternMatrix).
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from wordle_core.solver.catalogue import Blend
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix

# Entropy is summed in fixed point, so that equal splits tie whatever their order.
ENTROPY_UNIT = 1 << 32
_OFTEN_SPLIT_BY_A_CANDIDATE = 6
_BITS, _HEADS, _SIZES, _HEAVIEST = range(4)  # the figures of PatternMatrix.measures
_ROUNDING = 1e-12  # weighted figures this close, as a share of their size, are a tie


@dataclass(frozen=True)
class Node:
    matrix: PatternMatrix
    answers: Array  # the words that still fit: heaviest first, and else ascending
    legal: Array | None  # in hard and ultra mode, which guesses are
    seed: int
    weights: Array | None = None  # of the answers, unless they are all alike

    def parts(self) -> Array:
        """The buckets that each guess makes, or 0 for a guess that is not legal."""
        parts = self.matrix.parts(self.answers)
        return parts if self.legal is None else parts * self.legal

    def measures(self) -> tuple[Array, Array]:
        """The guesses worth weighing, and their figures: see PatternMatrix.measures."""
        parts = self.parts()
        perfect = parts == len(self.answers)
        guesses = self.answers[perfect[self.answers]]  # by every figure, none can beat these
        if not len(guesses):
            guesses = np.flatnonzero(parts > 1)
        weights = np.ones(len(self.answers)) if self.weights is None else self.weights
        return guesses, self.matrix.measures(self.answers, weights, guesses)

    def lowest(self, guesses: Array, scores: Array) -> int:
        return self.break_tie(guesses[scores <= scores.min() + _ROUNDING * np.abs(scores).max()])

    def letters_present(self) -> Array:
        """Which letters each candidate has, as [candidate, letter]."""
        present = np.zeros((len(self.answers), self.matrix.letter_count), np.bool_)
        present[np.arange(len(self.answers)), self.matrix.letters[:, self.answers]] = True
        return present

    def break_tie(self, tied: Array) -> int:
        could_win = np.zeros(len(self.matrix.words), bool if self.weights is None else float)
        could_win[self.answers] = True if self.weights is None else self.weights
        return int(tied[could_win[tied].argmax()])


Heuristic = Callable[[Node], int]


def random(position: Node) -> int:
    # Seeded by the position, so the choice does not depend on the order that threads run in.
    generator = np.random.default_rng([position.seed, *position.answers.tolist()])
    chances = None if position.weights is None else position.weights / position.weights.sum()
    return int(generator.choice(position.answers, p=chances))


def unique_letters(position: Node) -> int:
    return int(position.answers[position.letters_present().sum(axis=1).argmax()])


def letter_frequency(position: Node) -> int:
    present = position.letters_present()
    counts = present.sum(axis=0) if position.weights is None else position.weights @ present
    return int(position.answers[(present @ counts).argmax()])


def most_parts(position: Node) -> int:
    if position.weights is not None:
        guesses, figures = position.measures()
        return position.lowest(guesses, -figures[_HEADS])
    parts = position.parts()
    return position.break_tie(np.flatnonzero(parts == parts.max()))


def minimax(position: Node) -> int:
    return _cheapest_split(position, None, _HEAVIEST)


def expected_size(position: Node) -> int:
    return _cheapest_split(position, squares(position.matrix.answer_count), _SIZES)


def entropy(position: Node) -> int:
    return _cheapest_split(position, size_times_bits(position.matrix.answer_count), _BITS)


def blended(blend: Blend, position: Node) -> int:
    """The highest weighted sum of qualities, each scaled from 0 to 1 over the useful guesses."""
    guesses, figures = position.measures()
    qualities = np.array([-figures[_BITS], figures[_HEADS], -figures[_HEAVIEST]])
    qualities -= qualities.min(axis=1, keepdims=True)
    spans = qualities.max(axis=1, keepdims=True)
    qualities /= np.where(spans > _ROUNDING * np.abs(figures).max(), spans, np.inf)
    could_win = np.zeros(len(position.matrix.words))
    could_win[position.answers] = blend.could_win
    return position.lowest(guesses, -(np.array(blend[:3]) @ qualities + could_win[guesses]))


@lru_cache(maxsize=8)
def squares(most: int) -> Array:
    return np.arange(most + 2, dtype=np.int64) ** 2


@lru_cache(maxsize=8)
def size_times_bits(most: int) -> Array:
    sizes = np.arange(most + 2)
    return np.asarray(sizes * np.round(np.log2(sizes.clip(1)) * ENTROPY_UNIT), np.int64)


def _cheapest_split(position: Node, cost: Array | None, figure: int) -> int:
    """The guess with the least sum of cost[bucket size]; without a cost, the smallest worst case.

    No guess beats an even split into its number of parts. Counting parts is vectorised and
    cheap, so only the few guesses which that bound leaves are scored in full. With weights there is
    no such bound, and the guess is the one with the least of that `figure`.
    """
    if position.weights is not None:
        guesses, figures = position.measures()
        return position.lowest(guesses, figures[figure])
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
