"""Best play with no guess limit, which reviews and drills measure a guess against."""

import math
from collections.abc import Set
from functools import lru_cache

from wordle_core.coach.advice import best_guesses, engine_for, in_order
from wordle_core.coach.position import Position
from wordle_core.results.openers import stored_openers
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import NO_LIMIT
from wordle_core.solver.catalogue import Playbook
from wordle_core.solver.stopping import Stop

# Exact openings, shared by all reviews: most people start with one of a few words.
_MOST_OPENINGS_KEPT = 24


def least_total(
    position: Position, stop: Stop, seconds: float | None
) -> tuple[int, str | None, bool]:
    """The least total with no guess limit, a guess for it, and whether that is proved."""
    if not position.rows and (known := _best_opener(position.words, position.hard)):
        return *known, True
    ranking, totals = best_guesses(position, engine_for(position), NO_LIMIT, 1, stop, seconds)
    return ranking.best, next(iter(in_order(position, totals)), None), ranking.exact


def totals_near_best(
    position: Position, among: Set[str], margin: float, at_most: float, stop: Stop
) -> tuple[str, dict[str, int]] | None:
    """The best guess `among` some, and every legal guess within `margin` a game of it.

    None if that guess totals more than `at_most`.
    """
    from wordle_core.solver.exact.ranking import rank_guesses

    engine, keep = engine_for(position), 1
    while not stop.stopped:
        ranking = rank_guesses(engine, engine.root(NO_LIMIT), keep, stop)
        totals = {engine.matrix.words[guess]: total for guess, total in ranking.totals.items()}
        ours = {word: totals[word] for word in position.words.inoffensive(among & totals.keys())}
        worst, is_all = max(totals.values()), len(totals) < keep
        if min(ours.values(), default=worst) > at_most or (is_all and not ours):
            return None
        if ours:
            best = in_order(position, ours)[0]
            bar = totals[best] + math.floor(margin * len(position.candidates) + 1e-9)
            if worst >= bar or is_all:
                return best, {word: total for word, total in totals.items() if total <= bar}
        keep = 4 * len(totals)
    return None


@lru_cache(maxsize=8)
def _best_opener(words: WordList, hard: bool) -> tuple[int, str] | None:
    openers = stored_openers(words, hard=hard)
    if openers is None:
        return None
    best = openers.sort_values(["total_no_limit", "word"]).iloc[0]
    return int(best["total_no_limit"]), best["word"]


_openings: dict[tuple[WordList, bool, str], Playbook] = {}


def best_play_after(
    position: Position, guess: str, stop: Stop, seconds: float | None = None
) -> Playbook:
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
