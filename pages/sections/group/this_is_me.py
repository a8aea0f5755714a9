"""Group > This is me: adding one player's results to My stats."""

from collections.abc import Sequence

import streamlit as st

from pages.shared.display import controls, section
from pages.shared.navigation import link_to
from pages.shared.player import meet_again, require_player
from pages.shared.text import counted
from wordle_core.readers.chats.posts import Result


def offer_this_is_me(results: Sequence[Result]) -> None:
    section("Your results", "Add them to My stats. Any that are there already are not added twice.")
    player = require_player()
    with controls():
        players = sorted({result.player for result in results}, key=str.casefold)
        name = st.selectbox("Your name in the chat", players, index=None, width=260)
        chosen = st.button("This is me", type="primary", disabled=name is None)
    if chosen:
        claims = [result.claim() for result in results if result.player == name]
        st.session_state["claimed"] = player.claim(claims), len(claims)
        meet_again()  # so that the browser's copy holds them too
        st.rerun()
    if "claimed" in st.session_state:
        added, offered = st.session_state["claimed"]
        known = f" {offered - added:,} were there already." if added < offered else ""
        st.success(f"Added {counted(added, 'result')} to My stats.{known}")
        link_to("my_stats", "See them in My stats", tab="From chats")
