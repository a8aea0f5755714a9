"""What best play can expect after a guess, found by playing out every word that is left."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from wordle_core.coach.position import Board
from wordle_core.coach.word_sets import advisable_guesses, split_of
from wordle_core.rules.aims import NO_LIMIT
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import groups_by_pattern
from wordle_core.solver.stopping import Stop

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine

_MOST_WORDS_IN_PAIRS = 40  # more are seldom split so finely, and are not worth the check


class Outcome(NamedTuple):
    """One way that a guess could be coloured."""

    pattern: str
    words: int
    chance: float
    still_needed: float  # guesses, on average, once these colours show


@dataclass(frozen=True)
class Outlook:
    """A guess and what follows it. A loss counts as one guess more than the limit."""

    guess: str
    outcomes: tuple[Outcome, ...]
    risk: float  # of losing
    certainty: Certainty

    @cached_property
    def expected(self) -> float:
        """The mean number of guesses from here, this one included."""
        return 1 + sum(one.chance * one.still_needed for one in self.outcomes)


def engine_for(board: Board, *also: str) -> "Engine":
    """Make an engine that starts here, with the guesses that are allowed and `also` these."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.matrix import PatternMatrix

    conditions = board.conditions
    guesses = advisable_guesses(conditions, board.rows)
    others = [word for word in also if word not in guesses]
    matrix = PatternMatrix(board.candidates, [*guesses, *others])
    firm_limit = conditions.limit is not None
    return Engine(matrix, conditions.difficulty, aim=board.aim, firm_limit=firm_limit)


def played_out(board: Board, guess: str, engine: Callable[[], "Engine"], stop: Stop) -> Outlook:
    """Play on for the best chance to win in the rows left, and then for the fewest guesses.

    `engine` gives one that has the guess. It is called only if some colouring needs a search.
    """
    left = board.guesses_left if board.guesses_left > 0 else NO_LIMIT
    lengths = _lengths_with_no_search(board, guess)
    certainty = Certainty.PROVEN
    if lengths is None:
        lengths, certainty = _searched_lengths(engine(), guess, left, stop)
    # For each answer, the guesses after this one. A lost game has `left` of them.
    later = {word: min(length - 1, left) for word, length in lengths.items()}
    risk = sum(chance for word, chance in board.chances.items() if later[word] == left)
    found = []
    for pattern, words in split_of(board, guess).items():
        chance = sum(board.chances[word] for word in words)
        guesses = sum(board.chances[word] * later[word] for word in words)
        found.append(Outcome(pattern, len(words), chance, guesses / chance if chance else 0))
    return Outlook(guess, tuple(found), risk, certainty)


def _lengths_with_no_search(board: Board, guess: str) -> dict[str, int] | None:
    """Give each answer's guesses if no colouring leaves over two words: the likelier goes first."""
    if len(board.candidates) > _MOST_WORDS_IN_PAIRS:
        return None
    groups = groups_by_pattern(guess, board.candidates).values()
    if max(map(len, groups)) > 2:
        return None
    lengths = {word: length for group in groups for length, word in enumerate(group, start=2)}
    return lengths | {guess: 1} if guess in lengths else lengths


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
        paths = engine.plan(root, EVERY_GUESS, stop, guess=number)
        if paths:
            return {engine.matrix.words[path[-1]]: len(path) for path in paths}, Certainty.PROVEN
    playbook = best_playbook(engine, [guess], left, stop=stop, within=left)
    return {word: len(game) for word, game in playbook.games.items()}, playbook.certainty
