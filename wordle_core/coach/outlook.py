"""What best play can expect after a guess, found by playing out every word that is left."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

from wordle_core.coach.position import Position
from wordle_core.rules.clues import buckets
from wordle_core.solver.aims import NO_LIMIT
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
    exact: bool
    settled: bool  # more time would not change it, though it may be an estimate from a table

    @property
    def expected(self) -> float:
        """The mean number of guesses from here, this one included."""
        return 1 + sum(one.chance * one.still_needed for one in self.outcomes)


def engine_for(position: Position, *also: str) -> "Engine":
    """Make an engine that starts here, with the guesses that the aim allows and `also` these."""
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.matrix import PatternMatrix

    guesses = dict.fromkeys(
        [*position.aim.allowed(position.words, position.legal_guesses()), *also]
    )
    return Engine(PatternMatrix(position.candidates, guesses), hard=position.hard, aim=position.aim)


def played_out(position: Position, guess: str, engine: "Engine", stop: Stop) -> Outlook:
    """Play on for the best chance to win in the rows left, and then for the fewest guesses."""
    from wordle_core.solver.exact.search import best_playbook

    left = position.guesses_left if position.guesses_left > 0 else NO_LIMIT
    playbook = best_playbook(engine, [guess], left, stop=stop, within=left)
    later = {word: min(len(game) - 1, left) for word, game in playbook.games.items()}
    risk = sum(chance for word, chance in position.chances.items() if later[word] == left)

    def needed(_pattern: str, chances: dict[str, float]) -> float:
        return fmean([later[word] for word in chances], [*chances.values()])

    return Outlook(guess, outcomes(position, guess, needed), risk, playbook.exact, playbook.exact)


def outcomes(
    position: Position, guess: str, needed: Callable[[str, dict[str, float]], float]
) -> tuple[Outcome, ...]:
    """List a guess's colourings. `needed` rates each miss, from its pattern and words' chances."""
    found = []
    for pattern, words in buckets(guess, position.candidates).items():
        chances = {word: position.chances[word] for word in words}
        later = 0 if words == [guess] else needed(pattern, chances)
        found.append(Outcome(pattern, len(words), sum(chances.values()), later))
    return tuple(found)
