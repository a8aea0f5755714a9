"""A room while a round is on: the board, and the rivals' colours as they come."""

from typing import Any

import streamlit as st

from pages.shared.board.game import BoardHost
from pages.shared.board.tiles import CaptionedBoard, show_boards
from pages.shared.components import Message
from pages.shared.sync.player import Player
from pages.shared.sync.preferences import apply_language
from wordle_core.errors import WordleError
from wordle_core.frontends.wording import unusual_rules
from wordle_core.i18n import _
from wordle_core.rooms.hosting import NotSeatedError, Rooms
from wordle_core.rooms.views import RoomView, RoundEntry
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import MAX_GUESSES, Status
from wordle_core.storage.history import History

POLL_SECONDS = 0.7


class RoomHost(BoardHost):
    """Runs the board for the player's game in the latest round of their room."""

    def find_game(self) -> str:
        self.room = _fresh_view(self.player)  # first, so that a guess after the clock is too late
        if self.room.game_id is None:
            st.rerun()
        return self.room.game_id

    def handle(self, message: Message) -> None:
        kind = message.get("type")
        if kind == "give_up" and message.get("game") == self.game_id and not self.view.answers:
            # A game that the room ends is stored as given up too, so this tells them apart.
            with self.player.changing() as history:
                history.set_round_given_up(self.game_id)
        super().handle(message)
        if not self.view.answers:
            return
        self.room = _fresh_view(self.player)  # stops our clock
        if kind == "again":
            st.session_state["left_board"] = self.game_id
            st.rerun()

    def data(self) -> dict[str, Any]:
        data = super().data()
        if reason := self._why_cut_short():
            data["game"]["ending"]["title"] = reason
            data["game"]["caption"] += f" · {reason}"
        return data

    def caption(self) -> str:
        return " · ".join([round_title(self.room), *unusual_rules(self.view.rules)])

    def again_label(self) -> str:
        return _("See everyone")

    def _why_cut_short(self) -> str | None:
        """Say why the game was lost with guesses to spare, if it was."""
        if self.view.status is not Status.LOST or len(self.view.guesses) >= MAX_GUESSES:
            return None
        # The room ends all its open games at once, so if others play on, this player left theirs.
        if self.room.racing or self.player.read(History.round_given_up) == self.game_id:
            return _("You gave up")
        (mine,) = (entry for entry in self.room.rounds[-1].entries if entry.is_you)
        if mine.seconds is not None and round(mine.seconds) == self.room.terms.seconds:
            return _("Time ran out")
        return _("The round ended before you finished")


def round_title(room: RoomView) -> str:
    return _("Round {number} of {rounds}", number=len(room.rounds), rounds=room.terms.rounds)


def outcome(entry: RoundEntry) -> str:
    """Give a player's score and time, such as "4/6 · 1:05", or dots while they play."""
    if entry.status is Status.PLAYING:
        return "…"
    score = len(entry.rows) if entry.status is Status.WON else "X"
    return f"{score}/{MAX_GUESSES} · {minutes(entry.seconds or 0)}"


def minutes(seconds: float) -> str:
    """Write a time as minutes and seconds, such as "1:05"."""
    whole_minutes, rest = divmod(round(seconds), 60)
    return f"{whole_minutes}:{rest:02}"


def clock_label(seconds: int) -> str:
    return minutes(seconds) if seconds else _("No clock")


@st.fragment(run_every=POLL_SECONDS)
def follow_round(player: Player, drawn: RoomView, *, beside_board: bool) -> None:
    """Show the round as it goes, and redraw the page once the room differs from the one `drawn`."""
    apply_language()
    try:
        room = _fresh_view(player)
    except WordleError as error:
        st.caption(str(error))
        return
    if _stage(room) != _stage(drawn):
        st.rerun()
    if not (beside_board or room.racing):
        return
    latest = room.rounds[-1]
    boards: list[CaptionedBoard] = []
    if room.seconds_left is not None:
        boards.append(("⏱", minutes(room.seconds_left), ()))
    for entry in latest.entries:
        if not (beside_board and entry.is_you):
            boards.append((entry.name, outcome(entry), _with_blank_rows(entry, latest.word_length)))
    with st.container(key="rivals" if beside_board else "racers"):
        show_boards(boards, small=True, words=room.terms.rules.words)


def _with_blank_rows(entry: RoundEntry, word_length: int) -> list[Row]:
    blank = Row(word="", pattern=" " * word_length)
    return [*entry.rows, *[blank] * (MAX_GUESSES - len(entry.rows))]


def _fresh_view(player: Player) -> RoomView:
    """Read the room again. If the player's seat has gone, redraw the whole page instead."""
    try:
        return Rooms(player.play).view(st.session_state["room"])
    except NotSeatedError:
        st.rerun()


def _stage(room: RoomView) -> object:
    """Return what the page outside the poll depends on."""
    return room.members, len(room.rounds), room.game_id, room.racing, room.may_end_round
