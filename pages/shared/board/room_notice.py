"""Away from the Rooms page, a player keeps their seat, and is told when a round waits for them."""

import streamlit as st

from pages.shared.sync.player import Player
from pages.shared.sync.preferences import apply_language, prefer, preferences
from pages.shared.sync.visit import restart_sync, visit
from wordle_core.errors import WordleError
from wordle_core.i18n import _
from wordle_core.rooms.hosting import NotSeatedError, Rooms

_POLL_SECONDS = 3


def keep_seat(rooms_script: str) -> None:
    """Poll the player's room, if they have one. Every page but Rooms starts with this."""
    if (code := preferences().room) and (key := visit().key) and may_poll():
        _watch(Player(key), code, rooms_script)


def stop_polling(message_id: object) -> None:
    """Redraw the page without its poll, once for each message: the resend then goes through."""
    if preferences().room and st.session_state.get("leaving") != message_id:
        st.session_state.update(leaving=message_id, polling_stopped=True)
        st.rerun()


def may_poll() -> bool:
    if stopped := st.session_state.pop("polling_stopped", False):
        st.container()  # in the poll's place, or the board would move and be built afresh
    return not stopped


@st.fragment(run_every=_POLL_SECONDS)
def _watch(player: Player, code: str, rooms_script: str) -> None:
    apply_language()
    try:
        room = Rooms(player.play).view(code)
    except NotSeatedError:
        if player.is_retired():  # the seat has gone to the history that this one joined
            restart_sync()
        else:
            prefer({"room": None})
        st.rerun()
    except WordleError:
        return
    if room.waits_for_you:
        with st.container(border=True, key="room-notice"):
            st.page_link(
                rooms_script,
                label=_("A round has begun. **Go back and play**"),
                icon=":material/groups:",
                query_params={"room": code},
            )
