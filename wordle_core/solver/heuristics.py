"""One-step strategies. Each is a function that gives guesses a cost, and plays the cheapest.

Ties go to a word that could be the answer, the heaviest first, then to the lower number
(see PatternMatrix).
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_core.solver.catalogue import Blend
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix

# Entropy is summed in fixed point, so that equal splits tie whatever their order.
ENTROPY_UNIT = 1 << 32
_OFTEN_SPLIT_BY_A_CANDIDATE = 6
_BITS, _HEADS, _SIZES, _HEAVIEST = range(4)  # the figures of PatternMatrix.measures
_ROUNDING = 1e-12  # weighted figures this close, as a share of their size, are a tie


class Scores(NamedTuple):
    """Guesses, by their numbers, and what each costs by one heuristic. Less is better."""

    guesses: Array
    costs: Array
    rounding: float = 0  # costs this close, as a share of their size, are a tie
    in_tie_order: bool = False  # whether the first of equal guesses is already the one to play


@dataclass(frozen=True)
class Node:
    """A position in which a heuristic must choose."""

    matrix: PatternMatrix
    answers: Array  # the words that still fit: heaviest first, and else ascending
    legal: Array | None  # in hard and ultra mode, which guesses are
    seed: int
    weights: Array | None = None  # of the answers, unless they are all alike
    thorough: bool = False  # whether to score even the guesses that cannot be the best

    def parts(self) -> Array:
        """Count the groups that each guess makes. A guess that is not legal makes 0."""
        parts = self.matrix.parts(self.answers)
        return parts if self.legal is None else parts * self.legal

    def measures(self) -> tuple[Array, Array]:
        """Return the guesses worth weighing, and their figures: see PatternMatrix.measures."""
        parts = self.parts()
        tells_all_apart = parts == len(self.answers)
        guesses = self.answers[tells_all_apart[self.answers]]  # by every figure, none beats these
        if self.thorough or not len(guesses):
            guesses = np.flatnonzero(parts > 1)
        weights = np.ones(len(self.answers)) if self.weights is None else self.weights
        return guesses, self.matrix.measures(self.answers, weights, guesses)

    def letters_present(self) -> Array:
        """Mark which letters each candidate has, as [candidate, letter]."""
        present = np.zeros((len(self.answers), self.matrix.letter_count), np.bool_)
        present[np.arange(len(self.answers)), self.matrix.letters[:, self.answers]] = True
        return present

    def cheapest(self, scores: Scores) -> int:
        """Return the guess with the least cost, breaking any tie."""
        guesses, costs, rounding, in_tie_order = scores
        if in_tie_order:
            return int(guesses[costs.argmin()])
        least = costs.min()
        if rounding:
            least += rounding * np.abs(costs).max()
        return self.break_tie(guesses[costs <= least])

    def break_tie(self, tied: Array) -> int:
        """Return the likeliest answer among these guesses or, if none could win, the first."""
        could_win = np.zeros(len(self.matrix.words), bool if self.weights is None else float)
        could_win[self.answers] = True if self.weights is None else self.weights
        return int(tied[could_win[tied].argmax()])


# Unless the position is `thorough`, a heuristic that has a shortcut may give just its guess.
Heuristic = Callable[[Node], Scores | int]


def choose(heuristic: Heuristic, position: Node) -> int:
    """Return the guess that the heuristic plays."""
    scores = heuristic(position)
    return scores if isinstance(scores, int) else position.cheapest(scores)


def score_every_guess(heuristic: Heuristic, position: Node) -> Scores:
    """Score every guess that the heuristic would consider, with none of its shortcuts."""
    scores = heuristic(replace(position, thorough=True))
    assert isinstance(scores, Scores)
    return scores


def best_guesses(heuristic: Heuristic, position: Node, scores: Scores, keep: int) -> list[int]:
    """List the heuristic's choice, and then the next best of `score_every_guess`'s `scores`."""
    best = [choose(heuristic, position)]
    for _ in range(min(keep, len(scores.guesses)) - 1):
        others = scores.guesses != best[-1]
        scores = scores._replace(guesses=scores.guesses[others], costs=scores.costs[others])
        best.append(position.cheapest(scores))
    return best


def random(position: Node) -> Scores | int:
    """Draw one of the words that fit. They all cost the same."""
    if position.thorough:
        return _of_answers(position, np.zeros(len(position.answers)))
    # Seeded by the position, so the choice does not depend on the order that threads run in.
    generator = np.random.default_rng([position.seed, *position.answers.tolist()])
    chances = None if position.weights is None else position.weights / position.weights.sum()
    return int(generator.choice(position.answers, p=chances))


def unique_letters(position: Node) -> Scores:
    """Cost each word that fits at minus its number of different letters."""
    return _of_answers(position, -position.letters_present().sum(axis=1))


def letter_frequency(position: Node) -> Scores:
    """Cost each word that fits at minus the sum, over its letters, of the words that have one."""
    present = position.letters_present()
    counts = present.sum(axis=0) if position.weights is None else position.weights @ present
    return _of_answers(position, present @ -counts)


def most_parts(position: Node) -> Scores | int:
    """Cost each guess at minus its number of groups."""
    if position.weights is not None:
        guesses, figures = position.measures()
        return Scores(guesses, -figures[_HEADS], rounding=_ROUNDING)
    parts = position.parts()
    if position.thorough:
        useful = np.flatnonzero(parts > 1)
        return Scores(useful, -parts[useful].astype(np.int64))
    return position.break_tie(np.flatnonzero(parts == parts.max()))


def minimax(position: Node) -> Scores | int:
    """Cost each guess at the size of its largest group."""
    return _score_splits(position, None, _HEAVIEST)


def expected_size(position: Node) -> Scores | int:
    """Cost each guess at the sum of its groups' squared sizes."""
    return _score_splits(position, squares(position.matrix.answer_count), _SIZES)


def entropy(position: Node) -> Scores | int:
    """Cost each guess at the bits still unknown after it, summed over the answers."""
    return _score_splits(position, size_times_bits(position.matrix.answer_count), _BITS)


def blended(blend: Blend, position: Node) -> Scores:
    """Cost each guess at minus a weighted sum of its qualities, each scaled from 0 to 1."""
    guesses, figures = position.measures()
    qualities = np.array([-figures[_BITS], figures[_HEADS], -figures[_HEAVIEST]])
    qualities -= qualities.min(axis=1, keepdims=True)
    spans = qualities.max(axis=1, keepdims=True)
    qualities /= np.where(spans > _ROUNDING * np.abs(figures).max(), spans, np.inf)
    shares = np.array([blend.information, blend.groups, blend.worst_case])
    could_win = np.zeros(len(position.matrix.words))
    could_win[position.answers] = blend.could_win
    return Scores(guesses, -(shares @ qualities + could_win[guesses]), rounding=_ROUNDING)


@lru_cache(maxsize=8)
def squares(most: int) -> Array:
    """Tabulate size² for groups of up to `most` words."""
    return np.arange(most + 2, dtype=np.int64) ** 2


@lru_cache(maxsize=8)
def size_times_bits(most: int) -> Array:
    """Tabulate size × log2(size), in ENTROPY_UNITs, for groups of up to `most` words."""
    sizes = np.arange(most + 2)
    return np.asarray(sizes * np.round(np.log2(sizes.clip(1)) * ENTROPY_UNIT), np.int64)


def _of_answers(position: Node, costs: Array) -> Scores:
    return Scores(position.answers, costs, in_tie_order=True)


def _score_splits(position: Node, cost: Array | None, figure: int) -> Scores | int:
    """Cost each guess at the sum of cost[group size] or, with no table, at its largest group.

    No guess beats an even split into its number of parts. Counting parts is vectorised and
    cheap, so only the few guesses which that bound leaves are scored in full. With weights there is
    no such bound, and each guess costs that `figure` of PatternMatrix.measures.
    """
    if position.weights is not None:
        guesses, figures = position.measures()
        return Scores(guesses, figures[figure], rounding=_ROUNDING)
    matrix, answers = position.matrix, position.answers
    any_cost = squares(matrix.answer_count) if cost is None else cost

    def scored(guesses: Array) -> Scores:
        sums, largest = matrix.group_costs(answers, guesses, any_cost)
        return Scores(guesses, largest if cost is None else sums)

    if position.thorough:
        return scored(np.flatnonzero(position.parts() > 1))
    if len(answers) <= _OFTEN_SPLIT_BY_A_CANDIDATE:
        largest = matrix.group_costs(answers, answers, any_cost)[1].tolist()
        if 1 in largest:
            return int(answers[largest.index(1)])
    parts = position.parts()
    most = int(parts.max())
    leaders = np.flatnonzero(parts == most)
    if most == len(answers):
        return position.break_tie(leaders)
    could_match = _even_split_costs(len(answers), most, cost) <= scored(leaders).costs.min()
    fewest_parts = int(could_match.argmax()) + 1
    return scored(np.flatnonzero(parts >= fewest_parts))


def _even_split_costs(size: int, most_parts: int, cost: Array | None) -> Array:
    """Cost the most even split of `size` words into each number of parts, from 1 up."""
    parts = np.arange(1, most_parts + 1)
    small_size, larger_count = np.divmod(size, parts)
    if cost is None:
        return np.where(larger_count > 0, small_size + 1, small_size)  # the largest part
    smaller_count = parts - larger_count
    return np.asarray(larger_count * cost[small_size + 1] + smaller_count * cost[small_size])


HEURISTICS: dict[str, Heuristic] = {
    "random": random,
    "unique-letters": unique_letters,
    "letter-frequency": letter_frequency,
    "minimax": minimax,
    "expected-size": expected_size,
    "most-parts": most_parts,
    "entropy": entropy,
}
