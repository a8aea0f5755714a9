"""A room while a round is on: the board, and the rivals' colours as they come."""

from typing import Any

import streamlit as st

from pages.shared.board.game import BoardHost
from pages.shared.board.tiles import show_boards
from pages.shared.components import Message
from pages.shared.sync.player import Player
from pages.shared.sync.preferences import apply_language
from wordle_core.errors import WordleError
from wordle_core.i18n import _
from wordle_core.rooms.hosting import NotSeatedError, Rooms
from wordle_core.rooms.views import RoomView, RoundEntry
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import MAX_GUESSES, Status

POLL_SECONDS = 0.7


class RoomHost(BoardHost):
    def find_game(self) -> str:
        self.room = _fresh_view(self.player)  # first, so that a guess after the clock is too late
        if self.room.game_id is None:
            st.rerun()
        return self.room.game_id

    def handle(self, message: Message) -> None:
        super().handle(message)
        if message.get("type") == "give_up":
            st.session_state["gave_up"] = self.game_id
        if self.view.answers:
            _fresh_view(self.player)  # stops our clock
            if message.get("type") == "again":
                st.session_state["left_board"] = self.game_id
                st.rerun()

    def data(self) -> dict[str, Any]:
        data = super().data()
        if reason := self._why_cut_short():
            data["game"]["ending"]["title"] = reason
        return data

    def _why_cut_short(self) -> str | None:
        lost_early = self.view.status is Status.LOST and len(self.view.guesses) < MAX_GUESSES
        if not lost_early or st.session_state.get("gave_up") == self.game_id:
            return None
        (mine,) = (entry for entry in self.room.rounds[-1].entries if entry.is_you)
        timed_out = mine.seconds is not None and round(mine.seconds) == self.room.terms.seconds
        return _("Time ran out") if timed_out else _("The round ended before you finished")

    def caption(self) -> str:
        return " · ".join(filter(None, [round_title(self.room), self._why_cut_short()]))

    def again_label(self) -> str:
        return _("See everyone")


def round_title(room: RoomView) -> str:
    return _("Round {number} of {rounds}", number=len(room.rounds), rounds=room.terms.rounds)


def outcome(entry: RoundEntry) -> str:
    if entry.status is Status.PLAYING:
        return "…"
    score = len(entry.rows) if entry.status is Status.WON else "X"
    return f"{score}/6 · {minutes(entry.seconds or 0)}"


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


@st.fragment(run_every=POLL_SECONDS)
def watch(player: Player, drawn: RoomView, *, beside_board: bool) -> None:
    """Show the round as it goes, and redraw the page when the room moves on."""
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
    clock = [("⏱", minutes(room.seconds_left), ())] if room.seconds_left is not None else []
    entries = [entry for entry in room.rounds[-1].entries if not (beside_board and entry.is_you)]
    with st.container(key="rivals" if beside_board else "racers"):
        blanks = [Row("", " " * room.terms.rules.words.length)] * MAX_GUESSES
        boards = [(one.name, outcome(one), [*one.rows, *blanks][:MAX_GUESSES]) for one in entries]
        show_boards([*clock, *boards], small=True, words=room.terms.rules.words)


def _fresh_view(player: Player) -> RoomView:
    try:
        return Rooms(player.play).view(st.session_state["room"])
    except NotSeatedError:
        st.rerun()


def _stage(room: RoomView) -> object:
    return room.members, len(room.rounds), room.game_id, room.racing, room.may_end_round
