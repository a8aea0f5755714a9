"""Boards that are only looked at."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from pages.shared.components import asset
from pages.shared.sync.preferences import preferences
from wordle_core.rules.feedback import TILE_STATES, Row, boards_of
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list

CaptionedBoard = tuple[str, str, Iterable[Row]]  # a heading, a note and the rows


def page_styles() -> None:
    contrast = asset("contrast.css") if preferences().high_contrast else ""
    st.html(f"<style>{asset('still_boards.css')}{asset('page.css')}{contrast}</style>")


def rows_html(rows: Iterable[Row], *, small: bool = False, words: WordList | None = None) -> str:
    """Draw rows, with the capitals of `words`. A row with no word shows its colours alone."""
    rows = list(rows)
    boards = boards_of(rows)
    if len(boards) > 1:
        each = "".join(f"<div>{rows_html(one, small=True, words=words)}</div>" for one in boards)
        return f'<div class="wl-game">{each}</div>'
    words = words or load_list(DEFAULT_LIST)
    body = "".join(_row_html(row, words) for row in rows)
    kind = "wl-board wl-small" if small else "wl-board"
    direction = "rtl" if words.right_to_left else "ltr"
    return f'<div class="{kind}" dir="{direction}" translate="no">{body}</div>'


def _row_html(row: Row, words: WordList) -> str:
    letters = words.capitals(row.word).ljust(len(row.pattern))
    tiles = "".join(map(_tile, letters, row.pattern))
    return f"<div>{tiles}</div>"


def _tile(letter: str, mark: str) -> str:
    if mark not in TILE_STATES:
        return "<span></span>"
    state = TILE_STATES[mark]
    shown = escape(letter.strip())
    return f'<span role="img" data-state="{state}" aria-label="{shown} {state}">{shown}</span>'


def show_board(rows: Iterable[Row], words: WordList | None = None) -> None:
    st.html(rows_html(rows, words=words), width="content")


def show_boards(
    boards: Sequence[CaptionedBoard],
    *,
    small: bool = False,
    words: WordList | None = None,
) -> None:
    """Show games side by side, each under a heading and a note."""
    figures = "".join(
        f"<figure><figcaption><b>{escape(heading)}</b><br>{escape(note)}</figcaption>"
        f"{rows_html(rows, small=small, words=words)}</figure>"
        for heading, note, rows in boards
    )
    st.html(f'<div class="wl-boards">{figures}</div>')
