"""The first turn, which is too large to search for each visitor: see docs/coach-methods.md."""

import json
import math
from collections.abc import Collection
from dataclasses import replace
from functools import cache, lru_cache
from operator import mul
from typing import Any, NamedTuple

from wordle_core.coach.outlook import Outlook, engine_for, outcomes, played_out
from wordle_core.coach.position import Position
from wordle_core.coach.real_openers import stored_real_openers
from wordle_core.paths import APP_ROOT
from wordle_core.results.book import opening_replies
from wordle_core.results.openers import mode_name, stored_openers
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import PLAIN
from wordle_core.solver.stopping import Stop

CALIBRATION_FILE = APP_ROOT / "data" / "coach.json"
_MOST_SEARCHES_KEPT = 24
_searched: dict[tuple[Position, str], Outlook] = {}


class Opener(NamedTuple):
    word: str
    expected: float
    proven: bool
    finishes: bool


def ranked_openers(position: Position) -> list[Opener]:
    """List the stored openers that the aim allows, best first, or none once a row is played."""
    is_real, everyday = bool(position.day), position.aim.everyday
    return [] if position.rows else _stored(position.words, position.hard, is_real, everyday)


@lru_cache(maxsize=64)
def real_opening(position: Position, guess: str) -> Outlook:
    """Estimate a first turn of the real game. Proven openers keep the gaps of their ranking."""
    rough, ranked = estimated(position, guess), _stored(position.words, position.hard, True, False)
    proven = {one.word: one.expected for one in ranked if one.proven and one.finishes}
    if guess not in proven or guess == (first := next(iter(proven))):
        return rough
    expected = real_opening(position, first).expected + proven[guess] - proven[first]
    scale = (expected - 1) / (rough.expected - 1)
    scaled = (replace(one, still_needed=scale * one.still_needed) for one in rough.outcomes)
    return replace(rough, outcomes=tuple(scaled))


def opening_outlook(position: Position, guess: str, stop: Stop) -> Outlook:
    """Estimate the real game's first turn. Look up any other's, or search it once for all."""
    if position.day:
        return real_opening(position, guess)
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


def spread_of(weights: Collection[float]) -> tuple[float, float, float]:
    """Return the chance of missing with the likeliest word, the entropy, and its square."""
    total = sum(weights)
    bits = -sum(weight / total * math.log2(weight / total) for weight in weights)
    return 1 - max(weights) / total, bits, bits**2


@cache
def calibration() -> dict[str, Any]:
    return dict(json.loads(CALIBRATION_FILE.read_text(encoding="utf-8")))


def estimated(position: Position, guess: str) -> Outlook:
    """Rate a guess with no search, by the spread of the words that each colouring leaves."""
    slopes = calibration()["opening"][mode_name(position.hard)]

    def needed(_pattern: str, chances: dict[str, float]) -> float:
        spread = spread_of(chances.values())
        return 1 + max(spread[0], sum(map(mul, slopes, spread)))

    return Outlook(guess, outcomes(position, guess, needed), risk=0, exact=False, settled=True)


def _from_book(position: Position, guess: str) -> Outlook | None:
    replies = position.aim == PLAIN and opening_replies(position.words, guess, position.hard)
    if not replies or not all(reply.total_in_six for reply in replies.values()):
        return None  # where no play is sure to finish, the book does not know the odds
    found = outcomes(position, guess, lambda p, left: (replies[p].total_in_six or 0) / len(left))
    return Outlook(guess, found, risk=0, exact=True, settled=True)


@lru_cache(maxsize=8)
def _stored(words: WordList, hard: bool, real: bool, everyday: bool) -> list[Opener]:
    if real and not hard and (table := stored_real_openers()) is not None:
        table = table.assign(proven=True, finishes=True)
    elif (table := stored_openers(words, hard=hard, or_survey=True)) is None:
        return []
    offered = words.inoffensive(replace(PLAIN, everyday=everyday).allowed(words))
    table = table[table["mean"].notna() & table["word"].isin(offered)]
    columns = table["word"], table["mean"], table["proven"], table["finishes"].fillna(False)
    return [Opener(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]
