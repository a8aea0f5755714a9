"""Reviews put into words: a sentence for a turn, and the habits that cost most over many games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordle_core.coach.judgement import SLIGHT_COST, Judgement
from wordle_core.coach.played import Played
from wordle_core.coach.review import Review, Turn, review
from wordle_core.coach.verdict import NOTABLE_LUCK, Verdict, risk_taken
from wordle_core.i18n import _
from wordle_core.rules.certainty import Certainty
from wordle_core.solver.stopping import Stop

_COSTLY = 0.35  # guesses
_SECONDS_A_GAME = 2
_MOST_SUMMARIES_KEPT = 20_000


class Mistake(NamedTuple):
    habit: str | None
    turn: int
    guess: str
    best: str | None
    cost: float


@dataclass(frozen=True)
class Summary:
    """The little that is kept of a review, so that thousands fit in memory."""

    opener_cost: float
    cost: float
    saved_by_luck: float
    skill: int
    typical_skill: int | None
    luck: int
    certainty: Certainty
    mistakes: tuple[Mistake, ...]

    @classmethod
    def of(cls, reviewed: Review) -> "Summary":
        found, costly = Verdict(reviewed), (turn for turn in reviewed.turns if turn.cost > 0)
        mistakes = tuple(Mistake(t.habit, t.number, t.guess, t.best, t.cost) for t in costly)
        guesses = reviewed.turns[0].cost, reviewed.cost, reviewed.luck
        scores = found.skill, found.typical_skill, found.luck
        return cls(*guesses, *scores, reviewed.certainty, mistakes)


_summaries: dict[Played, Summary] = {}


def assessment(judged: Judgement) -> str:
    """Word what the judge says of a guess, as a sentence with no full stop."""
    best = judged.best.upper() if judged.best else "another word"
    if judged.cost < 0:
        return (
            f"A rare find, which beats {judged.fair.advised.guess.upper()}, the best everyday word"
        )
    if judged.cost == 0:
        among = "everyday word" if judged.position.conditions.everyday else "guess"
        return (
            f"No {among} was better"
            if judged.certainty.is_proven
            else f"We found no better {among}"
        )
    if judged.added_risk:
        return f"{risk_taken(judged)}, where {best} was safer"
    if len(judged.before) == 1:
        return f"Only {best} was left, so this one just put off the win"
    if any(board.candidates == (judged.best,) for board in judged.position.unsolved):
        return f"{best} was certain on one board, so it was better played first"
    if family := judged.trap:
        return f"A natural try, though {best} would have tested more of the {family.upper()} words"
    if judged.cost <= SLIGHT_COST:
        return f"Very nearly as good as {best}"
    if judged.probe:
        return f"A probe for new letters, though {best} would have done better"
    if judged.cost < _COSTLY:
        return f"A fair guess, with {best} a little sharper"
    return f"{best} would have told you much more"


def remark(turn: Turn) -> str:
    """Word a turn's skill and luck in one friendly sentence."""
    if turn.before == (turn.guess,) and turn.row.solved:
        return "Only one word was left, and you found it."
    skill = assessment(turn)
    if turn.row.solved:
        return f"{skill}, and it was the answer out of {len(turn.before):,} words."
    if turn.luck > NOTABLE_LUCK:
        return f"{skill}, and the colours were kind."
    return f"{skill}; the colours were unkind." if turn.luck < -NOTABLE_LUCK else f"{skill}."


def habit_label(habit: str) -> str:
    return {
        "ignoring": _("Ignored clues"),
        "trapped": _("Guessing inside a trap"),
        "repeating": _("Repeated letters too early"),
        "probing": _("Probe, or go for it"),
        "second": _("The second guess"),
    }[habit]


def summarise(games: Sequence[Played], stop: Stop) -> list[tuple[Played, Summary]]:
    """Review the games that have no summary yet, until stopped, and return `summaries`."""
    for done, game in enumerate(games):
        if game not in _summaries:
            with stop.within(None) as inner:
                reviewed = review(game, inner, _SECONDS_A_GAME)
            if stop.stopped:
                break
            _summaries[game] = Summary.of(reviewed)
        stop.progress = done / len(games)
    for oldest in list(_summaries)[:-_MOST_SUMMARIES_KEPT]:
        _summaries.pop(oldest, None)
    return summaries(games)


def summaries(games: Sequence[Played]) -> list[tuple[Played, Summary]]:
    """Pair each game that has been summarised with its summary."""
    return [(game, summary) for game in games if (summary := _summaries.get(game))]
