"""What best play can expect after a guess, found by playing out every word that is left."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from operator import mul
from typing import TYPE_CHECKING

import numpy as np

from wordle_core.coach.position import Board
from wordle_core.coach.word_sets import advisable_guesses
from wordle_core.rules.aims import NO_LIMIT
from wordle_core.rules.certainty import Certainty
from wordle_core.solver.stopping import Stop
from wordle_core.solver.word_array import Floats, Groups, Numbers, WordArray

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine

# A container may show more cores than its quota allows, and using it up would stall every game.
_MOST_THREADS = 2


@dataclass(frozen=True)
class Outcomes:
    """The ways that a guess could be coloured, as columns with an entry for each way."""

    patterns: tuple[str, ...]
    words: tuple[int, ...]  # that those colours leave
    chances: tuple[float, ...]
    still_needed: tuple[float, ...]  # guesses, on average, once those colours show

    @classmethod
    def of(cls, groups: Groups, chances: Floats, still_needed: Floats) -> "Outcomes":
        """Return an outcome for each group, given its chance and the guesses that it needs."""
        columns = (tuple(column.tolist()) for column in (groups.sizes, chances, still_needed))
        return cls(groups.patterns, *columns)

    @classmethod
    def certain(cls, pattern: str, *, words: int, still_needed: float) -> "Outcomes":
        """Return one outcome, which is sure to come."""
        return cls((pattern,), (words,), chances=(1,), still_needed=(still_needed,))

    def __len__(self) -> int:
        return len(self.patterns)

    @property
    def mean(self) -> float:
        """The guesses still needed, on average."""
        return float(sum(map(mul, self.chances, self.still_needed)))

    @property
    def variance(self) -> float:
        """The variance of the guesses still needed."""
        mean = self.mean
        squares = [(needed - mean) ** 2 for needed in self.still_needed]
        return float(sum(map(mul, self.chances, squares)))

    def scaled(self, factor: float) -> "Outcomes":
        """Multiply the guesses that each outcome still needs."""
        return replace(self, still_needed=tuple(factor * needed for needed in self.still_needed))


@dataclass(frozen=True)
class Outlook:
    """A guess and what follows it. A loss counts as one guess more than the limit."""

    guess: str
    outcomes: Outcomes
    risk: float  # of losing
    certainty: Certainty

    @cached_property
    def expected(self) -> float:
        """The mean number of guesses from here, this one included."""
        return 1 + self.outcomes.mean


def coach_threads() -> int:
    """Count the threads that one long piece of coaching may use."""
    from wordle_core.solver.matrix import thread_count

    return min(thread_count(None), _MOST_THREADS)


def engine_for(board: Board, *also: str, threads: int = 1) -> "Engine":
    """Make an engine that starts here, with the guesses that are allowed and `also` these."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.matrix import PatternMatrix

    conditions = board.conditions
    guesses = advisable_guesses(conditions, board.rows)
    if others := [word for word in also if word not in guesses]:
        guesses += WordArray.of(others, board.words.length)
    matrix = PatternMatrix(board.candidates, guesses)
    firm_limit = conditions.limit is not None
    return Engine(
        matrix, conditions.difficulty, aim=board.aim, firm_limit=firm_limit, threads=threads
    )


def played_out(board: Board, guess: str, engine: Callable[[], "Engine"], stop: Stop) -> Outlook:
    """Play on for the best chance to win in the rows left, and then for the fewest guesses.

    `engine` gives one that has the guess. It is called only if some colouring needs a search.
    """
    left = board.guesses_left if board.guesses_left > 0 else NO_LIMIT
    groups = board.spelt.groups(guess)
    if groups.sizes.max() <= 2:
        lengths = _lengths_in_pairs(board, guess, groups)
        certainty = Certainty.PROVEN
    else:
        by_answer, certainty = _searched_lengths(engine(), guess, left, stop)
        lengths = np.array([by_answer[word] for word in board.candidates])
    # For each answer, the guesses after this one. A lost game has `left` of them.
    later = np.minimum(lengths - 1, left)
    chances = board.chances_in_order
    risk = float(chances[later == left].sum())

    group_chances = groups.sums(chances)
    still_needed = np.zeros(len(group_chances))
    np.divide(groups.sums(chances * later), group_chances, still_needed, where=group_chances > 0)
    return Outlook(guess, Outcomes.of(groups, group_chances, still_needed), risk, certainty)


def _lengths_in_pairs(board: Board, guess: str, groups: Groups) -> Numbers:
    """Give each answer's guesses where no group has over two words: the likelier goes first."""
    lengths = np.full(len(board.candidates), 3)
    lengths[groups.members[groups.starts]] = 2
    if guess in board.candidates:
        lengths[board.candidates.index(guess)] = 1
    return lengths


def _searched_lengths(
    engine: "Engine", guess: str, left: int, stop: Stop
) -> tuple[dict[str, int], Certainty]:
    """Give the guesses that best play takes for each answer, starting with this one."""
    from wordle_core.solver.exact.engine import EVERY_GUESS
    from wordle_core.solver.exact.search import best_playbook
    from wordle_core.solver.kernels.state import IMPOSSIBLE

    # Mostly some play is sure to finish, and one search then does for all the colourings.
    root = engine.root(left)
    number = engine.matrix.number(guess)
    can_finish = engine.cost_after(root, number, EVERY_GUESS, stop) < IMPOSSIBLE
    if can_finish and not stop.stopped:
        lengths = engine.game_lengths(root, number, stop)
        if lengths:
            return lengths, Certainty.PROVEN
    playbook = best_playbook(engine, [guess], left, stop=stop, within=left)
    return {word: len(game) for word, game in playbook.games.items()}, playbook.certainty
