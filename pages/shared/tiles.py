"""Boards that are only looked at."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import zip_longest

import streamlit as st

from pages.shared.components import asset
from pages.shared.preferences import preferences
from wordle_core.rules.feedback import TILE_STATES, Row


def page_styles() -> None:
    contrast = asset("contrast.css") if preferences().high_contrast else ""
    st.html(f"<style>{asset('page.css')}{contrast}</style>")


def side_by_side(boards: Sequence[Sequence[Row]]) -> list[Row]:
    """Several boards as one, with a space between them."""
    blank = " " * max((len(row.pattern) for rows in boards for row in rows), default=0)
    return [
        Row(" ".join(row.word or blank for row in across), "|".join(row.pattern for row in across))
        for across in zip_longest(*boards, fillvalue=Row(blank, blank))
    ]


def rows_html(rows: Iterable[Row], *, small: bool = False) -> str:
    """A row whose word is empty shows its colours alone."""
    lines = ("".join(map(_tile, word.ljust(len(pattern)), pattern)) for word, pattern in rows)
    body = "".join(f"<div>{line}</div>" for line in lines)
    return f'<div class="wl-board{" wl-small" * small}" translate="no">{body}</div>'


def _tile(letter: str, mark: str) -> str:
    if mark not in TILE_STATES:
        return '<span class="wl-space"></span>' if mark == "|" else "<span></span>"
    state, shown = TILE_STATES[mark], escape(letter.strip())
    return f'<span role="img" data-state="{state}" aria-label="{shown} {state}">{shown}</span>'


def show_board(rows: Iterable[Row]) -> None:
    st.html(rows_html(rows), width="content")


def show_boards(boards: Sequence[tuple[str, str, Iterable[Row]]], *, small: bool = False) -> None:
    """Side by side, each under a heading and a note."""
    figures = "".join(
        f"<figure><figcaption><b>{escape(heading)}</b><br>{escape(note)}</figcaption>"
        f"{rows_html(rows, small=small)}</figure>"
        for heading, note, rows in boards
    )
    st.html(f'<div class="wl-boards">{figures}</div>')
