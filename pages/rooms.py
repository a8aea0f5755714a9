"""Rooms: friends racing on the same word."""

from contextlib import suppress

import streamlit as st

from pages.sections.rooms.entrance import find_room, show_entrance
from pages.sections.rooms.lobby import show_controls, show_members, show_winner
from pages.sections.rooms.race import RoomHost, follow_round, round_title
from pages.sections.rooms.results import show_round, show_standings
from pages.shared.board.game import show_game
from pages.shared.board.room_notice import may_poll
from pages.shared.navigation import open_page, show_title
from pages.shared.page_end import end_page
from pages.shared.sync.player import recognise, require_player
from wordle_core.errors import StorageError
from wordle_core.i18n import _

open_page(None, translated=True)
player = None
with suppress(StorageError):
    player = recognise()
room = find_room(player) if player else None

# A player sees their own board from the start of a round until they choose "See everyone".
if player and room and room.game_id not in (None, st.session_state.get("left_board")):
    if may_poll():
        follow_round(player, room, beside_board=True)
    st.fragment(show_game)(RoomHost)
    end_page()

show_title(
    _("Rooms"),
    _(
        "Play the same word as your friends, and see their colours but not their letters. "
        "The fewest guesses win, and speed breaks a tie."
    ),
)
player = require_player()
if room is None:
    show_entrance(player, st.query_params.get("room", ""))
    end_page()

show_members(room)
if room.finished:
    show_winner(room)
show_controls(player, room)
if room.racing:
    st.subheader(round_title(room), anchor=False)
follow_round(player, room, beside_board=False)
if room.rounds and not room.racing:
    show_round(room)
if room.standings():
    show_standings(room)
