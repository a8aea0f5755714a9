"""Advice and reviews that show at once as estimates, and improve in place until they are proven."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeVar

from pages.shared.background import in_background
from pages.shared.lists import solvable
from wordle_core.coach.advice import Advice, advise, estimated_advice, known_advice
from wordle_core.coach.judge import estimated_judgement, judge
from wordle_core.coach.judgement import Judgement
from wordle_core.coach.kernels import kernels_for
from wordle_core.coach.played import Played
from wordle_core.coach.position import Board, Position
from wordle_core.coach.review import Review, estimated_review, review, solver_rows
from wordle_core.coach.traps import TrapSearch, search_traps
from wordle_core.results.jobs import COACH, QUICK
from wordle_core.results.warmup import Kernels, is_compiled
from wordle_core.rules.feedback import Row

FIRST_ADVICE_SECONDS = 0.15
FIRST_REVIEW_SECONDS = 1.5
_FIRST_TRAP_SECONDS = 1.0
_PROOF_SECONDS = 25
_PATIENCE_SECONDS = 0.8  # that a page waits for a search before it shows the estimate

Value = TypeVar("Value", Advice, Review, Judgement, TrapSearch)  # each has a `certainty`

# A page is drawn again and again while it waits for a proof.
_estimated_advice = lru_cache(maxsize=32)(estimated_advice)
estimated_review_of = lru_cache(maxsize=32)(estimated_review)


def advice_for(position: Position) -> Advice | None:
    """Return the best advice so far. Only several boards have no estimate, and may give None."""
    solvable(replace(position.words, answers=position.candidates))
    if known := known_advice(position):
        return known
    search = partial(advise, position)
    needs = kernels_for(position.conditions)
    found = _improving("advice", position, search, needs, FIRST_ADVICE_SECONDS)
    if found is None and isinstance(position, Board):
        return _estimated_advice(position)
    return found


def review_of(game: Played, slot: str = "review") -> Review | None:
    """Return the best review so far. Only a classic game is sure to have one at once.

    A page that reviews two games gives each its own `slot`.
    """
    solvable(game.words)
    needs = kernels_for(game.conditions)
    found = _improving(slot, game, partial(review, game), needs, FIRST_REVIEW_SECONDS)
    if found is None and game.conditions.is_classic:
        return estimated_review_of(game)
    return found


def judgement_of(position: Position, word: str) -> Judgement | None:
    """Return the best judgement so far. Only a classic game is sure to have one at once."""
    search = partial(judge, position, word)
    needs = kernels_for(position.conditions)
    found = _improving("judgement", (position, word), search, needs, FIRST_REVIEW_SECONDS)
    if found is None and position.conditions.is_classic:
        return estimated_judgement(position, word)
    return found


def solvers_game(reviewed: Review) -> tuple[Row, ...] | None:
    """Return the rows that the Helper would have played, or None until they are known."""
    return in_background(
        "solver",
        key=("solver", reviewed.game),
        work=partial(solver_rows, reviewed, seconds=FIRST_REVIEW_SECONDS),
        label="Playing it out",
        needs=kernels_for(reviewed.conditions),
        queue=QUICK,
        patience=_PATIENCE_SECONDS,
    )


def traps_among(board: Board, guesses: list[str], slot: str) -> TrapSearch | None:
    search = partial(search_traps, board, guesses)
    key = ("traps", board, tuple(guesses))
    needs = kernels_for(board.conditions)
    return _improving(slot, key, search, needs, _FIRST_TRAP_SECONDS, label="Looking for traps")


def _improving(
    slot: str,
    key: Hashable,
    search: Callable[..., Value],
    needs: Kernels,
    first_seconds: float,
    label: str = "Checking these estimates",
) -> Value | None:
    """Search for `first_seconds`, and if that proves too little, again for longer.

    Return the best result so far, or None while there is none. Progress is shown under `label`.
    """
    quick = partial(search, seconds=first_seconds)
    patience = _PATIENCE_SECONDS if is_compiled(needs.length, needs.part) else 0
    first = in_background(slot, key, quick, label, needs, queue=QUICK, patience=patience)
    if first is None or first.certainty.is_final:
        return first
    thorough = partial(search, seconds=_PROOF_SECONDS)
    second = in_background(f"exact-{slot}", key, thorough, label, needs, queue=COACH, patience=0)
    return second or first
