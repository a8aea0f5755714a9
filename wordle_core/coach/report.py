"""All the advice on a position, as the plain values that the command line and the API give."""

from dataclasses import asdict
from typing import Any

from wordle_core.coach.advice import advise, find_traps, opening_advice, tempting_guesses
from wordle_core.coach.position import Position
from wordle_core.results.warmup import warm_up
from wordle_core.solver.stopping import Stop

SEARCH_SECONDS = 3  # for the suggestions, and as much again for hard mode's traps


def report(position: Position, stop: Stop, *, exact: bool = False) -> dict[str, Any]:
    advice, traps = opening_advice(position), []
    if advice is None:
        warm_up(position.words.length)
        advice = advise(position, stop, seconds=None if exact else SEARCH_SECONDS)
    if advice.limit_kept and (tempting := tempting_guesses(position)):
        with stop.within(SEARCH_SECONDS) as clock:
            traps = find_traps(position, tempting, clock)
    return {
        "candidates": position.candidates,
        "widened": position.widened,
        "solved": position.solved,
        **asdict(advice),
        "traps": [*map(asdict, traps)],
    }
