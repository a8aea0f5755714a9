"""The Helper's rows. They live in the URL; a row from a pasted grid may still lack its word."""

from collections.abc import Sequence

import streamlit as st

from pages.shared.components import Component, Message
from pages.shared.preferences import preferences
from wordle_core.coach.position import MAX_ROWS, patterns_in
from wordle_core.errors import InputError
from wordle_core.rules.feedback import GREEN, GREY, Row, parse_pattern
from wordle_core.rules.words import WordList

_EDITOR = Component("rows_editor", ("rows.js",), "rows.html", "rows.css")
_MOST_UNDOS = 100


def current_rows(words: WordList) -> list[Row]:
    """The rows, after any edit that has just come in."""
    _EDITOR.receive(lambda message: _edit(words, message))
    return _rows_in_url(words)


def show_editor(rows: Sequence[Row], suspects: Sequence[tuple[int, int]]) -> None:
    hint = "Tap a tile to change its colour." if rows else ""
    if (blank := _first_blank(rows)) is not None:
        hint = f"Now type the word for row {blank + 1}."
    _EDITOR.show(
        {
            "rows": rows,
            "suspects": suspects,
            "hint": hint,
            "problem": st.session_state.get("rows_problem"),
            "can_undo": bool(st.session_state.get("rows_undo")),
            "high_contrast": preferences().high_contrast,
        }
    )


def set_rows(rows: Sequence[Row]) -> None:
    before, after = st.query_params.get("rows", ""), " ".join(":".join(row) for row in rows)
    if after != before:
        st.session_state["rows_undo"] = [*st.session_state.get("rows_undo", []), before][
            -_MOST_UNDOS:
        ]
        st.query_params["rows"] = after


def _rows_in_url(words: WordList) -> list[Row]:
    rows = []
    for text in st.query_params.get("rows", "").split()[:MAX_ROWS]:
        word, _, colours = text.partition(":")
        try:
            row = Row(words.spell(word), parse_pattern(colours))
        except InputError:
            row = Row("", "")
        if len(row.pattern) == words.length and len(row.word) in (0, words.length):
            rows.append(row)
        else:
            st.warning("A row in this link is damaged, and was left out.")
    return rows


def _first_blank(rows: Sequence[Row]) -> int | None:
    return next((index for index, row in enumerate(rows) if not row.word), None)


def _edit(words: WordList, message: Message) -> None:
    rows, kind, index = _rows_in_url(words), message.get("type"), message.get("row")
    index = index if isinstance(index, int) and 0 <= index < len(rows) else None
    st.session_state["rows_problem"] = None
    try:
        if kind == "undo" and st.session_state.get("rows_undo"):
            st.query_params["rows"] = st.session_state["rows_undo"].pop()
        elif kind == "remove" and index is not None:
            set_rows(rows[:index] + rows[index + 1 :])
        elif kind == "colour" and len(patterns := message.get("patterns", [])) == len(rows):
            set_rows(
                [Row(row.word, parse_pattern(new)) for row, new in zip(rows, patterns, strict=True)]
            )
        elif kind == "enter":
            set_rows(_with_text(words, rows, str(message.get("text")), index))
    except InputError as error:
        st.session_state["rows_problem"] = str(error)


def _with_text(words: WordList, rows: list[Row], text: str, index: int | None) -> list[Row]:
    if any(square in text for square in "🟩🟧🟨🟦⬛⬜"):
        patterns = patterns_in(text, words.length)
        typed = [row.word for row in rows] + [""] * len(patterns)
        rows = [*map(Row, typed, patterns), *rows[len(patterns) :]]
    else:
        for word in map(words.checked, text.replace(",", " ").split()):
            index = _first_blank(rows) if index is None else index
            if index is None:
                rows = [*rows, Row(word, _known_greens(word, rows))]
            else:
                rows[index], index = rows[index]._replace(word=word), None
    if len(rows) > MAX_ROWS:
        raise InputError(f"There is room for {MAX_ROWS} rows.")
    return rows


def _known_greens(word: str, rows: Sequence[Row]) -> str:
    return "".join(
        GREEN
        if any(row.word[place] == letter and row.pattern[place] == GREEN for row in rows)
        else GREY
        for place, letter in enumerate(word)
    )
