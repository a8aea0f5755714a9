"""Showing a failure as its plain message, in place of Streamlit's error box."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import streamlit as st

from pages.shared.text import plain
from wordle_core.errors import WordleError


@contextmanager
def plain_failures(show: Callable[..., object] = st.error) -> Iterator[None]:
    """End the block at a failure, and show its message. The page goes on, so inputs stay."""
    try:
        yield
    except WordleError as error:
        show(plain(str(error)), icon=":material/error:")


# Decorates a widget's callback. That runs before the page, so a message has no place in it yet.
safe_callback = plain_failures(partial(st.toast, duration="long"))
