"""Make the server give freed memory back. Left alone, its allocators hoard about 250 MB."""

import ctypes
import os
import platform
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h


@cache
def tune_allocators() -> None:
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 2)  # each run of a page is a new thread, which could get its own
        mallopt(
            _M_MMAP_THRESHOLD, 1 << 20
        )  # or it rises until the solver's tables stay in the heap
