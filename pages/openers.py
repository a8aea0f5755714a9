"""Openers: every valid first guess, ranked by where best play leads."""

from dataclasses import replace
from functools import partial

import streamlit as st

from pages.sections.openers.cheat_sheet import show_cheat_sheet
from pages.sections.openers.question import Question
from pages.sections.openers.rankings import show_best
from pages.sections.openers.yours import show_yours
from pages.shared.address import typed
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.lists import solvable
from pages.shared.navigation import link_to
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.catalogue import checked_openers

VIEWS = {"Your opener": show_yours, "Best openers": show_best, "Cheat sheet": show_cheat_sheet}

with open_analysis("Openers") as words:
    opener_box = partial(
        st.text_input,
        "Your first guess, or your first two",
        placeholder="Type your first guess",
        label_visibility="collapsed",
        width=190,
    )
    text = typed("opener", opener_box)
    conditions = choose_conditions(Conditions(words), Choice.HARD, Choice.REAL_GAME)

if conditions.day and conditions.difficulty.is_hard:
    st.info(
        "Past answers are allowed for in normal mode only, so these figures for hard mode take "
        "every listed answer as equally likely, used or not."
    )
    conditions = replace(conditions, day=None)

question = Question(conditions, typed=checked_openers(solvable(words), text))
with open_view("show", list(VIEWS)) as view:
    VIEWS[view](question)

link_to("distributions", "Next: which answers are hardest?")
