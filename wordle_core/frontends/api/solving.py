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
    position, caller = await asyncio.to_thread(puzzle.position), (secrets.token_hex(8), "")
    try:
        job = queue.submit(
            position, partial(_report, position), caller, kernels_for(position.conditions)
        )
        found = asyncio.wrap_future(job.future)
        while not (await asyncio.wait([found], timeout=1))[0]:
            queue.renew(job, caller)
        return found.result()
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
