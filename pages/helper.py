"""Helper: advice for a game that is being played elsewhere."""

import streamlit as st

from pages.sections.helper.advice import show_advice
from pages.sections.helper.checking import check_rows, offer_review, show_trouble
from pages.sections.helper.choices import choose_conditions_of_game, resume_game
from pages.shared.board.row_editor import choose_boards, current_rows, draft, show_editor
from pages.shared.coach.helper_game import keep_game, kept_game
from pages.shared.lists import choose_list
from pages.shared.navigation import open_page
from pages.shared.sync.player import optional_player
from wordle_core.rules.words import HELPER_LIST

open_page("Helper")
lead = st.empty()
player = optional_player()
resume_game()

left, right = st.columns([1, 1.4], gap="small")
advice = right.container()
switches = right.container(horizontal=True, vertical_alignment="center", gap="xsmall")
with switches:
    words = choose_list(HELPER_LIST, key="using")
with left:
    rows = current_rows(words)
with switches:
    boards = choose_boards(rows)
with right.container(gap="xsmall"):
    conditions = choose_conditions_of_game(words, boards, player, switches, started=bool(rows))
if rows or kept_game():
    keep_game(st.query_params)
if not rows:  # with rows, a phone needs the room for the advice
    lead.caption("Playing somewhere else? Type each guess, and tap its tiles to colour them.")

checked = check_rows(conditions, rows)
with left:
    show_editor(rows, "Type a guess", suspects=[] if draft().typing else checked.suspects)

with advice:
    if show_trouble(checked) and (position := checked.position):
        if position.over:
            offer_review(position)
        else:
            show_advice(position)
            st.caption(position.conditions.caption)
