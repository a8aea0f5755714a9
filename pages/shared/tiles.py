"""Boards that are only looked at."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from pages.shared.components import asset
from wordle_core.feedback import TILE_STATES, Row

HIGH_CONTRAST = "high_contrast"  # in session state


def page_styles() -> None:
    contrast = asset("contrast.css") if st.session_state.get(HIGH_CONTRAST) else ""
    st.html(f"<style>{asset('page.css')}{contrast}</style>")


def rows_html(rows: Iterable[Row], *, small: bool = False) -> str:
    """A row whose word is empty shows its colours alone."""
    lines = []
    for word, pattern in rows:
        letters = [escape(letter) for letter in word] or [""] * len(pattern)
        tiles = "".join(
            f'<span role="img" data-state="{TILE_STATES[mark]}" '
            f'aria-label="{letter.upper()} {TILE_STATES[mark]}">{letter}</span>'
            for letter, mark in zip(letters, pattern, strict=True)
        )
        lines.append(f"<div>{tiles}</div>")
    return f'<div class="wl-board{" wl-small" * small}" translate="no">{"".join(lines)}</div>'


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
