"""Away from the Rooms page, a player keeps their seat, and is told when a round waits for them."""

from contextlib import suppress

import streamlit as st

from pages.shared.sync.player import Player
from pages.shared.sync.preferences import apply_language, prefer, preferences
from pages.shared.sync.visit import restart_sync, visit
from wordle_core.errors import StorageError, WordleError
from wordle_core.i18n import _
from wordle_core.rooms.hosting import NotSeatedError, Rooms

_POLL_SECONDS = 3


def keep_seat(rooms_script: str) -> None:
    """Poll the player's room, if they have one. Every page but Rooms starts with this."""
    if key := visit().key:
        find_seat(Player(key))
    if preferences().room and may_poll():
        _poll_room(rooms_script)


def find_seat(player: Player) -> None:
    """Ask the database where the player sits, once after each handshake with their browser.

    Joining histories and importing a file both bring settings, which may name another room.
    """
    if st.session_state.get("seat_found_in") == visit().id:
        return
    with suppress(StorageError):
        if code := Rooms(player.play).seated_in():
            prefer({"room": code})
        st.session_state["seat_found_in"] = visit().id


def stop_polling(message_id: object) -> None:
    """Redraw the page without its poll, once for each message: the resend then goes through."""
    if preferences().room and st.session_state.get("leaving") != message_id:
        st.session_state.update(leaving=message_id, polling_stopped=True)
        st.rerun()


def may_poll() -> bool:
    """Say whether this run may poll a room. The one run after `stop_polling` may not."""
    stopped = st.session_state.pop("polling_stopped", False)
    if stopped:
        st.container()  # in the poll's place, or the board would move and be built afresh
    return not stopped


@st.fragment(run_every=_POLL_SECONDS)
def _poll_room(rooms_script: str) -> None:
    """Mark the player present, and show a link while a round waits for their guesses."""
    # Read on each poll: a new handshake may be under way, and may end with another key.
    key = visit().key
    code = preferences().room
    if key is None or code is None:
        return
    apply_language()
    player = Player(key)
    try:
        room = Rooms(player.play).view(code)
    except NotSeatedError:
        _follow_seat(player)
        return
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


def _follow_seat(player: Player) -> None:
    """Redraw the page for a seat that has gone to another history or room, or has expired."""
    with suppress(StorageError):
        if player.is_retired():
            restart_sync()
        else:
            prefer({"room": Rooms(player.play).seated_in()})
        st.rerun()
