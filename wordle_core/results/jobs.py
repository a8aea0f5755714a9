"""A queue for searches on a shared server: few at a time, each with a time limit."""

import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from wordle_core.errors import WordleError
from wordle_core.results.warmup import compile_in_background
from wordle_core.solver.stopping import Stop

Result = TypeVar("Result")


class BusyError(WordleError):
    def __init__(self) -> None:
        super().__init__("Too many searches are waiting. Please try again in a minute.")


@dataclass
class Job(Generic[Result]):
    future: Future[Result] = field(default_factory=Future)
    stop: Stop = field(default_factory=Stop)
    stage: Literal["waiting", "compiling", "searching"] = "waiting"
    watchers: set[Hashable] = field(default_factory=set)


class JobQueue:
    """One worker, so that a core is always left for games. Equal requests share one job."""

    def __init__(self, seconds: float, most_waiting: int, most_kept: int) -> None:
        self.seconds, self._most_waiting, self._most_kept = seconds, most_waiting, most_kept
        self._worker = ThreadPoolExecutor(1, "search", initializer=_give_way_to_games)
        self._jobs: OrderedDict[Hashable, Job[Any]] = OrderedDict()
        self._lock = threading.Lock()

    def submit(
        self, key: Hashable, work: Callable[[Stop], Result], by: Hashable, length: int = 5
    ) -> Job[Result]:
        """`length` is that of the words, which decides the kernels that the job waits for."""
        with self._lock:
            if key not in self._jobs:
                finished = [old for old, job in self._jobs.items() if job.future.done()]
                if len(self._jobs) - len(finished) >= self._most_waiting:
                    raise BusyError
                for old in finished[: -self._most_kept]:
                    del self._jobs[old]
                self._jobs[key] = Job()
                self._worker.submit(self._run, self._jobs[key], work, length)
            self._jobs.move_to_end(key)
            self._jobs[key].watchers.add(by)
            return self._jobs[key]

    def leave(self, key: Hashable, by: Hashable) -> None:
        """Stop watching. The last to leave cancels an unfinished job, or drops a failed one."""
        with self._lock:
            if job := self._jobs.get(key):
                job.watchers.discard(by)
                if not job.watchers and (not job.future.done() or job.future.exception()):
                    del self._jobs[key]
                    job.stop.cancel()

    def _run(self, job: Job[Result], work: Callable[[Stop], Result], length: int) -> None:
        try:
            job.stop.check()
            job.stage = "compiling"
            compile_in_background(length).wait()
            job.stage = "searching"
            with job.stop.within(self.seconds) as clock:
                job.future.set_result(work(clock))
        except Exception as error:  # handed to whoever asks for the result
            job.future.set_exception(error)


def _give_way_to_games() -> None:
    if sys.platform == "linux":  # elsewhere this would slow the whole process, not one thread
        os.nice(10)


# Short searches have a lane of their own, so that a hint never waits behind a proof.
QUICK = JobQueue(seconds=5, most_waiting=32, most_kept=128)
HEAVY = JobQueue(seconds=30, most_waiting=12, most_kept=32)
