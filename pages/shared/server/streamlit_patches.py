"""Every use of Streamlit's private names. Each stops a loss that users would otherwise meet.

If Streamlit renames something, that patch is skipped with a line in the log. A test fails
if that happens on the pinned Streamlit.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

_SECONDS_BETWEEN_SWEEPS = 30
_SECONDS_BETWEEN_LOOKS = 0.2
_log = logging.getLogger(__name__)


@cache
def apply_patches() -> None:
    """Patch Streamlit, once in a process: this module outlives a push."""
    for patch in (_keep_fresh_downloads, _keep_file_replies):
        with _skipped_if_missing(patch.__name__):
            patch()


def forget_compiled_pages() -> None:
    """Drop the page scripts that Streamlit keeps while anyone is connected, even after a push."""
    with _skipped_if_missing("forget_compiled_pages"):
        from streamlit.runtime import Runtime

        Runtime.instance()._script_cache.clear()


def wait_for_server() -> bool:
    """Wait until Streamlit has read its options and made its server. False if we cannot tell."""
    with _skipped_if_missing("wait_for_server"):
        from streamlit.runtime import Runtime

        while not Runtime.exists():
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        return True
    return False


def _keep_fresh_downloads() -> None:
    """Stop any visitor's run from deleting a file that was made for a click a moment ago."""
    from streamlit.runtime.media_file_manager import MediaFileManager

    sweep = MediaFileManager.remove_orphaned_files
    swept_at = time.monotonic()

    def sweep_if_due(*arguments: Any, **options: Any) -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at > _SECONDS_BETWEEN_SWEEPS:
            swept_at = time.monotonic()
            sweep(*arguments, **options)

    MediaFileManager.remove_orphaned_files = sweep_if_due  # type: ignore[method-assign]


def _keep_file_replies() -> None:
    """Stop a new run from dropping the reply that a download or an upload would await for ever."""
    from streamlit.runtime import forward_msg_queue

    forward_msg_queue._LIFECYCLE_MSG_TYPES |= {"backend_operation_response", "file_urls_response"}


@contextmanager
def _skipped_if_missing(name: str) -> Iterator[None]:
    try:
        yield
    except (AttributeError, ImportError, TypeError) as error:
        _log.warning("The patch %s does not fit this Streamlit, and is skipped: %s", name, error)
