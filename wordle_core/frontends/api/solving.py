"""The API's searches, which wait in a job queue as the app's do."""

import asyncio
import secrets
from functools import partial
from typing import Any

from wordle_core.coach.kernels import kernels_for
from wordle_core.coach.position import Position
from wordle_core.frontends.api import limits
from wordle_core.frontends.api.errors import RequestError
from wordle_core.frontends.api.requests import Puzzle
from wordle_core.results.jobs import BusyError, JobQueue
from wordle_core.solver.stopping import CancelledError, Stop


async def search(queue: JobQueue, puzzle: Puzzle) -> dict[str, Any]:
    """Queue the puzzle's search, and wait for its report. A full queue or a time-out is refused."""
    position = await asyncio.to_thread(puzzle.position)
    caller = (secrets.token_hex(8), "")  # each request watches its job under a name of its own
    try:
        job = queue.submit(
            position, partial(_report, position), caller, kernels_for(position.conditions)
        )
        found = asyncio.wrap_future(job.future)
        while True:
            done, _pending = await asyncio.wait([found], timeout=1)
            if done:
                return found.result()
            queue.renew(job, caller)  # a job that nobody asks for is dropped
    except BusyError:
        sentence = f"{limits.MOST_SEARCHES} searches are under way, which is the limit."
        raise RequestError(429, sentence) from None
    except CancelledError:
        sentence = f"The search passed the limit of {limits.MOST_SOLVER_SECONDS} seconds."
        raise RequestError(422, sentence) from None


def _report(position: Position, stop: Stop) -> dict[str, Any]:
    from wordle_core.coach.report import report

    found = report(position, stop)
    stop.check()
    return found
