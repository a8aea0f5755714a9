"""Starting a league: an empty one, or one that a chat's history fills."""

from functools import partial

import streamlit as st

from pages.sections.leagues.access import changing, go_to
from pages.sections.leagues.chat_import import chat_results, forget_chat, report_import
from pages.sections.leagues.joining import LONGEST_TYPED_NAME, ask_name, what_others_see
from pages.shared.address import chosen
from pages.shared.failures import plain_failures
from pages.shared.sync.player import Player
from wordle_core import settings
from wordle_core.leagues.entering import add_import
from wordle_core.leagues.joining import start_league, take_seat
from wordle_core.readers.chats.posts import SERIES_NAMES, Result, Series, players_of

_FROM_NOTHING, _FROM_A_CHAT = "New league", "Import a chat"
_WAYS = {_FROM_NOTHING: "new", _FROM_A_CHAT: "chat"}  # as the address spells them


def offer_to_start(player: Player) -> None:
    with st.container(border=True, width=520):
        widget = partial(
            st.segmented_control,
            "How to start",
            list(_WAYS),
            required=True,
            label_visibility="collapsed",
        )
        way = chosen("start", _WAYS, _FROM_NOTHING, widget)
        if way == _FROM_NOTHING:
            st.caption("Or import the past results of a chat on WhatsApp, Discord or the like.")
            _ask_details(player, [])
        elif results := chat_results("new"):
            st.caption("The league stays private until you make its invitation link.")
            _ask_details(player, results)


def _ask_details(player: Player, results: list[Result]) -> None:
    series = _choose_series(results)
    with st.form("starting", border=False):
        title = st.text_input("League name", placeholder="The family", max_chars=LONGEST_TYPED_NAME)
        name, listed_as = ask_name(players_of(results), player.profile().name)
        st.caption(f"**What the others will see.** {what_others_see(series)}")
        if not st.form_submit_button("Start the league", type="primary", width="stretch"):
            return
        with plain_failures():
            with changing(player) as history:
                ledger = start_league(history, title, series, private=bool(results))
                report = add_import(ledger, results)
                take_seat(ledger.afresh(), name, listed_as=listed_as)
            if results:
                report_import(report)
            forget_chat("new")
            go_to(ledger.league)
            st.rerun()


def _choose_series(results: list[Result]) -> Series:
    """Ask which game the league is for, unless a chat or the server leaves only one."""
    offered = [one for one in SERIES_NAMES if any(result.series == one for result in results)]
    if not offered:
        offered = ["nyt"] if settings.secret_may_be_lost() else list(SERIES_NAMES)
    if len(offered) == 1:
        return offered[0]
    labels = {"nyt": "The NYT's Wordle", "lab": "Wordle Lab's daily puzzle, which has its own word"}
    return st.radio("Game", offered, format_func=labels.__getitem__)
