"""Advice and reviews that come quickly, and improve in place when they are only estimates."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeVar

from pages.shared.background import in_background
from pages.shared.lists import solvable
from wordle_core.coach.advice import Advice, TrapSearch, advise, opening_advice, search_traps
from wordle_core.coach.judge import Judgement, judge
from wordle_core.coach.position import Position
from wordle_core.coach.review import Played, Review, review, solver_rows
from wordle_core.results.jobs import COACH, QUICK
from wordle_core.rules.feedback import Row
from wordle_core.solver.stopping import Stop

FIRST_ADVICE_SECONDS = 0.15
FIRST_REVIEW_SECONDS = 1.5
_FIRST_TRAP_SECONDS, _EXACT_SECONDS = 1.0, 25


class _MaybeSettled(Protocol):
    @property
    def settled(self) -> bool: ...


Value = TypeVar("Value", bound=_MaybeSettled)


def advice_for(position: Position) -> Advice | None:
    solvable(replace(position.words, answers=position.candidates))

    def search(stop: Stop, seconds: float) -> Advice:
        return advise(position, stop, seconds=seconds)

    return opening_advice(position, roughly=True) or _improving(
        "advice", position, search, FIRST_ADVICE_SECONDS, position.words.length
    )


def review_of(game: Played) -> Review | None:
    length = solvable(game.words).length
    return _improving("review", game, partial(review, game), FIRST_REVIEW_SECONDS, length)


def judgement_of(position: Position, word: str) -> Judgement | None:
    search = partial(judge, position, word)
    return _improving("judgement", (position, word), search, FIRST_REVIEW_SECONDS, len(word))


def solvers_game(reviewed: Review) -> tuple[Row, ...] | None:
    play = partial(solver_rows, reviewed, seconds=FIRST_REVIEW_SECONDS)
    key, length = ("solver", reviewed.game), reviewed.words.length
    return in_background("solver", key, play, "Playing it out", length, QUICK, FIRST_REVIEW_SECONDS)


def traps_among(position: Position, guesses: list[str], slot: str) -> TrapSearch | None:
    def search(stop: Stop, seconds: float) -> TrapSearch:
        with stop.within(seconds) as clock:
            return search_traps(position, guesses, clock)

    key, length = ("traps", position, tuple(guesses)), position.words.length
    return _improving(slot, key, search, _FIRST_TRAP_SECONDS, length, "Still looking for traps")


def _improving(
    slot: str,
    key: Hashable,
    search: Callable[[Stop, float], Value],
    seconds: float,
    length: int,
    label: str = "These are estimates for now",
) -> Value | None:
    def within(seconds: float) -> Callable[[Stop], Value]:
        return lambda stop: search(stop, seconds)

    first = in_background(slot, key, within(seconds), "Thinking", length, QUICK, seconds + 0.6)
    if first is None or first.settled:
        return first
    exact = in_background(f"exact-{slot}", key, within(_EXACT_SECONDS), label, length, COACH, 0)
    return exact or first
