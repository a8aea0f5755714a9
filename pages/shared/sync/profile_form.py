"""The form for a player's name and their place on the leaderboard."""

import streamlit as st

from pages.shared.failures import plain_failures
from pages.shared.forms import as_last_drawn
from pages.shared.sync.player import Player
from wordle_core.i18n import _
from wordle_core.storage.profile import MAX_NAME_LENGTH, Profile


def edit_profile(player: Player) -> None:
    shown = as_last_drawn("save-profile", player.profile())
    with st.form("profile", border=False, width=420):
        name = st.text_input(_("Display name"), shown.name, max_chars=MAX_NAME_LENGTH)
        listed = st.checkbox(_("Show me on the daily leaderboard"), shown.on_leaderboard)
        if st.form_submit_button(_("Save"), key="save-profile"):
            with plain_failures():
                stored = player.edit_profile(shown, Profile.checked(name, on_leaderboard=listed))
                st.session_state["profile_saved_whole"] = stored.on_leaderboard == listed
                st.rerun()
    saved_whole = st.session_state.pop("profile_saved_whole", None)
    if saved_whole:
        st.success(_("Saved."), icon=":material/check:", width=420)
    elif saved_whole is False:
        note = _("Your name is saved. You left the leaderboard elsewhere: tick the box to return.")
        st.warning(note, width=420)
