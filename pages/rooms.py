"""Rooms: friends racing on the same word."""

from contextlib import suppress
from functools import partial

import streamlit as st

from pages.sections.rooms.lobby import show_entrance, show_members, show_round, show_standings
from pages.sections.rooms.race import RoomHost, round_title, watch
from pages.shared.board.game import show_game
from pages.shared.board.room_notice import may_poll
from pages.shared.failures import plain_failures
from pages.shared.navigation import open_page, show_title
from pages.shared.page_end import end_page
from pages.shared.sync.player import fresh_or_last, recognise, require_player
from pages.shared.sync.preferences import prefer, preferences
from pages.shared.text import plain
from wordle_core.errors import StorageError
from wordle_core.i18n import _
from wordle_core.rooms.codes import tidy_code
from wordle_core.rooms.hosting import NotSeatedError, Rooms

open_page(None, translated=True)
player = room = None
with suppress(StorageError):
    player = recognise()
code = tidy_code(st.query_params.get("room", preferences().room or ""))
with suppress(NotSeatedError):
    if code and player:
        room = fresh_or_last(f"room {code}", partial(Rooms(player.play).view, code))
        st.query_params["room"] = st.session_state["room"] = code
        prefer({"room": code})

if room and player and room.game_id not in (None, st.session_state.get("left_board")):
    if may_poll():
        watch(player, room, beside_board=True)
    st.fragment(show_game)(RoomHost)
    end_page()

show_title(
    _("Rooms"),
    _("Race your friends on the same word. You see their colours, but not their letters."),
)
player = require_player()
rooms = Rooms(player.play)
if room is None:
    show_entrance(player, st.query_params.get("room", ""))
    end_page()

show_members(room)
if room.finished and (winner := room.winner()):
    st.success(plain(_("{name} wins the match.", name=winner)), icon=":material/trophy:")
elif room.finished:
    st.info(_("Nobody solved a round, so the match has no winner."))
with plain_failures(), st.container(horizontal=True, vertical_alignment="center"):
    if room.you_host and not room.racing:
        label = (
            _("Rematch")
            if room.finished
            else _("Start round {number}", number=len(room.rounds) + 1)
        )
        if st.button(label, type="primary"):
            rooms.start_round(code, after=len(room.rounds))
            st.rerun()
    elif room.may_end_round:
        if st.button(_("End the round now")):
            rooms.end_round(code)
            st.rerun()
    else:
        st.caption(
            _("Waiting for the others to finish.") if room.racing else _("Waiting for the host."),
            width="content",
        )
    if st.button(_("Leave"), type="tertiary", icon=":material/logout:"):
        rooms.leave(code)
        st.query_params.clear()
        prefer({"room": None})
        st.rerun()

if room.racing:
    st.subheader(round_title(room), anchor=False)
watch(player, room, beside_board=False)
if room.rounds and not room.racing:
    show_round(room)
if room.standings():
    show_standings(room)
