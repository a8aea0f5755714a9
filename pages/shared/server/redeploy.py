"""Community Cloud pushes new files under a running process, whose old modules would not fit them.

This module outlives a push, so it imports only modules of ours that do too.
"""

import importlib
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import streamlit as st

from pages.shared.server import process, streamlit_patches, upkeep

_ROOT = Path(__file__).parents[3]
_PACKAGES = ("pages", "wordle_core")
# These do their work once in a process.
_LASTING = (__name__, process.__name__, streamlit_patches.__name__, upkeep.__name__)
_SECONDS_BETWEEN_LOOKS = 0.25  # a crowd that arrives together shares one look


def _newest_change() -> int:
    """Return when any of our code or word lists last changed, in nanoseconds."""
    newest = 0
    for top in (*_PACKAGES, "data/lists"):
        for folder, subfolders, files in os.walk(_ROOT / top):
            subfolders[:] = [name for name in subfolders if name != "__pycache__"]
            newest = max([newest, *(Path(folder, name).stat().st_mtime_ns for name in files)])
    return newest


class _Code:
    """Which version of the files this process has loaded. Every visitor's thread shares it."""

    lock = threading.Lock()
    version = _newest_change()
    looked_at = time.monotonic()


def forget_stale_code() -> None:
    """Drop our modules if their files have changed. Call it before importing any of them."""
    with _Code.lock:
        if time.monotonic() - _Code.looked_at > _SECONDS_BETWEEN_LOOKS:
            with suppress(FileNotFoundError):  # a push is under way; the next look sees its end
                version = _newest_change()
                if version != _Code.version:
                    _Code.version = version
                    _forget_modules()
            _Code.looked_at = time.monotonic()  # after the look, which is slow on a busy server
    if st.session_state.setdefault("code_version", _Code.version) != _Code.version:
        st.session_state.clear()  # it holds the old classes; the browser restores what matters


def _forget_modules() -> None:
    for name in list(sys.modules):
        if name.partition(".")[0] in _PACKAGES and name not in _LASTING:
            del sys.modules[name]
    importlib.invalidate_caches()
    st.cache_resource.clear()
    streamlit_patches.forget_compiled_pages()
