"""The first turn, which is too large to search for each visitor: see docs/coach-methods.md."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from wordle_core.coach.outlook import Outcome, Outlook, engine_for, played_out
from wordle_core.coach.position import Position
from wordle_core.paths import APP_ROOT
from wordle_core.results.book import opening_replies
from wordle_core.results.openers import mode_name, stored_openers
from wordle_core.rules.clues import buckets
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import PLAIN
from wordle_core.solver.stopping import Stop

CALIBRATION_FILE = APP_ROOT / "data" / "coach.json"
_SHORTLIST = 5  # of the stored openers, which are ranked again for a day of the real game
_MOST_SEARCHES_KEPT = 24
_searched: dict[tuple[Position, str], Outlook] = {}


class Opener(NamedTuple):
    word: str
    expected: float
    proven: bool
    finishes: bool


@lru_cache(maxsize=4)
def ranked_openers(position: Position) -> list[Opener]:
    """List the stored openers that the aim allows, best first, or none once a row is played."""
    if position.rows:
        return []
    stored = _stored(position.words, position.hard, position.aim.everyday)
    if position.day is None:
        return stored
    estimates = (_estimate(position, one.word) for one in stored[:_SHORTLIST])
    openers = [Opener(one.guess, one.expected, False, True) for one in estimates]
    return sorted(openers, key=lambda one: one.expected)


def opening_outlook(position: Position, guess: str, stop: Stop) -> Outlook:
    """Estimate the real game's first turn. Look up any other's, or search it once for all."""
    if position.day:
        return _estimate(position, guess)
    if position.aim.everyday and ranked_openers(position):  # the tables allow every word
        any_word = replace(position, aim=replace(position.aim, everyday=False))
        return replace(opening_outlook(any_word, guess, stop), exact=False)
    outlook = _searched.pop((position, guess), None) or _from_book(position, guess)
    outlook = outlook or played_out(position, guess, engine_for(position, guess), stop)
    if outlook.exact:
        _searched[position, guess] = outlook
        for oldest in list(_searched)[:-_MOST_SEARCHES_KEPT]:
            _searched.pop(oldest, None)
    return outlook


def spread_of(weights: Sequence[float]) -> tuple[float, float, float]:
    """Return the chance of missing with the likeliest word, the entropy, and its square."""
    total = sum(weights)
    bits = -sum(weight / total * math.log2(weight / total) for weight in weights)
    return 1 - max(weights) / total, bits, bits**2


@cache
def calibration() -> dict[str, Any]:
    return dict(json.loads(CALIBRATION_FILE.read_text(encoding="utf-8")))


def _estimate(position: Position, guess: str) -> Outlook:
    slopes, outcomes = calibration()["opening"][mode_name(position.hard)], []
    for pattern, words in buckets(guess, position.candidates).items():
        chances = [position.chances[word] for word in words]
        spread = spread_of(chances)
        fitted = sum(slope * value for slope, value in zip(slopes, spread, strict=True))
        needed = 0 if words == [guess] else 1 + max(fitted, spread[0])
        outcomes.append(Outcome(pattern, len(words), sum(chances), needed))
    return Outlook(guess, tuple(outcomes), risk=0, exact=False, settled=True)


def _from_book(position: Position, guess: str) -> Outlook | None:
    replies = position.aim == PLAIN and opening_replies(position.words, guess, position.hard)
    if not replies:
        return None
    outcomes = []
    for pattern, words in buckets(guess, position.candidates).items():
        total = 0 if words == [guess] else replies[pattern].total_in_six
        if total is None:  # the book does not know the odds
            return None
        size = len(words)
        outcomes.append(Outcome(pattern, size, size / len(position.candidates), total / size))
    return Outlook(guess, tuple(outcomes), risk=0, exact=True, settled=True)


@lru_cache(maxsize=4)
def _stored(words: WordList, hard: bool, everyday: bool) -> list[Opener]:
    table = stored_openers(words, hard=hard, or_survey=True)
    if table is None:
        return []
    offered = words.inoffensive(replace(PLAIN, everyday=everyday).allowed(words))
    table = table[table["total"].notna() & table["word"].isin(offered)]
    columns = table["word"], table["mean"], table["proven"], table["finishes"].fillna(False)
    return [Opener(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]
