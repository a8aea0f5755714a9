"""The top of a room when no board is on screen: its link, its players and its buttons."""

import streamlit as st

from pages.sections.rooms.race import minutes
from pages.shared.charts.display import section
from pages.shared.failures import plain_failures
from pages.shared.links import app_link
from pages.shared.sync.player import Player
from pages.shared.sync.preferences import prefer
from pages.shared.text import plain
from wordle_core.i18n import _, ngettext
from wordle_core.rooms.codes import readable_code
from wordle_core.rooms.hosting import Rooms
from wordle_core.rooms.views import Member, RoomView
from wordle_core.storage.rooms import Terms


def show_members(room: RoomView) -> None:
    section(_("Room {code}", code=readable_code(room.code)), plain(_described(room.terms)))
    if not room.rounds:
        st.caption(_("Send your friends this link, or read them the code."))
    st.code(app_link("rooms", room=room.code), language=None, wrap_lines=True, width=520)
    with st.container(horizontal=True):
        for member in room.members:
            colour = "gray" if member.is_away else "blue"
            # Not st.badge, which would escape a name's brackets a second time.
            badge = f":{colour}-badge[:material/person: {plain(_member_label(member))}]"
            st.markdown(badge, width="content")


def show_winner(room: RoomView) -> None:
    if winner := room.winner():
        st.success(plain(_("{name} wins the match.", name=winner)), icon=":material/trophy:")
    else:
        st.info(_("Nobody solved a round, so the match has no winner."))


def show_controls(player: Player, room: RoomView) -> None:
    """Offer to start or end a round if this player may, and always to leave."""
    rooms = Rooms(player.play)
    with plain_failures(), st.container(horizontal=True, vertical_alignment="center"):
        if room.you_host and not room.racing:
            _offer_next_round(rooms, room)
        elif room.may_end_round:
            if st.button(_("End the round now")):
                rooms.end_round(room.code)
                st.rerun()
        elif room.racing:
            st.caption(_("Waiting for the others to finish."), width="content")
        else:
            st.caption(_("Waiting for the host."), width="content")
        if st.button(_("Leave"), type="tertiary", icon=":material/logout:"):
            rooms.leave(room.code)
            st.query_params.clear()
            prefer({"room": None})
            st.rerun()


def _offer_next_round(rooms: Rooms, room: RoomView) -> None:
    played = len(room.rounds)
    label = _("Rematch") if room.finished else _("Start round {number}", number=played + 1)
    if st.button(label, type="primary"):
        rooms.start_round(room.code, after=played)
        st.rerun()


def _described(terms: Terms) -> str:
    """Word a room's terms, as in "NYT words · Hard difficulty · 3 rounds · No clock"."""
    parts = [
        _("{list} words", list=terms.rules.words.label),
        _("{level} difficulty", level=terms.rules.difficulty.label),
        ngettext("{count} round", "{count} rounds", terms.rounds),
        _("{time} for each round", time=minutes(terms.seconds)) if terms.seconds else _("No clock"),
    ]
    return " · ".join(parts)


def _member_label(member: Member) -> str:
    facts = {_("host"): member.is_host, _("you"): member.is_you, _("away"): member.is_away}
    notes = ", ".join(note for note, holds in facts.items() if holds)
    return f"{member.name} ({notes})" if notes else member.name
