"""Which cores a thread may run on, on Linux. A new thread takes after the one that starts it."""

import os
import sys

_ALLOWED = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


def keep_to_one_core(thread_id: int) -> None:
    if sys.platform == "linux":
        # By the process's id, so that servers on one machine seldom choose the same core.
        os.sched_setaffinity(thread_id, [_ALLOWED[os.getpid() % len(_ALLOWED)]])


def use_every_core(thread_id: int = 0) -> None:
    """By default, for the calling thread."""
    if sys.platform == "linux":
        os.sched_setaffinity(thread_id, _ALLOWED)
