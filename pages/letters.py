"""Letters: what the words are made of."""

from functools import partial

import streamlit as st

from pages.sections.letters.counted_words import CountedWords
from pages.sections.letters.finder import show_finder
from pages.sections.letters.views import show_frequency, show_patterns
from pages.shared.address import chosen
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.navigation import link_to

AMONG = ["Answers", "All valid words"]
VIEWS = {
    "Frequency": show_frequency,
    "Spelling patterns": show_patterns,
    "Word finder": show_finder,
}

with open_analysis("Letters") as words:
    widget = partial(
        st.segmented_control, "Words to count", AMONG, required=True, label_visibility="collapsed"
    )
    in_address = {name: name for name in AMONG}  # each choice is written there as it is shown
    among = chosen(key="among", spellings=in_address, default="Answers", widget=widget)

with open_view(key="about", names=list(VIEWS)) as view:
    VIEWS[view](CountedWords(words, only_answers=among == "Answers"))

link_to("play", "Put it to use: play a game")
