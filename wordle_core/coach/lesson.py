"""The one thing to learn from a game: which turn, and which word that everyone knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordle_core.coach.judge import best_guesses, outlook
from wordle_core.coach.judgement import CLEAR_COST, Comparison, Judgement
from wordle_core.coach.opening import ranked_openers
from wordle_core.coach.outlook import Outlook, engine_for
from wordle_core.coach.position import Board, Position
from wordle_core.solver.stopping import Stop

LESSON_COST = 0.3  # guesses
LESSON_RISK = 0.03  # of the chance to win
_RIVALS_SEARCHED = 30
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Lesson:
    """A guess, beside a well-known word that would have done better."""

    judged: Judgement
    comparison: Comparison

    @property
    def better(self) -> str:
        return self.comparison.advised.guess


def choose_lesson(
    turns: Sequence[Judgement],
    answers: Sequence[str],
    well_known_best: Callable[[Position], Outlook | None],
) -> Lesson | None:
    """Pick the turn that risked most, or else cost most, of those with enough to teach.

    A word that was an answer is never the lesson. Where the best word is not well known,
    `well_known_best` is asked for one that is, which must still clearly beat the guess.
    """
    teachable = [turn for turn in turns if is_teachable(turn, answers)]
    for turn in sorted(teachable, key=_weight_as_lesson, reverse=True):
        position, best = turn.fair.position, turn.fair.advised
        better = best if position.is_well_known(best.guess) else well_known_best(position)
        if better is None:
            continue
        comparison = Comparison(position, played=turn.fair.played, advised=better)
        is_as_safe = better.risk <= turn.fair.played.risk + _ROUNDING
        if is_as_safe and (comparison.cost >= CLEAR_COST or comparison.added_risk >= LESSON_RISK):
            return Lesson(turn, comparison)
    return None


def search_well_known(position: Position, stop: Stop) -> Outlook | None:
    """Return the outlook of the best guess that everyone knows, if one is among the best few."""
    if position.conditions.adversary:
        return None
    if not isinstance(position, Board):
        from wordle_core.coach.variants import best_well_known

        return best_well_known(position)
    ranked = [opener.word for opener in ranked_openers(position)]
    if not ranked:
        _ranking, ranked = best_guesses(position, engine_for(position), _RIVALS_SEARCHED, stop)
    word = next(filter(position.is_well_known, ranked), None)
    return outlook(position, word, stop) if word else None


def is_teachable(turn: Judgement, answers: Sequence[str]) -> bool:
    """Say whether a guess that was no answer cost enough to learn from, while there was hope."""
    is_large = turn.cost >= LESSON_COST or turn.added_risk >= LESSON_RISK
    return is_large and turn.guess not in answers and not turn.is_hopeless


def _weight_as_lesson(turn: Judgement) -> tuple[float, float]:
    return (turn.added_risk if turn.added_risk >= LESSON_RISK else 0, turn.cost)
