"""Advice and reviews as the plain values that the command line and both APIs give."""

from dataclasses import asdict
from typing import Any

from wordle_core.coach.advice import SUGGESTIONS, Suggestion, advise, known_advice
from wordle_core.coach.fixes import first_fault, plain_fixes
from wordle_core.coach.kernels import kernels_for
from wordle_core.coach.played import Played
from wordle_core.coach.position import Board, Position
from wordle_core.coach.review import Turn, review, solver_rows
from wordle_core.coach.traps import search_traps, tempting_guesses
from wordle_core.coach.used import used_dates
from wordle_core.coach.verdict import Verdict
from wordle_core.results.warmup import warm_up
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.stopping import Stop

SEARCH_SECONDS = 3  # for the suggestions, and as much again for hard mode's traps
_AIM_FIGURES = ("won_within", "weighted_total")


def advice_report(
    position: Position, stop: Stop, seconds: float | None, keep: int = SUGGESTIONS
) -> dict[str, Any]:
    """Return the advice, as docs/command-line.md describes it, but for the traps."""
    advice = known_advice(position, keep)
    if advice is None:
        _load_kernels(position.conditions)
        advice = advise(position, stop, seconds=seconds, keep=keep)
    suggestions = [_suggestion_figures(position, one) for one in advice.suggestions]
    best = suggestions[0] if suggestions else {}
    fault = first_fault(position.rows, position.conditions.difficulty)
    figures = _conditions_figures(position.conditions)
    figures["candidates"] = list(position.candidates)
    if position.conditions.day:
        figures["used"] = {word: day.isoformat() for word, day in used_dates(position).items()}
    if position.conditions.boards > 1:
        figures["boards"] = [list(board.candidates) for board in position.boards]
    return figures | {
        "widened": position.widened,
        "solved": position.solved,
        "over": position.over,
        "hopeless": position.is_hopeless,
        "suggestions": suggestions,
        **{name: best[name] for name in _AIM_FIGURES if name in best},
        "exact": advice.certainty.is_proven,
        "limit_kept": advice.limit_kept,
        "obscure": advice.obscure and asdict(advice.obscure),
        "fixes": plain_fixes(position.slips()),
        "fault": fault and {"row": fault.row + 1, "reason": fault.sentence},
    }


def report(position: Position, stop: Stop, *, exact: bool = False) -> dict[str, Any]:
    """Return the advice, with hard mode's traps. If `exact`, search until the advice is proven."""
    advice = advice_report(position, stop, seconds=None if exact else SEARCH_SECONDS)
    board = position.boards[0]
    tempting = tempting_guesses(board)
    if not tempting or advice["limit_kept"] is False:
        return advice | {"traps": [], "traps_exact": True}
    search = search_traps(board, tempting, stop, SEARCH_SECONDS)
    traps = [asdict(trap) for trap in search.traps]
    return advice | {"traps": traps, "traps_exact": search.certainty.is_proven}


def review_report(
    game: Played, stop: Stop, seconds: float | None
) -> tuple[Verdict, dict[str, Any]]:
    """Review a game, and return the verdict with its plain values."""
    from wordle_core.coach.people import stored_estimate

    _load_kernels(game.conditions)
    reviewed = review(game, stop, seconds)
    verdict = Verdict(reviewed, stored_estimate(game))
    lesson = reviewed.lesson
    lesson_turn = lesson.judged.number if lesson else None
    moment_turn = verdict.moment.turn.number if verdict.moment else None
    return verdict, _conditions_figures(reviewed.conditions) | {
        "widened": reviewed.widened,
        "exact": reviewed.certainty.is_proven,
        "won": reviewed.won,
        "par": reviewed.par,
        "memory": reviewed.memory,
        "lesson": lesson_turn,
        "verdict": {
            "skill": verdict.skill,
            "luck": verdict.luck,
            "sentence": verdict.sentence,
            "turn": lesson_turn or moment_turn,
            "lesson": lesson_turn,
            "better": lesson.better if lesson else None,
            "tip": verdict.tip,
        },
        "turns": [_turn_figures(turn) for turn in reviewed.turns],
        "solver": [row.word for row in solver_rows(reviewed, stop, seconds)],
    }


def _load_kernels(conditions: Conditions) -> None:
    """Compile or load them first, so that this does not use up the search's time."""
    kernels = kernels_for(conditions)
    warm_up(kernels.length, kernels.part)


def _turn_figures(turn: Turn) -> dict[str, object]:
    figures = {
        "guess": turn.guess,
        "pattern": turn.row.pattern,
        "before": len(turn.before),
        "after": turn.after,
        "cost": turn.cost,
        "memory": turn.memory,
        "luck": turn.luck,
        "exact": turn.certainty.is_proven,
        "best": turn.best,
    }
    if turn.added_risk:
        figures["in_time"] = 1 - turn.fair.played.risk
        figures["best_in_time"] = 1 - turn.fair.advised.risk
    return figures


def _conditions_figures(conditions: Conditions) -> dict[str, Any]:
    figures: dict[str, Any] = {"conditions": conditions.caption, "list": conditions.words.name}
    if day := conditions.day:
        figures |= {"day": day.puzzle, "unknown_days": day.unknown_days}
    return figures


def _suggestion_figures(position: Position, suggestion: Suggestion) -> dict[str, Any]:
    """Return a suggestion's figures. An aim's own appear only under that aim."""
    figures = asdict(suggestion)
    if suggestion.in_time is None:
        del figures["in_time"]
    if suggestion.word in position.words.offensive:
        figures["offensive"] = True
    if not isinstance(position, Board):
        return figures
    if within := position.aim.within:
        chance = suggestion.in_time if within > len(position.rows) else 0
        figures["won_within"] = _tidy((chance or 0) * position.weight)
    if position.aim.weights:
        figures["weighted_total"] = _tidy(suggestion.expected * position.weight)
    return figures


def _tidy(weight: float) -> float:
    """Round off the noise of binary fractions."""
    rounded = float(f"{weight:.12g}")
    return int(rounded) if rounded.is_integer() else rounded
