"""The form for a player's name and their place on the leaderboard."""

import streamlit as st

from pages.shared.sync.player import Player
from pages.shared.text import plain
from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.storage.profile import MAX_NAME_LENGTH, Profile


def edit_profile(player: Player) -> None:
    profile = player.profile()
    with st.form("profile", border=False, width=420):
        name = st.text_input(_("Display name"), profile.name, max_chars=MAX_NAME_LENGTH)
        listed = st.checkbox(_("Show me on the daily leaderboard"), profile.on_leaderboard)
        if st.form_submit_button(_("Save")):
            try:
                player.set_profile(Profile.checked(name, listed))
            except InputError as error:
                st.error(plain(str(error)))
            else:
                st.session_state["profile_saved"] = True
                st.rerun()
    if st.session_state.pop("profile_saved", False):
        st.success(_("Saved."), icon=":material/check:", width=420)
