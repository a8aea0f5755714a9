"""Distributions: which answers are hard for people, and why."""

from functools import partial

import streamlit as st

from pages.sections.distributions.daily_results import show_real_results
from pages.sections.distributions.daily_upload import brought_results
from pages.sections.distributions.hardest import show_causes, show_extremes
from pages.sections.distributions.word_difficulty import show_map, show_word
from pages.shared.address import typed
from pages.shared.charts.analysis_page import open_analysis, open_view
from pages.shared.charts.display import choose_hard
from pages.shared.lists import solvable
from pages.shared.navigation import link_to

EXTREMES, CAUSES, REAL = "Hardest and easiest", "Why words are hard", "Real results"
WORD, SOLVERS = "Look up a word", "People and solvers"
OLD_VIEWS = {"Guesses per answer": EXTREMES, "Trap families": CAUSES, "Repeated letters": CAUSES}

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


simulated = [EXTREMES, CAUSES, WORD, SOLVERS]
names = [REAL, *simulated] if brought_results() else [*simulated, REAL]
with open_view("topic", names, OLD_VIEWS) as view:
    if view == REAL:
        show_real_results(words, hard)
    elif view == WORD:
        show_word(solvable(words), hard, ask("word", "Any valid word"))
    elif view == SOLVERS:
        show_map(solvable(words), hard)
    else:
        show = show_extremes if view == EXTREMES else show_causes
        show(solvable(words), hard, ask("opener", "Try one opener"))

link_to("letters", "Next: the letters behind the words")
