"""Best play with no guess limit, which reviews and drills measure a guess against.

Most people start with one of a few words, so openings are looked up, or searched once for all.
"""

import math
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache

from wordle_core.analysis.turns import games_of
from wordle_core.coach.advice import best_guesses, engine_for, in_order
from wordle_core.coach.choice import SLIGHT_COST
from wordle_core.coach.position import Position
from wordle_core.results.book import opening_replies
from wordle_core.results.openers import stored_openers
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.clues import buckets
from wordle_core.rules.feedback import Row
from wordle_core.rules.usage import everyday_words
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import NO_LIMIT, PLAIN
from wordle_core.solver.catalogue import Playbook, Setup
from wordle_core.solver.stopping import Stop

_MOST_WORDS_FOR_A_RIVAL = 60  # with more, that search would hold up the review
_MOST_OPENINGS_KEPT = 24
_openings: dict[tuple[Position, str], Playbook] = {}  # proved ones only


@dataclass(frozen=True)
class Best:
    """The least total of a position, and a guess that reaches it."""

    total: int
    guess: str | None  # None if only an offensive word does
    exact: bool


@dataclass(frozen=True)
class Sequel:
    """What best play needs after a guess."""

    totals: dict[str, int]  # by the guess's pattern
    total: int  # of them all, with the guess itself
    exact: bool


def best_guess(position: Position, stop: Stop, seconds: float | None = None) -> Best:
    if not position.rows and (openers := _best_openers(position.words, position.hard)):
        with stop.within(seconds) as clock:
            return _best_opener(position, openers, clock)
    if len(position.rows) == 1 and position.aim == PLAIN:
        ((opener, pattern),) = position.rows
        if reply := (opening_replies(position.words, opener, position.hard) or {}).get(pattern):
            return Best(reply.total, reply.guess, exact=True)
    with stop.within(seconds) as clock:
        ranking, words = best_guesses(position, engine_for(position), NO_LIMIT, 1, clock)
    return Best(int(ranking.best), next(iter(words), None), ranking.exact)


def best_play_after(
    position: Position, guess: str, stop: Stop, seconds: float | None = None
) -> Sequel:
    split = buckets(guess, position.candidates)
    is_opening = not position.rows and position.aim == PLAIN
    if is_opening and (replies := opening_replies(position.words, guess, position.hard)):
        totals = {p: 0 if Row(guess, p).solved else replies[p].total for p in split}
        exact = True
    else:
        playbook = _playbook(position, guess, stop, seconds)
        totals = {p: sum(len(playbook.games[w]) - 1 for w in words) for p, words in split.items()}
        exact = playbook.exact
    return Sequel(totals, len(position.candidates) + sum(totals.values()), exact)


def solver_guesses(
    start: Position, opener: str, answer: str, stop: Stop, seconds: float | None
) -> tuple[str, ...]:
    """Best play for this answer."""
    if start.aim == PLAIN and (games := _stored_games(start.words, opener, start.hard)):
        return games[answer]
    return _playbook(start, opener, stop, seconds).games[answer]


def everyday_rival(position: Position, best: Best, played: Sequel, stop: Stop) -> str | None:
    """Where a costly guess lost to an obscure word: the best everyday word, if that beats it."""
    familiar = {*everyday_words(position.words), *position.candidates}
    size = len(position.candidates)
    is_costly = played.total - best.total >= SLIGHT_COST * size
    if not is_costly or best.guess in familiar or size > _MOST_WORDS_FOR_A_RIVAL:
        return None
    found = totals_near_best(position, familiar, 0, played.total - 1, stop)
    return found[0] if found else None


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
        totals = {engine.matrix.words[guess]: int(total) for guess, total in ranking.totals.items()}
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


def _best_opener(start: Position, openers: list[tuple[int, str]], stop: Stop) -> Best:
    """Under Ultra an opener totals at least what it does in hard mode, so few need a search."""
    if start.aim == PLAIN:
        return Best(*openers[0], exact=True)
    found: list[tuple[int, str]] = []
    for floor, opener in openers:
        if found and (floor >= min(found)[0] or stop.stopped):
            return Best(*min(found), exact=not stop.stopped)
        found.append((_playbook(start, opener, stop, None).total, opener))
    return Best(*min(found), exact=False)


@lru_cache(maxsize=8)
def _best_openers(words: WordList, hard: bool) -> list[tuple[int, str]]:
    """The proved totals of a sweep, least first."""
    openers = stored_openers(words, hard=hard)
    if openers is None:
        return []
    proved = openers.dropna(subset="total_no_limit")
    return sorted(zip(map(int, proved["total_no_limit"]), proved["word"], strict=True))


@lru_cache(maxsize=8)
def _stored_games(words: WordList, opener: str, hard: bool) -> dict[str, tuple[str, ...]]:
    stored = stored_simulation(words, Setup("optimal", (opener,), hard))
    return (
        {answer: tuple(game) for answer, game in games_of(stored.turns).items()} if stored else {}
    )


def _playbook(position: Position, guess: str, stop: Stop, seconds: float | None) -> Playbook:
    from wordle_core.solver.exact.search import best_playbook

    playbook = _openings.pop((position, guess), None) or best_playbook(
        engine_for(position, guess), [guess], NO_LIMIT, seconds=seconds, stop=stop
    )
    if playbook.exact and not position.rows:
        _openings[position, guess] = playbook
        for oldest in list(_openings)[:-_MOST_OPENINGS_KEPT]:
            _openings.pop(oldest, None)
    return playbook
