"""Settings of the whole server process, for steady replies and modest memory."""

import ctypes
import gc
import os
import platform
import time
from functools import cache

from streamlit import config
from streamlit.runtime import forward_msg_queue
from streamlit.runtime.media_file_manager import MediaFileManager

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_SECONDS_BETWEEN_SWEEPS = 30


@cache
def tune_process() -> None:
    # Each run asks for the theme section by section, which was a tenth of a guess's time.
    config.get_options_for_section = cache(config.get_options_for_section)
    _sweep_downloads_rarely()
    # A new run drops unsent messages, and a download or an upload would await its reply for ever.
    forward_msg_queue._LIFECYCLE_MSG_TYPES |= {"backend_operation_response", "file_urls_response"}
    # A full collection halts every game, so it should be rare and have little to scan.
    gc.freeze()
    gc.set_threshold(10_000)
    # Left alone, the allocators hoard about 250 MB of freed memory.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 2)  # each run of a page is a new thread, which could get its own
        mallopt(_M_MMAP_THRESHOLD, 1 << 20)  # or the solver's freed tables stay in the heap


def _sweep_downloads_rarely() -> None:
    """After anyone's run, Streamlit would drop a file that was made for a click a moment ago."""
    sweep, swept_at = MediaFileManager.remove_orphaned_files, time.monotonic()

    def sweep_if_due(manager: MediaFileManager) -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at > _SECONDS_BETWEEN_SWEEPS:
            swept_at = time.monotonic()
            sweep(manager)

    MediaFileManager.remove_orphaned_files = sweep_if_due  # type: ignore[assignment]
