"""Best play with no guess limit, which reviews and drills measure a guess against."""

from functools import lru_cache

from wordle_core.coach.advice import best_guesses, engine_for, in_order
from wordle_core.coach.position import Position
from wordle_core.results.openers import stored_openers
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Playbook
from wordle_core.solver.stopping import Stop

# Exact openings, shared by all reviews: most people start with one of a few words.
_MOST_OPENINGS_KEPT = 24


def least_total(
    position: Position, stop: Stop, seconds: float | None
) -> tuple[int, str | None, bool]:
    """The least total with no guess limit, a guess for it, and whether that is proved."""
    from wordle_core.solver.exact.engine import NO_LIMIT

    if not position.rows and (known := _best_opener(position.words, position.hard)):
        return *known, True
    ranking, totals = best_guesses(position, engine_for(position), NO_LIMIT, 1, stop, seconds)
    return ranking.best, next(iter(in_order(position, totals)), None), ranking.exact


@lru_cache(maxsize=8)
def _best_opener(words: WordList, hard: bool) -> tuple[int, str] | None:
    openers = stored_openers(words, hard=hard)
    if openers is None:
        return None
    best = openers.sort_values(["total_no_limit", "word"]).iloc[0]
    return int(best["total_no_limit"]), best["word"]


_openings: dict[tuple[WordList, bool, str], Playbook] = {}


def best_play_after(position: Position, guess: str, stop: Stop, seconds: float | None) -> Playbook:
    from wordle_core.solver.exact.engine import NO_LIMIT
    from wordle_core.solver.exact.search import best_playbook

    key = (position.words, position.hard, guess)
    playbook = None if position.rows else _openings.pop(key, None)
    playbook = playbook or best_playbook(
        engine_for(position), [guess], NO_LIMIT, seconds=seconds, stop=stop
    )
    if playbook.exact and not position.rows:
        _openings[key] = playbook
        for oldest in list(_openings)[:-_MOST_OPENINGS_KEPT]:
            _openings.pop(oldest, None)
    return playbook
