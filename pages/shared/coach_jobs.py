"""Advice and reviews that come quickly, and improve in place when they are only estimates."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from pages.shared.background import in_background
from pages.shared.lists import solvable
from wordle_core.coach.advice import Advice, Trap, advise, find_traps, opening_advice
from wordle_core.coach.position import Position
from wordle_core.coach.review import Played, Review, review
from wordle_core.results.jobs import QUICK
from wordle_core.solver.stopping import Stop

FIRST_ADVICE_SECONDS = 0.15
FIRST_REVIEW_SECONDS = 1.5
_TRAP_SECONDS = 1.0


class _MaybeExact(Protocol):
    @property
    def exact(self) -> bool: ...


Result = TypeVar("Result", bound=_MaybeExact)


def advice_for(position: Position) -> Advice | None:
    solvable(replace(position.words, answers=position.candidates))

    def search(stop: Stop, seconds: float | None) -> Advice:
        return advise(position, stop, seconds=seconds)

    return opening_advice(position) or _improving("advice", position, search, FIRST_ADVICE_SECONDS)


def review_of(game: Played) -> Review | None:
    solvable(game.words)

    def search(stop: Stop, seconds: float | None) -> Review:
        return review(game, stop, seconds)

    return _improving("review", game, search, FIRST_REVIEW_SECONDS)


def traps_among(position: Position, guesses: list[str], slot: str) -> list[Trap]:
    def search(stop: Stop) -> list[Trap]:
        with stop.within(_TRAP_SECONDS) as clock:
            return find_traps(position, guesses, clock)

    key = ("traps", position, tuple(guesses))
    return (
        guesses
        and in_background(slot, key, search, "Looking for traps", position.words.length, QUICK)
    ) or []


def _improving(
    slot: str,
    key: Position | Played,
    search: Callable[[Stop, float | None], Result],
    seconds: float,
) -> Result | None:
    first = in_background(
        slot,
        key,
        lambda stop: search(stop, seconds),
        "Thinking",
        key.words.length,
        QUICK,
        seconds + 0.6,
    )
    if first is None or first.exact:
        return first
    label = "These are estimates for now"
    return (
        in_background(
            f"exact-{slot}", key, lambda stop: search(stop, 25), label, key.words.length, patience=0
        )
        or first
    )
