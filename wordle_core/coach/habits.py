"""The habits that cost most over many games, from a summary of each game's review."""

from typing import NamedTuple

from wordle_core.coach.judgement import HABITS
from wordle_core.coach.played import Played
from wordle_core.coach.summaries import Mistake, Reviewed
from wordle_core.i18n import _

_LEAST_COST_LISTED = 0.005  # less would read as 0.00


class Habit(NamedTuple):
    name: str
    cost: float
    examples: list[tuple[Played, Mistake]]  # the costliest first, but winning words last


def costly_habits(reviewed: Reviewed) -> list[Habit]:
    """File every turn that cost anything under its habit, and list the habits, costliest first."""
    mistakes = [(game, mistake) for game, summary in reviewed for mistake in summary.mistakes]
    mistakes.sort(key=lambda pair: (_was_an_answer(*pair), -pair[1].cost))
    habits = []
    for name in HABITS:
        examples = [(game, mistake) for game, mistake in mistakes if mistake.habit == name]
        cost = sum(mistake.cost for _game, mistake in examples)
        if cost >= _LEAST_COST_LISTED:
            habits.append(Habit(name, cost, examples))
    return sorted(habits, key=lambda habit: habit.cost, reverse=True)


def _was_an_answer(game: Played, mistake: Mistake) -> bool:
    return game.guesses[mistake.turn - 1] in game.answers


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
