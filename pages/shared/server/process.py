"""Settings of the whole server process, for steady replies and modest memory."""

import ctypes
import gc
import os
import platform
import threading
import time
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_SECONDS_BETWEEN_TRIMS = 2


@cache
def tune_process() -> None:
    """Set the garbage collector and the allocators, once: this module outlives a push."""
    # A full collection halts every game, so it should be rare and have little to scan.
    gc.freeze()
    gc.set_threshold(10_000)
    # Left alone, the allocators hoard about 250 MB of freed memory.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 2)  # each run of a page is a new thread, which could get its own
        mallopt(_M_MMAP_THRESHOLD, 1 << 17)  # or freed tables and scratch space stay in the heap
        threading.Thread(target=_keep_trimming, name="trimmer", daemon=True).start()


def _keep_trimming() -> None:
    """Give back the holes that finished work leaves in the heap, which glibc would keep."""
    malloc_trim = ctypes.CDLL(None).malloc_trim
    while True:
        time.sleep(_SECONDS_BETWEEN_TRIMS)
        malloc_trim(0)
