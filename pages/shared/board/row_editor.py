"""The rows of a game played elsewhere: typed, pasted, or read from a screenshot.

They live in the address. A row from a grid of squares may still lack its word. In a finished game,
words that have no colours there are coloured against the last.
"""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import streamlit as st

from pages.shared.address import set_parameter
from pages.shared.background import await_job
from pages.shared.coach.helper_game import keep_game, kept_game
from pages.shared.components import Component, Message
from pages.shared.sync.player import today
from pages.shared.sync.preferences import preferences
from pages.shared.text import counted
from wordle_core.coach import typed_rows
from wordle_core.coach.past import puzzle_named
from wordle_core.coach.position import MAX_ROWS
from wordle_core.errors import InputError
from wordle_core.readers.chats.shares import read_shares
from wordle_core.readers.screenshots.limits import MAX_BYTES, TOO_MANY_BYTES
from wordle_core.results.jobs import PICTURES
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.feedback import GREY, Row, boards_of, joined, parse_patterns, rows_for
from wordle_core.rules.game import guess_limit
from wordle_core.rules.words import WordList

Tile = tuple[int, int]  # its row and its place

_EDITOR = Component("rows_editor", ("rows.js",), "rows.html", "rows.css")
_MOST_UNDOS = 100
_GAMES = {1: "Wordle", 2: "Dordle", 4: "Quordle", 8: "Octordle"}  # by their boards


class Doubt(NamedTuple):
    """A row of a screenshot that may have been misread."""

    row: Row
    row_index: int
    reason: str
    places: Sequence[int]


@dataclass
class Draft:
    """What one page's editor remembers."""

    undo: list[str] = field(default_factory=list)
    problem: str | None = None
    doubts: list[Doubt] = field(default_factory=list)
    typing: bool = False  # the colours on show are not yet the player's own


def draft() -> Draft:
    kept: Draft = st.session_state.setdefault(f"draft-{st.session_state['page']}", Draft())
    return kept


def current_rows(words: WordList, *, finished: bool = False) -> list[Row]:
    """Apply any edit that has just come in, and return the rows."""
    _EDITOR.receive(partial(_receive, words, finished=finished))
    if st.session_state.pop("recalled", False):
        st.session_state["resuming"] = True
        st.rerun()  # the game's list and mode are drawn before its rows
    rows = _parsed(words, finished=finished)
    if len(rows) < len(_text().split()):
        st.warning(f"A row was left out: it is damaged, or does not have {words.length} letters.")
    return rows


def choose_boards(rows: Sequence[Row], *, finished: bool = False) -> int:
    """Draw the choice of how many boards the game has. Rows with colours say so themselves."""

    def change() -> None:
        count = st.session_state["boards"]
        set_parameter("boards", str(count) if count > 1 else None)
        if has_colours():
            set_rows(typed_rows.on_boards(rows, count))

    is_coloured = bool(rows) and (has_colours() or not finished)
    count = len(boards_of(rows)) if is_coloured else _boards_asked()
    st.session_state["boards"] = count
    set_parameter("boards", str(count) if count > 1 else None)
    st.selectbox(
        "Boards",
        typed_rows.BOARD_COUNTS,
        format_func=lambda count: f"{counted(count, 'board')} ({_GAMES[count]})",
        key="boards",
        on_change=change,
        label_visibility="collapsed",
        filter_mode=None,
        width=176,
    )
    return count


def show_editor(rows: Sequence[Row], prompt: str, suspects: Sequence[Tile] = ()) -> None:
    """Draw the rows and their input, with a dashed outline round the `suspects` and any doubts."""
    hints = []
    suspects = list(suspects)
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
            "helper_game": kept_game(),
            "high_contrast": preferences().high_contrast,
        }
    )


def set_rows(rows: Sequence[Row], *, coloured: bool = True) -> None:
    guess_limit(len(boards_of(rows)))  # refuses a number of boards that no game has
    text = typed_rows.spelt(rows) if coloured else " ".join(row.word for row in rows)
    if text != (before := _text()):
        draft().undo = [*draft().undo, before][-_MOST_UNDOS:]
    _write(text)


def has_colours() -> bool:
    """Say whether the rows' colours were given, rather than worked out from the last word."""
    return ":" in _text()


def puzzle_in_address(key: str = "puzzle") -> int | None:
    """Return the NYT puzzle that a share, a link or the player has named."""
    return puzzle_spelt(st.query_params.get(key, ""))


def puzzle_spelt(text: str) -> int | None:
    """Return the number of the puzzle that a number or a date names, or None if there is none."""
    try:
        return puzzle_named(text, today())
    except InputError:
        return None


def confirm_colours() -> None:
    draft().typing = False


def _text() -> str:
    return st.query_params.get("rows", "")


def _boards_asked() -> int:
    asked = st.query_params.get("boards")
    return next((count for count in typed_rows.BOARD_COUNTS if str(count) == asked), 1)


def _write(text: str) -> None:
    draft().typing = False
    draft().problem = None
    set_parameter("rows", text)
    if not text:  # the next game may be another day's
        set_parameter("puzzle", None)


def _parsed(words: WordList, *, finished: bool) -> list[Row]:
    if finished and not has_colours():
        typed = [word for word in map(words.spell, _text().split()) if len(word) == words.length]
        if not typed or _boards_asked() > 1:  # their colours wait for the answers
            return [Row(word, GREY * words.length) for word in typed[:MAX_ROWS]]
        return list(rows_for(typed[:MAX_ROWS], typed[-1]))
    rows = []
    for text in _text().split()[:MAX_ROWS]:
        word, _, colours = text.partition(":")
        try:
            row = Row(words.spell(word), parse_patterns(colours))
        except InputError:
            continue
        if _is_whole(row, words.length):
            rows.append(row)
    return rows


def _is_whole(row: Row, length: int) -> bool:
    """Say whether a row could be of a game: it may lack its word, and a solved board's colours."""
    patterns = row.pattern.split("/")
    lengths = {len(pattern) for pattern in patterns if pattern}
    is_of_length = lengths == {length} and len(row.word) in (0, length)
    return is_of_length and len(patterns) in typed_rows.BOARD_COUNTS


def _receive(words: WordList, message: Message, *, finished: bool) -> None:
    if message.get("type") == "recall":
        if kept_game() is None and isinstance(game := message.get("game"), dict):
            keep_game(game)
            st.session_state["recalled"] = True
        return
    draft().problem = None
    try:
        _edit(words, message, finished=finished)
    except InputError as error:
        draft().problem = str(error)


def _edit(words: WordList, message: Message, *, finished: bool) -> None:
    rows = _parsed(words, finished=finished)
    asked = message.get("row")
    index = asked if isinstance(asked, int) and 0 <= asked < len(rows) else None
    text = str(message.get("text"))
    match message.get("type"):
        case "undo" if draft().undo:
            _write(draft().undo.pop())
        case "clear":
            set_rows([])
        case "remove" if index is not None:
            set_rows(rows[:index] + rows[index + 1 :], coloured=has_colours())
        case "colour":
            _recolour(rows, message.get("patterns", []), finished=finished)
        case "coloured":
            confirm_colours()
        case "picture":
            _add_picture(words, str(message.get("data")))
        case "enter" if typed_rows.is_share(text):
            _add_share(words, rows, text)
        case "enter":
            _add_words(words, rows, text, index, finished=finished)


def _recolour(rows: Sequence[Row], patterns: Sequence[str], *, finished: bool) -> None:
    if len(patterns) != len(rows):  # the rows have changed since the taps
        return
    tapped = [
        Row(row.word, parse_patterns(marks)) for row, marks in zip(rows, patterns, strict=True)
    ]
    if len(boards_of(tapped)) < _boards_asked():
        tapped = typed_rows.on_boards(tapped, _boards_asked())
    set_rows(joined(boards_of(tapped)))
    draft().typing = not finished


def _add_words(
    words: WordList, rows: list[Row], text: str, index: int | None, *, finished: bool
) -> None:
    """Add typed words. In a game in progress, the player then has their colours to tap in."""
    text, count = typed_rows.without_board_count(text)
    if count:
        set_parameter("boards", str(count) if count > 1 else None)
    new_rows = typed_rows.with_words(words, rows, text, index)
    is_coloured = not finished or ":" in text or has_colours()
    names_its_boards = "/" in text
    has_boards_already = bool(rows) or names_its_boards
    if is_coloured and (count or not has_boards_already):
        new_rows = typed_rows.on_boards(new_rows, _boards_asked())
    last_has_colours = ":" in text.strip().rpartition(" ")[2]
    is_new_row = len(new_rows) > len(rows)
    awaits_colours = not finished and not last_has_colours
    typing = awaits_colours and (is_new_row or draft().typing)
    set_rows(new_rows, coloured=is_coloured)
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
    if len({board[0].word for board in reading.boards}) > 1:
        raise InputError("The boards of this picture have different words. Crop it to one game.")
    rows = typed_rows.within_limit(list(joined(reading.boards)))
    earlier = [text.partition(":")[0] for text in _text().split()]
    if earlier != [row.word for row in rows[: len(earlier)]]:  # it is another game
        set_parameter("puzzle", None)
    set_rows(rows)
    draft().doubts = [
        Doubt(rows[row], row, reason, places if len(reading.boards) == 1 else ())
        for row, reason, places in reading.doubts
        if row < len(rows)
    ]
