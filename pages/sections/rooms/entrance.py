"""The way into a room: find the player's seat, or ask them to join a room or host one."""

from functools import partial

import streamlit as st

from pages.sections.rooms.race import clock_label
from pages.shared.board.room_notice import find_seat
from pages.shared.charts.display import section
from pages.shared.failures import plain_failures
from pages.shared.lists import label_of, offered_lists, word_list
from pages.shared.navigation import link_to
from pages.shared.sync.player import Player, fresh_or_last
from pages.shared.sync.preferences import prefer, preferences
from pages.shared.sync.visit import visit
from wordle_core.i18n import _
from wordle_core.rooms.codes import readable_code, tidy_code
from wordle_core.rooms.hosting import ROUNDS, NotSeatedError, Rooms
from wordle_core.rooms.views import RoomView
from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.storage.profile import MAX_NAME_LENGTH
from wordle_core.storage.rooms import Terms

_CLOCK_SECONDS = (0, 60, 120, 180, 300)  # 0 is no clock
_USUAL_ROUNDS = 3


def find_room(player: Player) -> RoomView | None:
    """Return the room in the address, or else the player's own, if they have a seat in it."""
    find_seat(player)
    code = tidy_code(st.query_params.get("room", preferences().room or ""))
    if not code:
        return None
    try:
        room = fresh_or_last(f"room {code}", partial(Rooms(player.play).view, code))
    except NotSeatedError:
        return None
    st.query_params["room"] = code
    st.session_state["room"] = code
    prefer({"room": code})
    return room


def show_entrance(player: Player, invited_to: str) -> None:
    """Ask for a name, and then join a room or make one. `invited_to` is the code in the link."""
    rooms = Rooms(player.play)
    old_room = fresh_or_last("seated in", rooms.seated_in)
    if old_room:
        _offer_way_back(old_room)
    # Each letter is noted without a rerun, which would cut short the run of a button tapped next.
    name = st.text_input(
        _("Your name"),
        value=player.profile().name,
        max_chars=MAX_NAME_LENGTH,
        width=320,
        live="0ms",
        on_change="ignore",
    )
    new_room = None
    left, right = st.columns(2, gap="medium")
    with left, st.form("join"), plain_failures():
        section(_("Join a room"), _("With the code or link that a friend sent you."))
        typed = st.text_input(_("Room code"), invited_to, max_chars=200, autocomplete="off")
        if st.form_submit_button(_("Join"), type="primary"):
            new_room = rooms.join(typed, name)
    with right, st.form("create"), plain_failures():
        section(_("Host a room"), _("For 2 to 8 players."))
        new_room = _offer_hosting(rooms, name) or new_room
    if new_room is None:
        return
    if old_room not in (None, new_room):
        visit().notices.append(_("You have left room {code}.", code=readable_code(old_room)))
    st.query_params["room"] = new_room
    st.rerun()


def _offer_way_back(code: str) -> None:
    shown = readable_code(code)
    st.info(_("You have a seat in room {code}. If you enter another, you leave it.", code=shown))
    link_to("rooms", _("Back to room {code}", code=shown), room=code)


def _offer_hosting(rooms: Rooms, name: str) -> str | None:
    """Ask for a new room's terms. Once they are submitted, make the room and return its code."""
    lists = offered_lists()
    levels = {level: level.label for level in Difficulty}
    clocks = {seconds: clock_label(seconds) for seconds in _CLOCK_SECONDS}
    with st.container(horizontal=True):
        list_name = st.selectbox(
            _("Word list"),
            lists,
            index=lists.index(preferences().list_name),
            format_func=label_of,
            width=190,
        )
        difficulty = st.selectbox(
            _("Difficulty"), list(levels), format_func=levels.__getitem__, width=110
        )
        rounds = st.selectbox(_("Rounds"), ROUNDS, index=ROUNDS.index(_USUAL_ROUNDS), width=110)
        seconds = st.selectbox(
            _("Time for each round"), _CLOCK_SECONDS, format_func=clocks.__getitem__, width=190
        )
    if not st.form_submit_button(_("Create the room")):
        return None
    rules = Rules(word_list(list_name), difficulty)
    return rooms.create(name, Terms(rules, rounds=rounds, seconds=seconds or None))
