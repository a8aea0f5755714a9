"""Leagues: today's results and the standings of a family or a group of friends."""

import streamlit as st

from pages.sections.leagues.access import read_league
from pages.sections.leagues.day import chosen_puzzle
from pages.sections.leagues.example import show_example
from pages.sections.leagues.home import show_league
from pages.sections.leagues.joining import show_invitation
from pages.sections.leagues.starting import offer_to_start
from pages.sections.leagues.styles import league_styles
from pages.shared.navigation import link_to, open_page, show_title
from pages.shared.page_end import end_page
from pages.shared.sync.player import require_player, today
from pages.shared.text import plain
from wordle_core.leagues.joining import Invitation, own_leagues
from wordle_core.rules.daily import puzzle_number

open_page(None)
league_styles()
player = require_player()
seats = player.read(own_leagues)
todays_puzzle = puzzle_number(today())

invitation = Invitation.from_token(st.query_params.get("join", ""))
named = invitation.league or st.query_params.get("league", "")
league = None
if "new" not in st.query_params:
    candidates = [one for one in reversed(seats) if named in ("", one)]
    opened = (read_league(player, one, chosen_puzzle(todays_puzzle)) for one in candidates)
    league = next(filter(None, opened), None)

if league:
    others = {one: seat for one, seat in seats.items() if one != league.id}
    show_league(player, league, todays_puzzle, others)
    end_page()
if "join" in st.query_params:
    show_invitation(player, invitation)
    end_page()

show_title("Leagues", "See who won today's Wordle among your family or friends, and who leads.")
if named:
    st.warning("You are not in that league in this browser. To join it, ask for its invitation.")
for one, seat in seats.items():
    if one != named:
        link_to("leagues", f"Back to {plain(seat.title)}", league=one)
start, example = st.columns(2, gap="large")
with start:
    offer_to_start(player)
with example:
    show_example()
