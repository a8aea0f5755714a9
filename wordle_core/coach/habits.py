"""The habits that cost most over many games, from a summary of each game's review."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordle_core.coach.judgement import HABITS
from wordle_core.coach.played import Played
from wordle_core.coach.review import Review, review_turns
from wordle_core.coach.verdict import Verdict
from wordle_core.i18n import _
from wordle_core.rules.certainty import Certainty
from wordle_core.solver.stopping import Stop

_SECONDS_A_GAME = 2
_LEAST_COST_LISTED = 0.005  # less would read as 0.00
_MOST_SUMMARIES_KEPT = 20_000


class Mistake(NamedTuple):
    habit: str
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


class Habit(NamedTuple):
    name: str
    cost: float
    examples: list[tuple[Played, Mistake]]  # the costliest first


def costly_habits(reviewed: Sequence[tuple[Played, Summary]]) -> list[Habit]:
    """File every turn that cost anything under its habit, and list the habits, costliest first."""
    mistakes = [(game, mistake) for game, summary in reviewed for mistake in summary.mistakes]
    mistakes.sort(key=lambda pair: pair[1].cost, reverse=True)
    habits = []
    for name in HABITS:
        examples = [(game, mistake) for game, mistake in mistakes if mistake.habit == name]
        cost = sum(mistake.cost for _game, mistake in examples)
        if cost >= _LEAST_COST_LISTED:
            habits.append(Habit(name, cost, examples))
    return sorted(habits, key=lambda habit: habit.cost, reverse=True)


def habit_label(habit: str) -> str:
    return {
        "ignoring": _("Ignored clues"),
        "trapped": _("Guessing inside a trap"),
        "repeating": _("Repeated letters too early"),
        "probing": _("Probe, or go for it"),
        "second": _("The second guess"),
        "opener": _("The opener"),
        "later": _("Other later guesses"),
    }[habit]


def summarise(games: Sequence[Played], stop: Stop) -> list[tuple[Played, Summary]]:
    """Review the games that have no summary yet, until stopped, and return `summaries`."""
    for done, game in enumerate(games):
        if game not in _summaries:
            with stop.within(None) as inner:
                reviewed = review_turns(game, inner, _SECONDS_A_GAME)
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
