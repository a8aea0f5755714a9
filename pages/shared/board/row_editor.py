"""The rows of a game played elsewhere: typed, pasted, or read from a screenshot.

They live in the address, and in the session for a visitor who comes back without them. A row from
a grid of squares may still lack its word.
"""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NoReturn

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.components import Component, Message
from pages.shared.links import open_review
from pages.shared.sync.player import today
from pages.shared.sync.preferences import preferences
from wordle_core.coach.position import MAX_ROWS
from wordle_core.coach.typed_rows import first_blank, has_grid, with_grid, with_words, within_limit
from wordle_core.errors import InputError
from wordle_core.readers.chats.shares import read_shares
from wordle_core.readers.screenshots.limits import MAX_BYTES, TOO_MANY_BYTES
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.feedback import Row, parse_pattern, rows_for
from wordle_core.rules.game import Rules
from wordle_core.rules.words import WordList

if TYPE_CHECKING:
    from wordle_core.readers.screenshots.reading import Reading

Tile = tuple[int, int]  # its row and its place

_EDITOR = Component("rows_editor", ("rows.js",), "rows.html", "rows.css")
_MOST_UNDOS = 100


@dataclass
class Draft:
    """What one page's editor remembers."""

    text: str = ""  # the rows, as the address spells them
    undo: list[str] = field(default_factory=list)
    problem: str | None = None
    doubts: list[tuple[Row, int, str, Sequence[int]]] = field(default_factory=list)
    typing: bool = False  # the colours on show are not yet the player's own
    puzzle: int | None = None  # if a pasted share said which


def draft() -> Draft:
    kept: Draft = st.session_state.setdefault(f"draft-{st.session_state['page']}", Draft())
    return kept


def current_rows(words: WordList, *, finished: bool = False) -> list[Row]:
    """After any edit that has just come in. In a `finished` game, the last word gives colours."""
    _EDITOR.receive(lambda message: _edit(words, message, finished))
    draft().text = _text()
    if st.session_state["arriving"]:
        set_parameter("rows", draft().text)
    rows = _parsed(words)
    if len(rows) < len(draft().text.split()):
        st.warning(f"A row was left out: it is damaged, or does not have {words.length} letters.")
    return rows


def show_editor(rows: Sequence[Row], prompt: str, suspects: Sequence[Tile] = ()) -> None:
    hints, suspects = [], list(suspects)
    for row, index, reason, places in draft().doubts:
        if list(rows[index : index + 1]) == [row]:  # a doubt ends when its row is changed
            hints.append(f"Check row {index + 1}. {reason}")
            suspects += [(index, place) for place in places]
    if (blank := first_blank(rows)) is not None:
        hints.append(f"Now type the word for row {blank + 1}.")
    _EDITOR.show(
        {
            "rows": rows,
            "suspects": suspects,
            "prompt": prompt,
            "hint": " ".join(hints) or ("Tap a tile to change its colour." if rows else ""),
            "problem": draft().problem,
            "can_undo": bool(draft().undo),
            "picture_limit": {"bytes": MAX_BYTES, "refusal": TOO_MANY_BYTES},
            "high_contrast": preferences().high_contrast,
        }
    )


def spelt(rows: Sequence[Row]) -> str:
    return " ".join(map(":".join, rows))


def set_rows(rows: Sequence[Row]) -> None:
    if spelt(rows) != (before := _text()):
        draft().undo = [*draft().undo, before][-_MOST_UNDOS:]
        _write(spelt(rows))


def review_rows(rules: Rules, answer: str, rows: Sequence[Row]) -> NoReturn:
    """With a puzzle in its address, the review offers to save the game."""
    puzzle = puzzle_number(today()) if draft().puzzle is None else draft().puzzle
    open_review(rules, answer, [row.word for row in rows], puzzle=str(puzzle))


def confirm_colours() -> None:
    draft().typing = False


def _text() -> str:
    return st.query_params.get("rows", draft().text)


def _write(text: str) -> None:
    draft().text, draft().typing, draft().problem = text, False, None
    set_parameter("rows", text)


def _parsed(words: WordList) -> list[Row]:
    rows = []
    for text in _text().split()[:MAX_ROWS]:
        word, _, colours = text.partition(":")
        try:
            row = Row(words.spell(word), parse_pattern(colours))
        except InputError:
            continue
        if len(row.pattern) == words.length and len(row.word) in (0, words.length):
            rows.append(row)
    return rows


def _edit(words: WordList, message: Message, finished: bool) -> None:
    rows, kind, index = _parsed(words), message.get("type"), message.get("row")
    index = index if isinstance(index, int) and 0 <= index < len(rows) else None
    draft().problem = None
    try:
        if kind == "undo" and draft().undo:
            _write(draft().undo.pop())
        elif kind == "clear":
            set_rows([])
        elif kind == "remove" and index is not None:
            set_rows(rows[:index] + rows[index + 1 :])
        elif kind == "colour" and len(patterns := message.get("patterns", [])) == len(rows):
            set_rows([*map(Row, (row.word for row in rows), map(parse_pattern, patterns))])
            draft().typing = not finished
        elif kind == "coloured":
            confirm_colours()
        elif kind == "picture":
            _add_picture(words, str(message.get("data")))
        elif kind == "enter" and has_grid(text := str(message.get("text"))):
            _add_share(words, rows, text)
        elif kind == "enter":
            _add_words(words, rows, text, index, finished)
    except InputError as error:
        draft().problem = str(error)


def _add_words(
    words: WordList, rows: list[Row], text: str, index: int | None, finished: bool
) -> None:
    if not rows:
        draft().puzzle = None
    new = with_words(words, rows, text, index)
    coloured = ":" in text.strip().rpartition(" ")[2]
    typing = not coloured and (len(new) > len(rows) or draft().typing)
    if finished and (":" in text or (rows and not draft().typing)):
        typing = False  # colours that the player gave are kept
    if finished and typing and new:
        new = list(rows_for([row.word for row in new], new[-1].word))
    set_rows(new)
    draft().typing = typing


def _add_share(words: WordList, rows: list[Row], text: str) -> None:
    set_rows(with_grid(words, rows, text))
    draft().typing, draft().puzzle = False, None
    for share in read_shares(text, "", puzzle_number(today()) + 1):
        if not isinstance(share, str):
            draft().puzzle = share.puzzle if share.series == "nyt" else None
            set_parameter("hard", "true" if share.hard else "false")


def _add_picture(words: WordList, encoded: str) -> None:
    reading = _read_picture(encoded, words.fingerprint, words)
    if isinstance(reading, str):
        raise InputError(reading)
    set_rows(within_limit(list(reading.rows)))
    draft().typing, draft().puzzle = False, None
    draft().doubts = [(reading.rows[doubt.row], *doubt) for doubt in reading.doubts]


# A resend interrupts the run, so on a busy server a reading that began anew might never end.
@st.cache_data(ttl=60, max_entries=20, show_spinner=False)
def _read_picture(encoded: str, fingerprint: str, _words: WordList) -> "Reading | str":
    """The reading, or why there is none. Only a hash of the picture is kept."""
    from wordle_core.readers.screenshots.reading import read_screenshot

    try:
        return read_screenshot(base64.b64decode(encoded), _words)
    except InputError as error:
        return str(error)
    except ValueError:
        return "This picture did not arrive whole."
