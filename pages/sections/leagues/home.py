"""A league, as a member sees it each morning."""

from collections.abc import Mapping

import streamlit as st

from pages.sections.leagues.access import change
from pages.sections.leagues.day import show_day, show_day_heading
from pages.sections.leagues.managing import show_settings
from pages.sections.leagues.pasting import offer_pasting
from pages.sections.leagues.sharing import offer_data, offer_summary
from pages.sections.leagues.standings import show_standings
from pages.sections.leagues.styles import copy_button
from pages.shared.coach.record import known_answers
from pages.shared.links import app_link
from pages.shared.navigation import link_to
from pages.shared.sync.player import Player
from pages.shared.text import counted, plain
from wordle_core.leagues.leaving import replace_link
from wordle_core.leagues.opening import League, Wait
from wordle_core.leagues.returning import confirm
from wordle_core.storage.league_items import Seat


def show_league(player: Player, league: League, today: int, others: Mapping[str, Seat]) -> None:
    """Draw the page. `others` has the player's seats in their other leagues, by league."""
    board = league.scoreboard
    scores = board.scores(last_puzzle=today)
    st.set_page_config(f"{league.title} · Wordle Lab")
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="league-top"):
        st.title(plain(league.title), anchor=False)
        with st.popover("Share", icon=":material/ios_share:"), st.container(width=280):
            _offer_invitation(player, league)
            offer_data(scores, today)
    if others:
        with st.container(horizontal=True, gap="xsmall"):
            for other, seat in others.items():
                link_to("leagues", plain(seat.title), league=other)
    with st.container():
        _show_notices(player, league)

    left, right = st.columns(2, gap="medium")
    with left:
        show_day_heading(board, today)
        # The box comes first until the viewer's own result is in.
        above = st.container()
        grids = st.container()
        below = st.container()
        has_own_result = board.puzzle in board.results[board.viewer or ""]
        with below if has_own_result else above:
            offer_pasting(player, league)
        with grids:
            show_day(board, known_answers(player) if board.viewer_has_finished else {})
    with right:
        show_standings(board, scores, today)
        offer_summary(league.title, board, scores, app_link("leagues", league=league.id))
        show_settings(player, league)


def _offer_invitation(player: Player, league: League) -> None:
    if league.invitation:
        link = app_link("leagues", join=league.invitation.token)
        copy_button("Copy the invitation", f"Join {league.title}, our Wordle league:\n{link}")
        st.caption("Anyone with its link can join, and then see everyone's results.")
    elif not league.wait:
        st.caption("This league is private: nobody else can see it.")
        st.button(
            "Make an invitation link", on_click=change, args=(player, league.id, replace_link)
        )


def _show_notices(player: Player, league: League) -> None:
    if news := st.session_state.pop("league_news", None):
        st.success(plain(news))
    if league.wait is Wait.FOR_OWN_DEVICE:
        _ask_to_confirm(player, league)
    elif league.wait is Wait.FOR_ORGANISER:
        st.info(
            "Nothing of yours is lost. The others come back once the league's organiser has "
            "visited, and then as each of them does. You can add your result meanwhile.",
            title="The server was reset",
        )
    elif league.absent_count:
        st.info(
            "The league fills again as members visit. It is still waiting for "
            f"{counted(league.absent_count, 'member')}.",
            title="The server was reset",
        )
    elif len(league.people) == 1 and league.invitation:
        with st.container(border=True):
            st.markdown("**It is just you so far.** Send the invitation to your chat.")
            _offer_invitation(player, league)


def _ask_to_confirm(player: Player, league: League) -> None:
    if league.is_organiser:
        change_made = "removed someone or replaced the link"
        label = "Nothing has changed: reopen the league"
    else:
        change_made = "left this league"
        label = "I am still in: show my results"
    st.info(
        f"You may have {change_made} on another device, so we are waiting for it to visit. Open "
        "Wordle Lab there, or carry on from here.",
        title="This league is being restored from your browser",
    )
    st.button(label, type="primary", on_click=change, args=(player, league.id, confirm))
