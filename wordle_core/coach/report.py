"""Advice and reviews as the plain values that the command line and both APIs give."""

from dataclasses import asdict
from typing import Any

from wordle_core.coach.advice import (
    SUGGESTIONS,
    Suggestion,
    advise,
    opening_advice,
    search_traps,
    tempting_guesses,
)
from wordle_core.coach.fixes import first_fault, plain_fixes
from wordle_core.coach.past import Day
from wordle_core.coach.position import Position
from wordle_core.coach.review import Played, Review, Turn, review, solver_rows
from wordle_core.coach.verdict import Verdict
from wordle_core.results.warmup import run_without_kernels, warm_up
from wordle_core.solver.stopping import Stop

SEARCH_SECONDS = 3  # for the suggestions, and as much again for hard mode's traps


def advice_report(
    position: Position, stop: Stop, seconds: float | None, keep: int = SUGGESTIONS
) -> dict[str, Any]:
    if (advice := opening_advice(position, keep)) is None:
        warm_up(position.words.length)
        advice = advise(position, stop, seconds=seconds, keep=keep)
    suggestions = [_figures(position, one) for one in advice.suggestions]
    fault = first_fault(position.rows, position.difficulty)
    best = suggestions[0] if suggestions else {}
    return {
        **_day_figures(position.day),
        "candidates": list(position.candidates),
        **({"boards": each} if (each := [[*one.candidates] for one in position.boards]) else {}),
        "widened": position.widened,
        "solved": position.solved,
        "over": position.over,
        "suggestions": suggestions,
        **{name: best[name] for name in ("won_within", "weighted_total") if name in best},
        "exact": advice.exact,
        "limit_kept": advice.limit_kept,
        "obscure": advice.obscure and asdict(advice.obscure),
        "fixes": plain_fixes(position.slips()),
        "fault": fault and {"row": fault.row + 1, "reason": fault.sentence},
    }


def report(position: Position, stop: Stop, *, exact: bool = False) -> dict[str, Any]:
    """Return the advice, with hard mode's traps."""
    advice = advice_report(position, stop, None if exact else SEARCH_SECONDS)
    if not (advice["limit_kept"] and (tempting := tempting_guesses(position))):
        return advice | {"traps": [], "traps_exact": True}
    search = search_traps(position, tempting, stop, SEARCH_SECONDS)
    return advice | {"traps": [*map(asdict, search.traps)], "traps_exact": search.settled}


def review_report(game: Played, stop: Stop, seconds: float | None) -> tuple[Review, dict[str, Any]]:
    """Review a game, and return the review with its plain values."""

    def search() -> tuple[Review, list[str]]:
        found = review(game, stop, seconds)
        return found, [row.word for row in solver_rows(found, stop, seconds)]

    found, solver = run_without_kernels(game.words.length, search)
    verdict = Verdict(found)
    scores = {"skill": verdict.skill, "luck": verdict.luck, "sentence": verdict.sentence}
    return found, {
        **_day_figures(game.day),
        "list": found.words.name,
        **{name: getattr(found, name) for name in ("widened", "exact", "won", "par")},
        "verdict": scores | {"turn": verdict.turn and verdict.turn.number},
        "turns": [*map(_turn_figures, found.turns)],
        "solver": solver,
    }


def _turn_figures(turn: Turn) -> dict[str, object]:
    row = {"guess": turn.guess, "pattern": turn.row.pattern, "before": len(turn.before)}
    plain = {name: getattr(turn, name) for name in ("after", "cost", "luck", "exact", "best")}
    odds = {"in_time": 1 - turn.played.risk, "best_in_time": 1 - turn.advised.risk}
    return row | plain | (odds if turn.added_risk else {})


def _day_figures(day: Day | None) -> dict[str, int]:
    return {"day": day.puzzle, "unknown_days": day.unknown_days} if day else {}


def _figures(position: Position, suggestion: Suggestion) -> dict[str, Any]:
    """Return a suggestion's figures. An aim's own appear only under that aim."""
    figures = asdict(suggestion)
    if suggestion.in_time is None:
        del figures["in_time"]
    if position.aim.within:
        chance = suggestion.in_time if position.aim.within > len(position.rows) else 0
        figures["won_within"] = _tidy((chance or 0) * position.weight)
    if position.aim.weights:
        figures["weighted_total"] = _tidy(suggestion.expected * position.weight)
    return figures


def _tidy(weight: float) -> float:
    rounded = float(f"{weight:.12g}")
    return int(rounded) if rounded.is_integer() else rounded
