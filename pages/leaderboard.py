"""Leaderboard: the league of all who opt in, on this server's own daily puzzle."""

import streamlit as st

from pages.sections.leagues.day import chosen_puzzle, show_day, show_day_heading
from pages.sections.leagues.everyone import choose_rules, read_leaderboard, show_everyone
from pages.sections.leagues.sharing import offer_data, offer_summary
from pages.sections.leagues.standings import show_standings
from pages.sections.leagues.styles import league_styles
from pages.shared.charts.display import section
from pages.shared.links import app_link, series_query
from pages.shared.navigation import link_to, open_page
from pages.shared.page_end import end_page
from pages.shared.server.host_warnings import ask_host_for_secret
from pages.shared.sync.player import require_player, today
from pages.shared.sync.preferences import apply_language
from pages.shared.sync.profile_form import edit_profile
from wordle_core import settings
from wordle_core.i18n import _
from wordle_core.leagues.leaderboard import MOST_RANKED
from wordle_core.rules.daily import puzzle_number

apply_language()
open_page(None, translated=True)
league_styles()
title = _("Leaderboard")
st.set_page_config(f"{title} · Wordle Lab")
top = st.container(horizontal=True, vertical_alignment="center", wrap=False, key="league-top")
top.title(title, anchor=False)
st.caption(
    _("Who needs the fewest guesses on Wordle Lab's own daily word? It is not the NYT's word.")
)
if settings.secret_may_be_lost():
    ask_host_for_secret()
    end_page()

player = require_player()
left, right = st.columns(2, gap="medium")
with st.expander(_("Another language, word length or number of boards")):
    rules = choose_rules()
todays_puzzle = puzzle_number(today())
puzzle = chosen_puzzle(todays_puzzle)
opened = read_leaderboard(player, rules, puzzle, todays_puzzle)
board = opened.scoreboard
scores = board.scores(last_puzzle=todays_puzzle)

if not scores.empty:
    with top.popover(_("Share"), icon=":material/ios_share:"):
        offer_data(scores, todays_puzzle)
with left:
    show_day_heading(board, todays_puzzle)
    if board.cards(answer=""):
        show_day(board, record={}, name_missing=False)
    show_everyone(opened.everyone, rules)
    link_to("play", _("Play today's puzzle"), **series_query(rules.words.name, rules.variant))
with right:
    show_standings(board, scores, todays_puzzle)
    if scores["player"].nunique() >= MOST_RANKED:
        st.caption(_("The table has you and the {most} who played most lately.", most=MOST_RANKED))
    offer_summary(
        title,
        board,
        scores,
        app_link("leaderboard", daily=rules.words.name, boards=rules.variant.label),
    )
    section(
        _("Your entry"),
        _("If you opt in, everyone sees your name and your daily games here, past ones included."),
    )
    edit_profile(player)
