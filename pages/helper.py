"""Helper: advice for a game that is being played elsewhere."""

import streamlit as st

from pages.sections.helper.advice import show_advice
from pages.sections.helper.checking import check_rows, offer_review, show_trouble
from pages.sections.helper.choices import choose_aim, choose_day
from pages.shared.board.row_editor import current_rows, draft, show_editor
from pages.shared.charts.display import choose_hard
from pages.shared.lists import choose_list
from pages.shared.navigation import open_page
from pages.shared.sync.player import optional_player
from wordle_core.rules.feedback import boards_of
from wordle_core.rules.words import HELPER_LIST
from wordle_core.solver.aims import Aim

open_page("Helper")
player = optional_player()

left, right = st.columns([1, 1.4], gap="small")
advice = right.container()
with right:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        words = choose_list(HELPER_LIST, key="using")
        with left:
            rows = current_rows(words)
        several = len(boards_of(rows)) > 1  # they have no hard mode, aim or day
        hard = not several and choose_hard()
    with st.container(gap="xsmall"):
        aim = Aim(everyday=True) if several else choose_aim()
        day = None if several else choose_day(words, player)

checked = check_rows(words, rows, hard, aim, day)
with left:
    show_editor(rows, "Type a guess", [] if draft().typing else checked.suspects)
    if not rows:
        st.caption(
            "Playing somewhere else? Copy your rows here, and take as much help as you like. "
            "For several boards, add a screenshot, or type x2, x4 or x8 after the first word."
        )

with advice:
    if show_trouble(checked) and (position := checked.position):
        if position.over:
            offer_review(position)
        else:
            show_advice(position)
