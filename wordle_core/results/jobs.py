"""Queues for all background work: visitors take turns, and unwatched work ends."""

import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from wordle_core.errors import WordleError
from wordle_core.memory import MB, working_memory
from wordle_core.results.warmup import Kernels, compile_in_background, warm_up
from wordle_core.solver.stopping import CancelledError, Stop

PATIENCE_SECONDS = 10  # a watcher who has not asked for this long has gone
KEPT_SECONDS = 300  # a result may be only the best found in time, so none is kept for good
MOST_FOR_A_VISITOR = 10
LONG_SECONDS = 0.3  # others may pass a job that has run for this long
_POLL_SECONDS = 0.05

Value = TypeVar("Value")
Watcher = tuple[str, str]  # a visitor, and the place on their page


class BusyError(WordleError):
    def __init__(self) -> None:
        super().__init__("Too much work is waiting. Please try again in a minute.")


class _TooLongToPassError(Exception):
    """A job did not finish beside the long one, and goes back to wait for its turn."""


@dataclass
class Job(Generic[Value]):
    work: Callable[[Stop], Value]
    needs: Kernels | None
    future: Future[Value] = field(default_factory=Future)
    stop: Stop = field(default_factory=Stop)
    stage: Literal["waiting", "compiling", "searching"] = "waiting"
    watchers: dict[Watcher, float] = field(default_factory=dict)  # when each last asked
    ended_at: float = float("inf")
    complete: bool = False  # it neither failed nor ran out of time
    too_long_to_pass: bool = False

    @property
    def has_its_kernels(self) -> bool:
        return self.needs is None or compile_in_background(*self.needs).is_set()

    @property
    def visitors(self) -> set[str]:
        return {visitor for visitor, _place in self.watchers}


@dataclass
class JobQueue:
    """Runs jobs in turn. Equal requests share a job, which lives while someone asks for it.

    While a long job runs, each waiting one is tried beside it for `passing_seconds`.
    """

    seconds: float
    passing_seconds: float = 0
    most_waiting: int = 100
    most_kept: int = 32
    niceness: int = 10
    patience: float = PATIENCE_SECONDS
    bytes_each: int = 0  # that a job takes, besides the matrices and memos that claim their own
    clock: Callable[[], float] = time.monotonic

    def __post_init__(self) -> None:
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._lock = threading.Lock()
        self._working = False

    def submit(
        self, key: Hashable, work: Callable[[Stop], Value], by: Watcher, needs: Kernels | None
    ) -> Job[Value]:
        """Start a job or join its equal. Ask again, or `renew`, every few seconds until it ends.

        A job waits for the kernels that it `needs`, and meanwhile lets others go ahead.
        """
        if needs:
            compile_in_background(*needs)
        with self._lock:
            self._tidy()
            job = self._jobs.get(key)
            was_cut_short = job is not None and job.future.done() and not job.complete
            if job is None or (was_cut_short and by not in job.watchers):
                self._check_room(by[0])
                job = self._jobs[key] = Job(work, needs)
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

    def forget(self, key: Hashable) -> None:
        """Drop a finished job, so that the next request does the work again."""
        with self._lock:
            if (job := self._jobs.get(key)) and job.future.done():
                del self._jobs[key]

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
            elif all(now - asked > self.patience for asked in job.watchers.values()):
                del self._jobs[key]
                job.stop.cancel()
                if job.stage != "searching":
                    job.future.set_exception(CancelledError())

    def _supervise(self) -> None:
        """Run jobs until none is waiting."""
        turns = Counter[str]()
        while self._stays_at_work():
            if job := self._next(turns):
                self._see_through(job, turns)
            else:
                time.sleep(_POLL_SECONDS)  # all that is left waits for the compiler

    def _stays_at_work(self) -> bool:
        with self._lock:
            self._tidy()
            self._working = any(job.stage != "searching" for job in self._jobs.values())
            return self._working

    def _see_through(self, job: Job[Any], turns: Counter[str]) -> None:
        """Run one job to its end. If it is long, try the waiting ones beside it, one at a time."""
        runner = self._start(job, passing=False)
        started = self.clock()
        passer = None
        while runner.is_alive():
            runner.join(_POLL_SECONDS)
            with self._lock:
                self._tidy()
            may_pass = self.passing_seconds and self.clock() - started > LONG_SECONDS
            if may_pass and not (passer and passer.is_alive()):
                short = self._next(turns, passing=True)
                passer = self._start(short, passing=True) if short else None
        if passer:
            passer.join()

    def _start(self, job: Job[Any], *, passing: bool) -> threading.Thread:
        run = partial(self._run, job, passing=passing)
        thread = threading.Thread(target=run, name="job", daemon=True)
        thread.start()
        return thread

    def _next(self, turns: Counter[str], *, passing: bool = False) -> Job[Any] | None:
        """Take the oldest job that can start, of the visitors who have had the fewest turns."""
        with self._lock:
            self._tidy()
            unstarted = [job for job in self._jobs.values() if job.stage != "searching"]
            for job in unstarted:
                job.stage = "waiting" if job.has_its_kernels else "compiling"
            waiting = [job for job in unstarted if job.stage == "waiting"]
            if passing:
                # Newest first, or a short job would wait while each long one before it is tried.
                waiting = [job for job in reversed(waiting) if not job.too_long_to_pass]
            if not waiting:
                return None
            job = min(waiting, key=lambda job: min(turns[visitor] for visitor in job.visitors))
            job.stage = "searching"
            turns.update(job.visitors)
            present = {visitor for one in unstarted for visitor in one.visitors}
            for gone in turns.keys() - present:
                del turns[gone]
            return job

    def _run(self, job: Job[Value], *, passing: bool) -> None:
        if sys.platform == "linux":  # elsewhere this would slow the whole process, not one thread
            os.nice(self.niceness)
        try:
            result = self._work(job, passing=passing)
        except _TooLongToPassError:
            with self._lock:
                job.stage = "waiting"
                job.too_long_to_pass = True
                if job.stop.stopped:
                    job.future.set_exception(CancelledError())
            return
        except Exception as error:  # handed to whoever asks for the result
            job.complete = False
            job.future.set_exception(error)
        else:
            job.future.set_result(result)
        job.ended_at = self.clock()

    def _work(self, job: Job[Value], *, passing: bool) -> Value:
        job.stop.check()
        if job.needs:
            warm_up(*job.needs)  # off the clock, though it only loads them
        with job.stop.within(self.passing_seconds if passing else self.seconds) as clock:
            try:
                with working_memory.counting(self.bytes_each, check=clock.check):
                    return job.work(clock)
            finally:
                job.complete = not clock.stopped
                if passing and not job.complete:
                    raise _TooLongToPassError


# A lane for each kind of wait: a hint never stands behind a proof, nor a player behind an analyst.
QUICK = JobQueue(seconds=5, passing_seconds=3, most_kept=128)
COACH = JobQueue(seconds=30, passing_seconds=3)
HEAVY = JobQueue(seconds=30, niceness=15)
# A whole history is reviewed once and stored, so it is finished even if its player leaves.
HISTORIES = JobQueue(seconds=600, passing_seconds=3, patience=1800, most_kept=4, niceness=15)
PICTURES = JobQueue(seconds=30, most_kept=4, bytes_each=40 * MB)
