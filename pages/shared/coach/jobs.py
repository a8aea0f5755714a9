"""Advice and reviews that come quickly, and improve in place when they are only estimates."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pages.shared.background import in_background
from pages.shared.lists import solvable
from wordle_core.coach.advice import Advice, TrapSearch, advise, opening_advice, search_traps
from wordle_core.coach.judge import judge
from wordle_core.coach.judgement import Judgement
from wordle_core.coach.position import Position
from wordle_core.coach.review import Played, Review, review, solver_rows
from wordle_core.results.jobs import COACH, QUICK
from wordle_core.rules.feedback import Row

FIRST_ADVICE_SECONDS = 0.15
FIRST_REVIEW_SECONDS = 1.5
_FIRST_TRAP_SECONDS, _EXACT_SECONDS = 1.0, 25

Value = TypeVar("Value", Advice, Review, Judgement, TrapSearch)  # each says if it is `settled`


def advice_for(position: Position) -> Advice | None:
    solvable(replace(position.words, answers=position.candidates))
    return opening_advice(position, roughly=True) or _improving(
        "advice", position, partial(advise, position), FIRST_ADVICE_SECONDS, position.words.length
    )


def review_of(game: Played) -> Review | None:
    search, length = partial(review, game, hasty=True), solvable(game.words).length
    return _improving("review", game, search, FIRST_REVIEW_SECONDS, length)


def judgement_of(position: Position, word: str) -> Judgement | None:
    search = partial(judge, position, word, hasty=True)
    return _improving("judgement", (position, word), search, FIRST_REVIEW_SECONDS, len(word))


def solvers_game(reviewed: Review) -> tuple[Row, ...] | None:
    play = partial(solver_rows, reviewed, seconds=FIRST_REVIEW_SECONDS)
    key, length = ("solver", reviewed.game), reviewed.words.length
    return in_background("solver", key, play, "Playing it out", length, QUICK, FIRST_REVIEW_SECONDS)


def traps_among(position: Position, guesses: list[str], slot: str) -> TrapSearch | None:
    search = partial(search_traps, position, guesses)
    key, length = ("traps", position, tuple(guesses)), position.words.length
    return _improving(slot, key, search, _FIRST_TRAP_SECONDS, length, "Still looking for traps")


def _improving(
    slot: str,
    key: Hashable,
    search: Callable[..., Value],
    seconds: float,
    length: int,
    label: str = "These are estimates for now",
) -> Value | None:
    quick, thorough = partial(search, seconds=seconds), partial(search, seconds=_EXACT_SECONDS)
    first = in_background(slot, key, quick, "Thinking", length, QUICK, seconds + 0.6)
    if first is None or first.settled:
        return first
    return in_background(f"exact-{slot}", key, thorough, label, length, COACH, 0) or first
