"""Leagues > This is me: adding one player's results to My stats."""

from collections.abc import Sequence

import streamlit as st

from pages.sections.leagues.imported import Imported
from pages.shared.charts.display import controls, section
from pages.shared.failures import safe_callback
from pages.shared.navigation import link_to
from pages.shared.sync.player import Player, recognise, require_player
from pages.shared.text import counted, plain
from wordle_core.readers.chats.posts import Result, players_of
from wordle_core.rules.records import Claim
from wordle_core.storage.history import History


def offer_this_is_me(current: Imported, results: Sequence[Result]) -> None:
    section("Your results", "Add them to My stats, under each name that you have had in this chat.")
    player = require_player()
    with controls():
        name = st.selectbox("Your name in the chat", players_of(results), index=None, width=260)
        chosen = (player, name, results)
        st.button("This is me", type="primary", disabled=not name, on_click=_claim, args=chosen)
    if report := st.session_state.pop("claim_report", None):
        st.success(report)

    def claimed(history: History) -> dict[str, list[Claim]]:
        return history.claimed(_by_name([*results, *current.before_merging()]))

    if not (mine := player.read(claimed)):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        link_to("my_stats", "See them in My stats")
        for name, claims in mine.items():
            st.button(
                f"I am not {plain(name)}: remove {counted(len(claims), 'result')}",
                type="tertiary",
                icon=":material/undo:",
                wrap=True,
                on_click=_disown,
                args=(player, name, claims),
            )


@safe_callback
def remove_result(current: Imported, shown: Result) -> None:
    """Take a result out of the league, and out of My stats if it was claimed."""
    if player := recognise():
        with player.changing() as history:
            claimed = history.claimed(_by_name([shown, *current.original_of(shown)]))
            for name, claims in claimed.items():
                history.drop_claims(claims, name)
        current.dropped_claims += claimed.items()
    current.removed += current.original_of(shown)


@safe_callback
def put_back(current: Imported) -> None:
    """Undo every removal, in the league and in My stats."""
    if current.dropped_claims and (player := recognise()):
        with player.changing() as history:
            for name, claims in current.dropped_claims:
                history.claim(claims, name)
        current.dropped_claims.clear()
    current.removed.clear()


@safe_callback
def _claim(player: Player, name: str, results: Sequence[Result]) -> None:
    claims = [result.claim() for result in results if result.player == name]
    with player.changing() as history:
        added = history.claim(claims, name)
    report = f"Added {counted(added, 'result')} to My stats."
    if known := len(claims) - added:
        report += f" It already had a result for {counted(known, 'puzzle')}, and keeps that."
    st.session_state["claim_report"] = report


@safe_callback
def _disown(player: Player, name: str, claims: Sequence[Claim]) -> None:
    with player.changing() as history:
        history.drop_claims(claims, name)


def _by_name(results: Sequence[Result]) -> dict[str, list[Claim]]:
    claims: dict[str, list[Claim]] = {}
    for result in results:
        claims.setdefault(result.player, []).append(result.claim())
    return claims
