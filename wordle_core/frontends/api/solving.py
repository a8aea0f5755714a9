"""Searches run in another process, one at a time, where they cannot hold up a guess."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import anyio
from anyio import to_process

from wordle_core.coach.fixes import ContradictionError
from wordle_core.coach.position import Position
from wordle_core.errors import WordleError
from wordle_core.frontends.api import limits
from wordle_core.frontends.api.errors import RequestError, refusal
from wordle_core.frontends.api.requests import Puzzle
from wordle_core.results.warmup import warm_up

_MOST_KEPT = 64
_proven: dict[Position, dict[str, Any]] = {}  # what ran out of time is searched again


class Solver:
    def __init__(self) -> None:
        self._turn, self._searches = anyio.Lock(), 0

    async def solve(self, list_name: str, puzzle: Puzzle) -> dict[str, Any]:
        if self._searches >= limits.MOST_SEARCHES:
            raise refusal(429, f"{self._searches} searches are under way, which is the limit.")
        self._searches += 1
        try:
            async with self._turn:
                # Outside the time limit: a process that is ended while compiling never gets done.
                await to_process.run_sync(_prepare, list_name, puzzle)
                with anyio.fail_after(limits.MOST_SOLVER_SECONDS):
                    return await to_process.run_sync(_search, list_name, puzzle, cancellable=True)
        except TimeoutError as error:
            sentence = f"The search passed the limit of {limits.MOST_SOLVER_SECONDS} seconds."
            raise refusal(422, sentence) from error
        except anyio.BrokenWorkerProcess as error:
            raise refusal(503, "The solver stopped. Please try again.") from error
        finally:
            self._searches -= 1


def _prepare(list_name: str, puzzle: Puzzle) -> None:
    _give_way_to_games()
    with _as_request_errors():
        warm_up(puzzle.position(list_name).words.length)


def _search(list_name: str, puzzle: Puzzle) -> dict[str, Any]:
    from wordle_core.coach.report import report
    from wordle_core.solver.stopping import Stop

    with _as_request_errors():
        position = puzzle.position(list_name)
        found = _proven.pop(position, None) or report(position, Stop())
    if found["exact"] and found["traps_exact"]:
        _proven[position] = found
        for oldest in list(_proven)[:-_MOST_KEPT]:
            del _proven[oldest]
    return found


@contextmanager
def _as_request_errors() -> Iterator[None]:
    try:
        yield
    except ContradictionError as error:
        raise RequestError(400, error.report()) from None
    except WordleError as error:
        raise refusal(400, str(error)) from None


@cache
def _give_way_to_games() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
