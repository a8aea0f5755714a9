"""Group > This is me: adding one player's results to My stats."""

from collections.abc import Sequence

import streamlit as st

from pages.sections.group.imported import Imported
from pages.shared.charts.display import controls, section
from pages.shared.navigation import link_to
from pages.shared.sync.player import recognise, require_player
from pages.shared.text import counted, plain
from wordle_core.readers.chats.posts import Result, players_of


def offer_this_is_me(current: Imported, results: Sequence[Result]) -> None:
    section("Your results", "Add them to My stats. Any that are there already are not added twice.")
    player, players = require_player(), players_of(results)
    everyone = [*players, *current.merged]

    def claim(name: str) -> None:
        claims = [result.claim() for result in results if result.player == name]
        with player.changing() as history:
            st.session_state["claimed"] = history.claim(claims, name, everyone), len(claims)

    def unclaim() -> None:
        with player.changing() as history:
            history.unclaim(everyone)

    with controls():
        name = st.selectbox("Your name in the chat", players, index=None, width=260)
        st.button("This is me", type="primary", disabled=not name, on_click=claim, args=(name,))
    with player.reading() as history:
        mine = history.claimed_names(everyone)
    if not mine:
        return
    if "claimed" in st.session_state:
        added, offered = st.session_state["claimed"]
        known = f" {offered - added:,} were there already." if added < offered else ""
        st.success(f"Added {counted(added, 'result')} to My stats.{known}")
    with st.container(horizontal=True, vertical_alignment="center"):
        link_to("my_stats", "See them in My stats")
        label = f"I am not {plain(mine[0])}"
        st.button(label, type="tertiary", icon=":material/undo:", on_click=unclaim)


def forget_claim(result: Result) -> None:
    """A result that leaves the league leaves My stats too."""
    if player := recognise():
        with player.changing() as history:
            history.drop_claim(result.claim(), result.player)
