"""Searches run in another process, one at a time, where they cannot hold up a guess."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

import anyio
from anyio import to_process

from wordle_core.coach.position import ContradictionError, Position
from wordle_core.errors import WordleError
from wordle_core.frontends.api import limits
from wordle_core.frontends.api.errors import RequestError, refusal
from wordle_core.results.warmup import warm_up
from wordle_core.rules.feedback import parse_row
from wordle_core.rules.words import load_list


class Solver:
    def __init__(self) -> None:
        self._turn, self._searches = anyio.Lock(), 0

    async def solve(self, list_name: str, rows: tuple[str, ...], hard: bool) -> dict[str, Any]:
        if self._searches >= limits.MOST_SEARCHES:
            raise refusal(429, f"{self._searches} searches are under way, which is the limit.")
        self._searches += 1
        try:
            async with self._turn:
                # Outside the time limit: a process that is ended while compiling never gets done.
                await to_process.run_sync(_prepare, list_name, rows, hard)
                with anyio.fail_after(limits.MOST_SOLVER_SECONDS):
                    return await to_process.run_sync(
                        _search, list_name, rows, hard, cancellable=True
                    )
        except TimeoutError as error:
            sentence = f"The search passed the limit of {limits.MOST_SOLVER_SECONDS} seconds."
            raise refusal(422, sentence) from error
        except anyio.BrokenWorkerProcess as error:
            raise refusal(503, "The solver stopped. Please try again.") from error
        finally:
            self._searches -= 1


def _prepare(list_name: str, rows: tuple[str, ...], hard: bool) -> None:
    _give_way_to_games()
    with _as_request_errors():
        warm_up(_position(list_name, rows, hard).words.length)


@lru_cache(maxsize=64)
def _search(list_name: str, rows: tuple[str, ...], hard: bool) -> dict[str, Any]:
    from wordle_core.coach.report import report
    from wordle_core.solver.stopping import Stop

    with _as_request_errors():
        return report(_position(list_name, rows, hard), Stop())


def _position(list_name: str, rows: tuple[str, ...], hard: bool) -> Position:
    return Position.after(load_list(list_name), [*map(parse_row, rows)], hard=hard)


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
