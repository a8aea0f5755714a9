"""One budget for all that is large in a server: matrices, memos, files being read, and tables.

Each has a limit of its own, but only this bounds their sum. Tables are evicted to keep their part,
and work waits for room in the rest. A command or a notebook is not counted, and never waits.
"""

import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

MB = 1_000_000  # as a browser's upload box counts it
# With some 440 MB of code, word lists and sessions, a server stays under Community Cloud's 690 MB.
BUDGET = 200 * MB
FOR_TABLES = 30 * MB
FOR_WORK = BUDGET - FOR_TABLES

_MOST_GROWTH = 100  # bytes of memory for each byte of a file, which may be zipped
_MOST_BYTES_TO_READ = FOR_WORK - 40 * MB  # which leaves room for hints and a picture meanwhile
_SECONDS_BETWEEN_CHECKS = 0.05


@dataclass(eq=False)
class _Work:
    """What one thread holds, for one job or one upload."""

    check: Callable[[], object]  # raises if the work is no longer wanted
    held: int = 0
    is_waiting: bool = False


class Budget:
    """Lets several threads work at once while their claims fit in `most_bytes`.

    Work that would not fit even alone goes ahead once it is alone.
    """

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._work: dict[int, _Work] = {}  # by thread
        self._changed = threading.Condition()

    @contextmanager
    def counting(self, size: int = 0, *, check: Callable[[], object] = bool) -> Iterator[None]:
        """Count this thread's claims, starting with `size` bytes, until the block ends.

        While the thread waits for room, `check` is called often, and may raise to end the wait.
        In a block within another, the bytes stay taken until the outer one ends.
        """
        thread = threading.get_ident()
        if outer := self._work.get(thread):
            self._take(outer, size)
            yield
            return
        work = _Work(check)
        with self._changed:
            self._work[thread] = work
        try:
            self._take(work, size)
            yield
        finally:
            with self._changed:
                del self._work[thread]
                self._changed.notify_all()

    def reading(self, *files: bytes) -> AbstractContextManager[None]:
        """Count this thread's claims, starting with room to read these files."""
        return self.counting(min(sum(map(len, files)) * _MOST_GROWTH, _MOST_BYTES_TO_READ))

    def claim(self, owner: object, size: int) -> None:
        """Wait for room for `size` bytes, which stay taken for as long as their owner lives."""
        if work := self._work.get(threading.get_ident()):
            self._take(work, size)
            weakref.finalize(owner, self._give_back, work, size)

    def has_spare(self, size: int) -> bool:
        """Whether `size` bytes fit now, for work that is not worth making anyone wait."""
        with self._changed:
            held = sum(work.held for work in self._work.values())
            return held + size <= self._most_bytes and not self.is_wanted

    @property
    def is_wanted(self) -> bool:
        """Whether some thread is waiting for room. Long work that can start again should yield."""
        with self._changed:
            return any(work.is_waiting for work in self._work.values())

    def _take(self, work: _Work, size: int) -> None:
        with self._changed:
            work.is_waiting = True
            try:
                while size and not self._has_room(work, size):
                    work.check()
                    self._changed.wait(_SECONDS_BETWEEN_CHECKS)
            finally:
                work.is_waiting = False
            work.held += size

    def _has_room(self, work: _Work, size: int) -> bool:
        everyone = self._work.values()
        if sum(one.held for one in everyone) + size <= self._most_bytes:
            return True
        # If all who hold memory are waiting too, none of it will come free.
        holders = [one for one in everyone if one.held and one is not work]
        return all(one.is_waiting for one in holders) and (work.held > 0 or not holders)

    def _give_back(self, work: _Work, size: int) -> None:
        with self._changed:
            work.held -= size
            self._changed.notify_all()


working_memory = Budget(FOR_WORK)
