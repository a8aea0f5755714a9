"""Openers: every valid first guess, ranked by where best play leads."""

from functools import partial

import streamlit as st

from pages.sections.openers.cheat_sheet import show_cheat_sheet
from pages.sections.openers.rankings import show_entropy, show_pairs, show_ranking
from pages.sections.openers.yours import MOST_POPULAR, show_yours
from pages.shared.address import typed
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.charts.display import choose_hard
from pages.shared.lists import solvable
from pages.shared.navigation import link_to
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.words import OFFICIAL_LISTS
from wordle_core.solver.catalogue import Setup, checked_openers

VIEWS = {
    "How good is my opener?": show_yours,
    "Cheat sheet": show_cheat_sheet,
    "Ranking": show_ranking,
    "Pairs": show_pairs,
    "Where entropy misleads": show_entropy,
}

with open_analysis("Openers") as words:
    usual = MOST_POPULAR if words.name in OFFICIAL_LISTS else usual_opener(words)
    box = partial(
        st.text_input,
        "Your opener, or a fixed pair",
        placeholder="Type your opener or pair",
        label_visibility="collapsed",
        width=190,
    )
    text, hard = typed("opener", box), choose_hard()

setup = Setup("optimal", checked_openers(solvable(words), text) or (usual,), hard)
with open_view("show", list(VIEWS), {"Your opener": "How good is my opener?"}) as view:
    VIEWS[view](words, setup)

link_to("distributions", "Next: which answers are hardest?")
