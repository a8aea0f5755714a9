"""The top of an analysis page, kept short so that a phone shows the finding and its picture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import streamlit as st

from pages.shared.address import chosen
from pages.shared.lists import choose_list
from pages.shared.navigation import open_page
from wordle_core.rules.words import WordList


@contextmanager
def open_analysis(title: str) -> Iterator[WordList]:
    """Draw the title and the list picker, in a row to which the page adds its other choices."""
    open_page(None)
    st.set_page_config(f"{title} · Wordle Lab")
    with st.container(horizontal=True, vertical_alignment="center", key="analysis-top"):
        st.title(title, anchor=False)
        yield choose_list()


@contextmanager
def open_view(key: str, names: Sequence[str]) -> Iterator[str]:
    """Draw tabs, enter the one that the address names under `key`, and yield its name."""
    tabs: list[Any] = []

    def draw(**options: Any) -> None:
        tabs.extend(st.tabs(names, **options))

    view = chosen(key, {name: name for name in names}, names[0], draw)
    with tabs[names.index(view)]:
        yield view
