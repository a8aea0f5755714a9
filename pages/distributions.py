"""Distributions: which answers are hard for people, why, and whether that has changed."""

from functools import partial

import streamlit as st

from pages.sections.distributions.daily_results import show_real_results
from pages.sections.distributions.hardest import show_hard_words
from pages.sections.distributions.over_time import show_over_time
from pages.sections.distributions.word_difficulty import show_word
from pages.shared.address import typed
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.charts.display import choose_hard
from pages.shared.lists import solvable
from pages.shared.navigation import link_to

HARD, WORD, TIME, REAL = VIEWS = ["Hard words", "Look up a word", "Over time", "Real results"]
OLD_VIEWS = {
    "Guesses per answer": HARD,
    "Hardest and easiest": HARD,
    "Trap families": HARD,
    "Repeated letters": HARD,
    "Why words are hard": HARD,
    "People and solvers": WORD,
}

with open_analysis("Distributions") as words:
    beside_mode = st.empty()
    hard = choose_hard()


def ask(key: str, label: str) -> str:
    box = partial(
        beside_mode.text_input,
        label,
        placeholder=label,
        label_visibility="collapsed",
        width=190,
    )
    return words.checked(text) if (text := typed(key, box)) else ""


with open_view("topic", VIEWS, OLD_VIEWS) as view:
    if view == REAL:
        show_real_results(words, hard)
    elif view == WORD:
        show_word(solvable(words), hard, ask("word", "Any valid word"))
    elif view == TIME:
        show_over_time(words, hard)
    else:
        show_hard_words(solvable(words), hard, ask("opener", "Try one opener"))

link_to("letters", "Next: the letters behind the words")
