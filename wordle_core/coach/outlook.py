"""What best play can expect after a guess, found by playing out every word that is left."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from wordle_core.coach.position import Board
from wordle_core.rules.aims import NO_LIMIT
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import buckets
from wordle_core.solver.stopping import Stop

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine


@dataclass(frozen=True)
class Outcome:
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

    @property
    def expected(self) -> float:
        """The mean number of guesses from here, this one included."""
        return 1 + sum(one.chance * one.still_needed for one in self.outcomes)


def engine_for(board: Board, *also: str) -> "Engine":
    """Make an engine that starts here, with the guesses that are allowed and `also` these."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.matrix import PatternMatrix

    conditions = board.conditions
    guesses = dict.fromkeys([*conditions.allowed(board.legal_guesses()), *also])
    matrix = PatternMatrix(board.candidates, guesses)
    firm_limit = conditions.limit is not None
    return Engine(matrix, conditions.difficulty, aim=board.aim, firm_limit=firm_limit)


def played_out(board: Board, guess: str, engine: "Engine", stop: Stop) -> Outlook:
    """Play on for the best chance to win in the rows left, and then for the fewest guesses."""
    from wordle_core.solver.exact.search import best_playbook

    left = board.guesses_left if board.guesses_left > 0 else NO_LIMIT
    playbook = best_playbook(engine, [guess], left, stop=stop, within=left)
    # For each answer, the guesses after this one. A lost game has `left` of them.
    later = {word: min(len(game) - 1, left) for word, game in playbook.games.items()}
    risk = sum(chance for word, chance in board.chances.items() if later[word] == left)

    def still_needed(chances: Mapping[str, float]) -> float:
        return fmean([later[word] for word in chances], weights=list(chances.values()))

    return Outlook(guess, outcomes(board, guess, still_needed), risk, playbook.certainty)


def outcomes(
    board: Board, guess: str, still_needed: Callable[[Mapping[str, float]], float]
) -> tuple[Outcome, ...]:
    """List a guess's colourings. `still_needed` rates one, from the chances of its words."""
    found = []
    for pattern, words in buckets(guess, board.candidates).items():
        chances = {word: board.chances[word] for word in words}
        chance = sum(chances.values())
        needs_more = words != [guess] and chance > 0
        found.append(
            Outcome(pattern, len(words), chance, still_needed(chances) if needs_more else 0)
        )
    return tuple(found)
