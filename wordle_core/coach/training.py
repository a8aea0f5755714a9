"""Which drill comes next. A player's schedule is derived from their tries, and never stored."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from statistics import mode

from wordle_core.coach.drills import Drill, Situation, prove_drill, second_guesses
from wordle_core.coach.judgement import CLEAR_COST
from wordle_core.coach.past import AnswerRecord
from wordle_core.coach.played import Played
from wordle_core.coach.summaries import summarise
from wordle_core.errors import WordleError
from wordle_core.rules.records import DrillTry
from wordle_core.rules.words import LIST_NAMES
from wordle_core.solver.stopping import Stop

AFTER_A_MISS = timedelta(minutes=10)
AFTER_A_SUCCESS = timedelta(days=2)
_GROWTH = 3  # of the wait, with each further success in a row
_MOST_GROWTHS = 5
_MOST_MISTAKES = 20
_MOST_SECOND_GUESSES = 12
_MOST_RETURNING = 40


def due_times(tries: Iterable[DrillTry]) -> dict[str, datetime]:
    """Say when each drill that has been tried comes back."""
    successes: dict[str, int] = {}
    due = {}
    for one in sorted(tries, key=lambda one: one.at):
        in_a_row = successes.get(one.drill, 0)
        if one.right:
            successes[one.drill] = in_a_row + 1
            due[one.drill] = one.at + AFTER_A_SUCCESS * _GROWTH ** min(in_a_row, _MOST_GROWTHS)
        else:
            successes[one.drill] = 0
            due[one.drill] = one.at + AFTER_A_MISS
    return due


def next_drill(
    own: Sequence[Drill],
    shipped: Sequence[Drill],
    tries: Iterable[DrillTry],
    now: datetime,
    seed: str,
) -> Drill | None:
    """Deal one that is due; or else a new one, the player's own first; or else the next due."""
    due = due_times(tries)
    shuffled = sorted(shipped, key=lambda one: hashlib.sha256(f"{seed}{one.key}".encode()).digest())
    deck = [*own, *shuffled]
    tried = [drill for drill in deck if drill.key in due]
    soonest = min(tried, key=lambda drill: due[drill.key], default=None)
    if soonest and due[soonest.key] <= now:
        return soonest
    return next((one for one in deck if one.key not in due), soonest)


def own_drills(
    games: Sequence[Played], returning: Iterable[str], record: AnswerRecord, stop: Stop
) -> list[Drill]:
    """Make drills of a player's costliest turns, those tried before, and their usual opener.

    `returning` has the keys of the drills tried before, and `record` the NYT's answers by puzzle.
    """
    situations = _costliest_turns(games, stop)
    for key in islice(returning, _MOST_RETURNING):
        with suppress(WordleError):  # keys come from the browser's copy too
            situations.append(Situation.from_key(key, record))
    usual_opener = mode(game.guesses[0] for game in games)
    after_opener = second_guesses(games[-1].judged_under, usual_opener)
    situations += islice(after_opener, _MOST_SECOND_GUESSES)
    drills = []
    for situation in dict.fromkeys(situations):
        if situation.conditions.words.name in LIST_NAMES:  # no other could be found by its key
            with suppress(WordleError):
                drills.append(prove_drill(situation, stop))
    return [drill for drill in drills if drill]


def _costliest_turns(games: Sequence[Played], stop: Stop) -> list[Situation]:
    """List the turns after the first that clearly cost something. A winning word is no mistake."""
    costs = {}
    for game, summary in summarise(games, stop):
        for mistake in summary.mistakes:
            guess = game.guesses[mistake.turn - 1]
            if mistake.turn > 1 and mistake.cost >= CLEAR_COST and guess not in game.answers:
                rows_before = game.rows[: mistake.turn - 1]
                costs[Situation(game.judged_under, rows_before, tempting=guess)] = mistake.cost
    return sorted(costs, key=costs.__getitem__, reverse=True)[:_MOST_MISTAKES]
