"""Whole pages start in turn. A guess is no whole page, so it shares the GIL with only a few."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_HEAD_START_SECONDS = 0.1  # a page that takes longer is waiting for a job or the database
_line = threading.Lock()
_drawn = threading.Event()
_drawn.set()


@contextmanager
def in_turn() -> Iterator[None]:
    """Start when the page before has been drawn, or has had its head start."""
    global _drawn
    with _line:
        _drawn.wait(_HEAD_START_SECONDS)
        drawn = threading.Event()
        _drawn = drawn
    try:
        yield
    finally:
        drawn.set()
