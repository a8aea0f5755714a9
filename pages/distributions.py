"""Explore statistics: which answers are hard for people, why, and whether that has changed."""

from functools import partial

import streamlit as st

from pages.sections.distributions.hardest import show_hard_words
from pages.sections.distributions.over_time import show_over_time
from pages.sections.distributions.word_difficulty import show_word
from pages.shared.address import typed
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.lists import solvable
from pages.shared.navigation import link_to
from wordle_core.rules.conditions import Conditions

HARDEST_WORDS = "Hardest words"
LOOK_UP = "Look up a word"
OVER_TIME = "Over time"

with open_analysis("Explore statistics") as words:
    place_for_box = st.empty()
    conditions = choose_conditions(Conditions(words), Choice.HARD)


def ask_for_word(key: str, label: str) -> str:
    """Draw the open tab's text box in the top row, and return its word or nothing."""
    box = partial(
        place_for_box.text_input,
        label,
        placeholder=label,
        label_visibility="collapsed",
        width=190,
    )
    text = typed(key, box)
    return words.checked(text) if text else ""


with open_view("topic", [HARDEST_WORDS, LOOK_UP, OVER_TIME]) as view:
    if view == OVER_TIME:
        show_over_time(conditions)
    elif view == LOOK_UP:
        solvable(words)
        show_word(conditions, ask_for_word("word", "Type a word to look up"))
    else:
        solvable(words)
        show_hard_words(conditions, ask_for_word("opener", "If everyone starts with…"))

link_to("letters", "Next: the letters behind the words")
