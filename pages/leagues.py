"""Leagues: a league table from the results in a chat."""

import streamlit as st

from pages.sections.leagues import views
from pages.sections.leagues.chat_import import ask_for_chat
from pages.sections.leagues.corrections import preview
from pages.sections.leagues.imported import imported
from pages.sections.leagues.this_is_me import offer_this_is_me
from pages.shared.charts.analysis_page import open_view
from pages.shared.navigation import open_page
from pages.shared.page_end import end_page
from wordle_core.analysis import standings as analysis
from wordle_core.analysis.strength import fit
from wordle_core.readers.chats.example import SKIPPER, simulated_group
from wordle_core.readers.chats.posts import SERIES_NAMES

open_page("Leagues", "A league table from your group chat, fair to people who miss days.")

if current := imported():
    results = preview(current)
else:
    ask_for_chat()
    st.info(f"This is a simulated example group. {SKIPPER} sits out the hard days.")
    results = simulated_group()
if not results:
    end_page()

played = [name for name in SERIES_NAMES if any(result.series == name for result in results)]
series = played[0]
if len(played) > 1:
    series = st.segmented_control(
        "Puzzles",
        played,
        format_func=SERIES_NAMES.__getitem__,
        default=series,
        required=True,
        help="The two have different words, so each has its own standings.",
    )
of_series = [result for result in results if result.series == series]
scores = analysis.scores_table(of_series)
fitted = fit(scores)
standings = analysis.standings(scores, fitted)
players = standings["player"].tolist()
with open_view("view", ["Standings", "Days", "Head to head"]) as view:
    if view == "Standings":
        views.show_standings(standings, SERIES_NAMES[series])
        views.show_months_and_streaks(scores, fitted)
    elif view == "Days":
        views.show_hardest_days(scores, fitted)
        views.show_form(scores, fitted, players)
        views.show_games(scores, of_series)
    else:
        views.show_head_to_head(scores, players)
        views.show_scores(scores, players)

if current:
    offer_this_is_me(current, results)
