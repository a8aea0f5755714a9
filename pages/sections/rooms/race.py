"""A room while a round is on: the board, and the rivals' colours as they come."""

import streamlit as st

from pages.shared.board import Table
from pages.shared.components import Message
from pages.shared.player import Player
from pages.shared.preferences import speak_preferred
from pages.shared.tiles import show_boards
from wordle_core.errors import StorageError
from wordle_core.i18n import _
from wordle_core.playing import View
from wordle_core.rooms.hosting import NotSeatedError, Rooms
from wordle_core.rooms.views import Entry, RoomView
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import MAX_GUESSES, Status

POLL_SECONDS = 0.7


class RoomTable(Table):
    def find_game(self) -> View:
        self.room = _fresh_view(self.player)  # first, so that a guess after the clock is too late
        if self.room.game_id is None:
            st.rerun()
        return self.play.view(self.room.game_id)

    def handle(self, message: Message) -> None:
        super().handle(message)
        if self.view.answers:
            _fresh_view(self.player)  # stops our clock
            if message.get("type") == "again":
                st.session_state["left_board"] = self.view.id
                st.rerun()

    def caption(self) -> str:
        return round_title(self.room)

    def again_label(self) -> str:
        return _("See everyone")


def round_title(room: RoomView) -> str:
    return _("Round {number} of {rounds}", number=len(room.rounds), rounds=room.terms.rounds)


def outcome(entry: Entry) -> str:
    if entry.status is Status.PLAYING:
        return "…"
    score = len(entry.rows) if entry.status is Status.WON else "X"
    return f"{score}/6 · {minutes(entry.seconds or 0)}"


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


@st.fragment(run_every=POLL_SECONDS)
def watch(player: Player, drawn: RoomView, *, beside_board: bool) -> None:
    """Show the round as it goes, and redraw the page when the room moves on."""
    speak_preferred()
    try:
        room = _fresh_view(player)
    except StorageError as error:
        st.caption(str(error))
        return
    if _stage(room) != _stage(drawn):
        st.rerun()
    if not (beside_board or room.racing):
        return
    clock = [("⏱", minutes(room.seconds_left), ())] if room.seconds_left is not None else []
    entries = [entry for entry in room.rounds[-1].entries if not (beside_board and entry.is_you)]
    with st.container(key="rivals" if beside_board else "racers"):
        blanks = [Row("", " " * room.terms.rules.words.length)] * MAX_GUESSES
        boards = [(one.name, outcome(one), [*one.rows, *blanks][:MAX_GUESSES]) for one in entries]
        show_boards([*clock, *boards], small=True)


def _fresh_view(player: Player) -> RoomView:
    try:
        return Rooms(player.play).view(st.session_state["room"])
    except NotSeatedError:
        st.rerun()


def _stage(room: RoomView) -> object:
    return room.members, len(room.rounds), room.game_id, room.racing, room.may_end_round
