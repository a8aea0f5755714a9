"""The rows of a game played elsewhere: typed, pasted, or read from a screenshot.

They live in the address, and in the session for a visitor who comes back without them. A row from
a grid of squares may still lack its word. In a finished game, words that have no colours there are
coloured against the last.
"""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.background import await_job
from pages.shared.components import Component, Message
from pages.shared.sync.player import today
from pages.shared.sync.preferences import preferences
from wordle_core.coach import typed_rows
from wordle_core.coach.past import puzzle_named
from wordle_core.coach.position import MAX_ROWS
from wordle_core.errors import InputError
from wordle_core.readers.chats.shares import read_shares
from wordle_core.readers.screenshots.limits import MAX_BYTES, TOO_MANY_BYTES
from wordle_core.results.jobs import PICTURES
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.feedback import Row, boards_of, joined, parse_patterns, rows_for
from wordle_core.rules.words import WordList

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


def draft() -> Draft:
    kept: Draft = st.session_state.setdefault(f"draft-{st.session_state['page']}", Draft())
    return kept


def current_rows(words: WordList, *, finished: bool = False) -> list[Row]:
    """Apply any edit that has just come in, and return the rows."""
    _EDITOR.receive(lambda message: _edit(words, message, finished))
    draft().text = _text()
    if st.session_state["arriving"]:
        set_parameter("rows", draft().text)
    rows = _parsed(words, finished)
    if len(rows) < len(draft().text.split()):
        st.warning(f"A row was left out: it is damaged, or does not have {words.length} letters.")
    return rows


def show_editor(rows: Sequence[Row], prompt: str, suspects: Sequence[Tile] = ()) -> None:
    hints, suspects = [], list(suspects)
    for row, index, reason, places in draft().doubts:
        if list(rows[index : index + 1]) == [row]:  # a doubt ends when its row is changed
            hints.append(f"Check row {index + 1}. {reason}")
            suspects += [(index, place) for place in places]
    if (blank := typed_rows.first_blank(rows)) is not None:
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


def set_rows(rows: Sequence[Row], *, coloured: bool = True) -> None:
    text = typed_rows.spelt(rows) if coloured else " ".join(row.word for row in rows)
    if text != (before := _text()):
        draft().undo = [*draft().undo, before][-_MOST_UNDOS:]
    _write(text)


def has_colours() -> bool:
    """Say whether the rows' colours were given, rather than worked out from the last word."""
    return ":" in _text()


def puzzle_in_address(key: str = "puzzle") -> int | None:
    """Return the NYT puzzle that a share, a link or the player has named."""
    try:
        return puzzle_named(st.query_params.get(key, ""), today())
    except InputError:
        return None


def confirm_colours() -> None:
    draft().typing = False


def _text() -> str:
    return st.query_params.get("rows", draft().text)


def _write(text: str) -> None:
    draft().text, draft().typing, draft().problem = text, False, None
    set_parameter("rows", text)


def _parsed(words: WordList, finished: bool) -> list[Row]:
    if finished and not has_colours():
        typed = [word for word in map(words.spell, _text().split()) if len(word) == words.length]
        return list(rows_for(typed[:MAX_ROWS], typed[-1])) if typed else []
    rows = []
    for text in _text().split()[:MAX_ROWS]:
        word, _, colours = text.partition(":")
        try:
            row = Row(words.spell(word), parse_patterns(colours))
        except InputError:
            continue
        lengths = set(map(len, row.pattern.split("/"))) - {0}
        if lengths == {words.length} and len(row.word) in (0, words.length):
            rows.append(row)
    return rows


def _edit(words: WordList, message: Message, finished: bool) -> None:
    rows, kind, index = _parsed(words, finished), message.get("type"), message.get("row")
    index = index if isinstance(index, int) and 0 <= index < len(rows) else None
    draft().problem = None
    if not rows:  # a new game begins
        set_parameter("puzzle", None)
    try:
        if kind == "undo" and draft().undo:
            _write(draft().undo.pop())
        elif kind == "clear":
            set_rows([])
        elif kind == "remove" and index is not None:
            set_rows(rows[:index] + rows[index + 1 :], coloured=has_colours())
        elif kind == "colour" and len(patterns := message.get("patterns", [])) == len(rows):
            tapped = [*map(Row, (row.word for row in rows), map(parse_patterns, patterns))]
            set_rows(joined(boards_of(tapped)))
            draft().typing = not finished
        elif kind == "coloured":
            confirm_colours()
        elif kind == "picture":
            _add_picture(words, str(message.get("data")))
        elif kind == "enter" and typed_rows.is_share(text := str(message.get("text"))):
            _add_share(words, rows, text)
        elif kind == "enter":
            _add_words(words, rows, text, index, finished)
    except InputError as error:
        draft().problem = str(error)


def _add_words(
    words: WordList, rows: list[Row], text: str, index: int | None, finished: bool
) -> None:
    new = typed_rows.with_words(words, rows, text, index)
    coloured = ":" in text.strip().rpartition(" ")[2]
    typing = not finished and not coloured and (len(new) > len(rows) or draft().typing)
    set_rows(new, coloured=not finished or ":" in text or has_colours())
    draft().typing = typing


def _add_share(words: WordList, rows: list[Row], text: str) -> None:
    set_rows(typed_rows.with_share(words, rows, text))
    for share in read_shares(text, "", puzzle_number(today()) + 1):
        if not isinstance(share, str):
            set_parameter("puzzle", str(share.puzzle) if share.series == "nyt" else None)
            set_parameter("hard", "true" if share.hard else "false")


def _add_picture(words: WordList, encoded: str) -> None:
    from wordle_core.readers.screenshots.reading import read_screenshot

    try:
        picture = base64.b64decode(encoded)
    except ValueError:
        raise InputError("This picture did not arrive whole.") from None
    key = "picture", hashlib.sha256(picture).digest(), words.fingerprint
    reading = await_job(key, lambda _: read_screenshot(picture, words), "Reading it", PICTURES)
    set_parameter("puzzle", None)
    if len({board[0].word for board in reading.boards}) > 1:
        raise InputError("The boards of this picture have different words. Crop it to one game.")
    set_rows(rows := typed_rows.within_limit(list(joined(reading.boards))))
    draft().doubts = [
        (rows[row], row, reason, () if reading.boards[1:] else places)
        for row, reason, places in reading.doubts
        if row < len(rows)
    ]
