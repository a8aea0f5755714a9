"""Openers: every valid first guess, ranked by where best play leads."""

from functools import partial

import streamlit as st

from pages.sections.openers.cheat_sheet import show_cheat_sheet
from pages.sections.openers.rankings import show_best
from pages.sections.openers.standing import Question
from pages.sections.openers.yours import show_yours
from pages.shared.address import chosen, set_parameter, typed
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.charts.display import choose_hard
from pages.shared.lists import solvable
from pages.shared.navigation import link_to
from wordle_core.rules.words import DEFAULT_LIST
from wordle_core.solver.catalogue import checked_openers

VIEWS = {"Your opener": show_yours, "Best openers": show_best, "Cheat sheet": show_cheat_sheet}
OLD_VIEWS = {
    "How good is my opener?": "Your opener",
    "Ranking": "Best openers",
    "Pairs": "Best openers",
    "Where entropy misleads": "Best openers",
}

if st.query_params.get("show") == "Pairs":
    set_parameter("of", "Pairs")

with open_analysis("Openers") as words:
    box = partial(
        st.text_input,
        "Your opener, or a fixed pair",
        placeholder="Type your opener or pair",
        label_visibility="collapsed",
        width=190,
    )
    text, hard, real = typed("opener", box), choose_hard(), False
    if words.name == DEFAULT_LIST:
        hint = "Allow for the answers that the NYT has used, which seldom come again."
        switch = partial(st.toggle, "The real game today", help=hint)
        real = chosen("real", {False: "false", True: "true"}, False, switch)

if real and hard:
    st.info("Today's game is ranked in normal mode only. This is hard mode on the classic list.")

question = Question(words, checked_openers(solvable(words), text), hard, real and not hard)
with open_view("show", list(VIEWS), OLD_VIEWS) as view:
    VIEWS[view](question)

link_to("distributions", "Next: which answers are hardest?")
