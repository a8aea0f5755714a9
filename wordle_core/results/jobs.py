"""Queues for searches on a shared server: visitors take turns, and unwatched work ends."""

import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from wordle_core.cores import use_every_core
from wordle_core.errors import WordleError
from wordle_core.results.warmup import compile_in_background, run_without_kernels
from wordle_core.solver.stopping import CancelledError, Stop

PATIENCE_SECONDS = 10  # a watcher who has not asked for this long has gone
KEPT_SECONDS = 300  # a result may be only the best found in time, so none is kept for good
MOST_FOR_A_VISITOR = 10

Value = TypeVar("Value")
Watcher = tuple[str, str]  # a visitor, and the place on their page


class BusyError(WordleError):
    def __init__(self) -> None:
        super().__init__("Too many searches are waiting. Please try again in a minute.")


@dataclass
class Job(Generic[Value]):
    work: Callable[[Stop], Value]
    length: int  # of the words, which decides the kernels that it waits for
    future: Future[Value] = field(default_factory=Future)
    stop: Stop = field(default_factory=Stop)
    stage: Literal["waiting", "compiling", "searching"] = "waiting"
    watchers: dict[Watcher, float] = field(default_factory=dict)  # when each last asked
    ended_at: float = float("inf")
    complete: bool = False  # it neither failed nor ran out of time

    @property
    def visitors(self) -> set[str]:
        return {visitor for visitor, _place in self.watchers}


@dataclass
class JobQueue:
    """Runs one job at a time. Equal requests share a job, which lives while someone asks for it."""

    seconds: float
    most_waiting: int = 100
    most_kept: int = 32
    niceness: int = 10
    clock: Callable[[], float] = time.monotonic

    def __post_init__(self) -> None:
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._lock = threading.Lock()
        self._working = False

    def submit(
        self, key: Hashable, work: Callable[[Stop], Value], by: Watcher, length: int = 5
    ) -> Job[Value]:
        """Call it again, or `renew`, every few seconds until the job is done."""
        with self._lock:
            self._tidy()
            job = self._jobs.get(key)
            if job is None or (job.future.done() and not job.complete and by not in job.watchers):
                self._check_room(by[0])
                job = self._jobs[key] = Job(work, length)
            job.watchers[by] = self.clock()
            if job.future.done() and job.future.exception():
                del job.watchers[by]  # they hear of a failure once, and may then try again
            if not self._working and not job.future.done():
                self._working = True
                threading.Thread(target=self._supervise, daemon=True).start()
            return job

    def renew(self, job: Job[Any], by: Watcher) -> None:
        with self._lock:
            job.watchers[by] = self.clock()

    def leave(self, key: Hashable, by: Watcher) -> None:
        with self._lock:
            if job := self._jobs.get(key):
                job.watchers.pop(by, None)
                self._tidy()

    def _check_room(self, visitor: str) -> None:
        unfinished = [job for job in self._jobs.values() if not job.future.done()]
        theirs = sum(visitor in job.visitors for job in unfinished)
        if theirs >= MOST_FOR_A_VISITOR or len(unfinished) >= self.most_waiting:
            raise BusyError

    def _tidy(self) -> None:
        now = self.clock()
        ended = [key for key, job in self._jobs.items() if job.future.done()]
        for key in ended[: -self.most_kept]:
            del self._jobs[key]
        for key, job in list(self._jobs.items()):
            if job.future.done():
                if now - job.ended_at > KEPT_SECONDS:
                    del self._jobs[key]
            elif all(now - asked > PATIENCE_SECONDS for asked in job.watchers.values()):
                del self._jobs[key]
                job.stop.cancel()
                if job.stage == "waiting":
                    job.future.set_exception(CancelledError())

    def _supervise(self) -> None:
        turns = Counter[str]()
        while job := self._next(turns):
            runner = threading.Thread(target=self._run, args=(job,), name="search", daemon=True)
            runner.start()
            while runner.is_alive():
                runner.join(1)
                with self._lock:
                    self._tidy()

    def _next(self, turns: Counter[str]) -> Job[Any] | None:
        """The oldest job of those who have had the fewest turns since they joined the queue."""
        with self._lock:
            self._tidy()
            waiting = [job for job in self._jobs.values() if job.stage == "waiting"]
            if not waiting:
                self._working = False
                return None
            job = min(waiting, key=lambda job: min(turns[visitor] for visitor in job.visitors))
            job.stage = "compiling"
            turns.update(job.visitors)
            for gone in turns.keys() - set().union(*(one.visitors for one in waiting)):
                del turns[gone]
            return job

    def _run(self, job: Job[Value]) -> None:
        use_every_core()
        if sys.platform == "linux":  # elsewhere this would slow the whole process, not one thread
            os.nice(self.niceness)

        def search() -> Value:
            job.stop.check()
            job.stage = "searching"
            with job.stop.within(self.seconds) as clock:
                result = job.work(clock)
                job.complete = not clock.stopped
            return result

        def compile_kernels(length: int) -> None:
            job.stage = "compiling"
            compile_in_background(length, everything=self is not QUICK).wait()

        try:
            if self is QUICK:
                job.future.set_result(run_without_kernels(job.length, search, compile_kernels))
            else:
                compile_kernels(job.length)
                job.future.set_result(search())
        except Exception as error:  # handed to whoever asks for the result
            job.future.set_exception(error)
        job.ended_at = self.clock()


# A lane for each kind of wait: a hint never stands behind a proof, nor a player behind an analyst.
QUICK = JobQueue(seconds=5, most_kept=128)
COACH = JobQueue(seconds=30)
HEAVY = JobQueue(seconds=30, niceness=15)
