"""Letters: what the words are made of."""

from functools import partial

import streamlit as st

from pages.sections.letters import views
from pages.shared.address import chosen
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.navigation import link_to

AMONG = ["Answers", "All valid words"]
VIEWS = {
    "Frequency": views.show_frequency,
    "Patterns": views.show_patterns,
    "Word finder": views.show_finder,
}
OLD_VIEWS = {"Pairs": "Patterns", "Repeats and vowels": "Patterns", "Coverage": "Word finder"}

with open_analysis("Letters") as words:
    widget = partial(
        st.segmented_control, "Count", AMONG, required=True, label_visibility="collapsed"
    )
    among = chosen("among", {name: name for name in AMONG}, "Answers", widget)

with open_view("about", list(VIEWS), OLD_VIEWS) as view:
    VIEWS[view](views.Sample(words, only_answers=among == "Answers"))

link_to("play", "Put it to use: play a game")
