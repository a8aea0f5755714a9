"""The game board: its moves go to `Play`, and the view comes back to it."""

from contextlib import suppress
from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

import streamlit as st

from pages.shared.components import Component, Message
from pages.shared.links import open_review
from pages.shared.navigation import script_of
from pages.shared.player import Player, meet_again, prefer, recognise, sync_browser, today, visit
from pages.shared.text import LIST_LABELS, counted
from wordle_core.daily import FIRST_DAY, puzzle_day, puzzle_number
from wordle_core.difficulty import Difficulty
from wordle_core.errors import InputError, StorageError
from wordle_core.feedback import key_colours
from wordle_core.game import TOO_SHORT, Rules, Status
from wordle_core.play import UnknownGameError, View
from wordle_core.records import Mode
from wordle_core.words import DEFAULT_LIST, load_list

_BOARD = Component(
    "board", ("grid.js", "keyboard.js", "dialogs.js", "board.js"), "board.html", "board.css"
)
_LAYOUT = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_PRAISE = ("Unbelievable!", "Brilliant!", "Very sharp!", "Nicely done!", "Got it!", "Just in time!")


def show_game() -> None:
    data = _empty_board()
    try:
        if player := recognise():
            table = _Table(player)
            _BOARD.receive(table.handle)
            data = _empty_board() | table.data()
    except UnknownGameError:
        meet_again()  # the database was wiped under us; the browser has the game
    except StorageError as error:
        data["problem"] = f"{error} Your row is kept, and we will keep trying."
    _BOARD.show(data)
    sync_browser()
    while visit().notices:
        st.toast(visit().notices.pop(0), icon=":material/info:", duration="infinite")


class _Table:
    """One run's dealings with the player's current game."""

    def __init__(self, player: Player) -> None:
        self.player, self.play = player, player.play
        self.feedback: dict[str, str | None] = st.session_state.setdefault("feedback", {})
        known = (
            st.session_state.get("game_id")
            if self._place() == st.session_state.get("place")
            else None
        )
        self.view = self.play.view(known) if known else self._open()

    def handle(self, message: Message) -> None:
        self.feedback.clear()
        kind, current = message.get("type"), message.get("game") == self.view.id
        if kind == "guess" and current and isinstance(turn := message.get("turn"), int):
            self.view = self.play.submit(self.view.id, str(message.get("word")), turn)
            self.feedback["refusal"] = self.view.refusal
        elif kind == "give_up" and current:
            self.view = self.play.give_up(self.view.id)
        elif kind == "open":
            self._go_to(str(message.get("mode")), str(message.get("day")))
        elif kind == "again":
            self._go_to(Mode.DAILY if self._is_stale_daily() else Mode.PRACTICE)
        elif kind == "wake" and self._is_stale_daily() and (self.view.answer or not self.view.rows):
            self._go_to(Mode.DAILY)
        elif kind == "prefer":
            self._prefer(message)
        elif kind == "go" and message.get("page") == "review" and self.view.answer:
            words = [row.word for row in self.view.rows]
            open_review(self.view.rules, self.view.answer, words)
        elif kind == "go":
            st.switch_page(script_of("my_stats"))

    def data(self) -> dict[str, Any]:
        view = self.view
        st.session_state.update(game_id=view.id, place=self._place())
        if entry := self.player.backup.entry(view.id):
            visit().entries[view.id] = entry
        game = {
            "id": view.id,
            "mode": view.mode,
            "caption": _caption(view),
            "rows": view.rows,
            "keys": key_colours(view.rows),
            "ending": self._ending(),
        }
        return {"game": game, **self.feedback}

    def _place(self) -> tuple[str | None, str | None]:
        return st.query_params.get("mode"), st.query_params.get("puzzle")

    def _open(self, *, by_choice: bool = False) -> View:
        mode, puzzle = self._place()
        if mode == Mode.PRACTICE:
            return self.play.practice(_rules(), again=by_choice)
        if mode == Mode.ARCHIVE:
            try:
                return self.play.archive(_rules(), int(puzzle or ""))
            except ValueError as error:
                reason = error if isinstance(error, InputError) else "That link names no puzzle."
                visit().notices.append(f"{reason} Here is today's instead.")
        st.query_params.clear()
        return self.play.daily(_rules(), resume_yesterday=not by_choice)

    def _go_to(self, mode: str, day: str = "") -> None:
        place = {} if mode == Mode.DAILY else {"mode": str(mode)}
        with suppress(ValueError):
            place["puzzle"] = str(puzzle_number(date.fromisoformat(day)))
        st.query_params.from_dict(place)
        self.view = self._open(by_choice=True)
        if not self.view.rows:
            self._apply_difficulty()

    def _prefer(self, changes: Message) -> None:
        prefer(changes)
        if "list_name" in changes:
            self.view = self._open()
        if "difficulty" in changes or not self.view.rows:
            self._apply_difficulty()

    def _apply_difficulty(self) -> None:
        wanted = visit().preferences.difficulty
        if self.view.status is Status.PLAYING and self.view.rules.difficulty != wanted:
            self.view = self.play.set_difficulty(self.view.id, wanted)
            if self.view.refusal:
                self.feedback["settings_note"] = f"{self.view.refusal}, so it begins next game."

    def _is_stale_daily(self) -> bool:
        return self.view.mode is Mode.DAILY and self.view.puzzle != puzzle_number(today())

    def _ending(self) -> dict[str, Any] | None:
        view = self.view
        if view.answer is None:
            return None
        won = view.status is Status.WON
        taken = counted(len(view.rows), "guess", "guesses")
        return {
            "won": won,
            "title": _PRAISE[len(view.rows) - 1] if won else "Not this time",
            "verdict": f"You found it in {taken}." if won else "The word was",
            "answer": view.answer,
            "share": view.share(high_contrast=visit().preferences.high_contrast),
            "again": "Today's puzzle" if self._is_stale_daily() else "Play again",
        }


def _rules() -> Rules:
    return Rules(load_list(visit().preferences.list_name), visit().preferences.difficulty)


def _empty_board() -> dict[str, Any]:
    """Enough to draw the board and type on it, before we know who is playing."""
    return {
        "game": None,
        "turns": _rules().max_guesses,
        "length": _rules().words.length,
        "layout": _LAYOUT,
        "too_short": TOO_SHORT,
        "lists": LIST_LABELS,
        "archive": {"first": str(FIRST_DAY), "last": str(today() - timedelta(days=1))},
        "preferences": asdict(visit().preferences),
    }


def _caption(view: View) -> str:
    parts = ["Wordle Lab practice"]
    if view.puzzle is not None:
        day = puzzle_day(view.puzzle)
        parts = [f"Wordle Lab {view.puzzle:,}", f"{day.day} {day:%b %Y}"]
    if view.rules.difficulty is not Difficulty.NORMAL:
        parts.append(view.rules.difficulty.title())
    if view.rules.words.name != DEFAULT_LIST:
        parts.append(LIST_LABELS[view.rules.words.name])
    return " · ".join(parts)
