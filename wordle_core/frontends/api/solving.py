"""The API's searches, which wait in a job queue as the app's do."""

import asyncio
import secrets
from functools import partial
from typing import Any

from wordle_core.coach.fixes import ContradictionError
from wordle_core.coach.position import Position
from wordle_core.errors import WordleError
from wordle_core.frontends.api import limits
from wordle_core.frontends.api.errors import RequestError, refusal
from wordle_core.frontends.api.requests import Puzzle
from wordle_core.results.jobs import BusyError, JobQueue
from wordle_core.solver.stopping import CancelledError, Stop


class Solver:
    def __init__(self) -> None:
        self._queue = JobQueue(limits.MOST_SOLVER_SECONDS, most_waiting=limits.MOST_SEARCHES)

    async def solve(self, list_name: str, puzzle: Puzzle) -> dict[str, Any]:
        try:
            return await self._search(await asyncio.to_thread(puzzle.position, list_name))
        except BusyError:
            sentence = f"{limits.MOST_SEARCHES} searches are under way, which is the limit."
            raise refusal(429, sentence) from None
        except CancelledError:
            sentence = f"The search passed the limit of {limits.MOST_SOLVER_SECONDS} seconds."
            raise refusal(422, sentence) from None
        except ContradictionError as error:
            raise RequestError(400, error.report()) from None
        except WordleError as error:
            raise refusal(400, str(error)) from None

    async def _search(self, position: Position) -> dict[str, Any]:
        caller = secrets.token_hex(8), ""
        work = partial(_report, position)
        job = self._queue.submit(position, work, caller, position.words.length)
        found = asyncio.wrap_future(job.future)
        while not (await asyncio.wait([found], timeout=1))[0]:
            self._queue.renew(job, caller)
        return found.result()


def _report(position: Position, stop: Stop) -> dict[str, Any]:
    from wordle_core.coach.report import report

    found = report(position, stop)
    stop.check()
    return found
