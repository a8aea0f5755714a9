"""Stopping a search from outside: on request, or when its time is up."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from wordle_core.errors import WordleError


class CancelledError(WordleError):
    def __init__(self) -> None:
        super().__init__("The search was cancelled or ran out of time before it had a result.")


class Stop:
    """A flag that the kernels watch, and a place for the search to report its progress."""

    def __init__(self) -> None:
        self.flag = np.zeros(1, np.uint8)
        self.progress = 0.0
        self._inner: list[Stop] = []

    def share_done(self) -> float:
        """The progress reported here or, failing that, by a stop within this one."""
        return self.progress or max((inner.share_done() for inner in tuple(self._inner)), default=0)

    @property
    def stopped(self) -> bool:
        return bool(self.flag[0])

    def cancel(self) -> None:
        self.flag[0] = 1
        for inner in tuple(self._inner):
            inner.cancel()

    def check(self) -> None:
        if self.stopped:
            raise CancelledError

    @contextmanager
    def within(self, seconds: float | None) -> Iterator["Stop"]:
        """A stop that is raised with this one, after that many seconds, or on leaving."""
        inner = Stop()
        self._inner.append(inner)
        timer = None
        if self.stopped or (seconds is not None and seconds <= 0):
            inner.cancel()
        elif seconds is not None:
            timer = threading.Timer(seconds, inner.cancel)
            timer.daemon = True
            timer.start()
        try:
            yield inner
        finally:
            if timer:
                timer.cancel()
            inner.cancel()
            self._inner.remove(inner)
