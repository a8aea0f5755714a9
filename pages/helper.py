"""Helper: advice for a game that is being played elsewhere."""

import streamlit as st

from pages.sections.helper.advice import HINT_LEVELS, ask_about_word, offer_fixes, show_advice
from pages.shared.display import choose_hard, controls
from pages.shared.links import open_review
from pages.shared.lists import choose_list
from pages.shared.navigation import open_page
from pages.shared.row_editor import current_rows, set_rows, show_editor
from pages.shared.text import plain
from wordle_core.coach.position import ContradictionError, Fix, Position
from wordle_core.errors import InputError
from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import HELPER_LIST

open_page(
    "Helper", "Playing somewhere else? Copy your rows here, and take as much help as you like."
)

left, right = st.columns([1, 1.5], gap="large")
with left:
    editor, level_picker = st.container(), st.container()
    with controls():
        words = choose_list(HELPER_LIST, key="using")
        hard = choose_hard()
    level = level_picker.segmented_control(
        "Show me",
        HINT_LEVELS,
        default=HINT_LEVELS[-1],
        required=True,
        key="hints",
        bind="query-params",
    )

rows = current_rows(words)
position, problem = None, None
fixes: list[Fix] = []
try:
    position = Position.after(words, [row for row in rows if row.word], hard=hard)
except ContradictionError as error:
    fixes = error.fixes
except InputError as error:
    problem = str(error)
# Fixes count only the rows that have their words.
worded = [index for index, row in enumerate(rows) if row.word]

with editor:
    show_editor(rows, [(worded[row], place) for fix in fixes[:1] for row, place in fix.tiles])
    if fixes:
        offer_fixes(rows, worded, fixes)
    if rows:
        st.button(
            "Start over",
            icon=":material/restart_alt:",
            type="tertiary",
            on_click=set_rows,
            args=([],),
        )

with right:
    if problem:
        st.error(plain(problem))
    elif position and position.solved:
        st.success("Solved. Well done!")
        if st.button("Review this game", icon=":material/rate_review:", type="primary"):
            guesses = [row.word for row in position.rows]
            rules = Rules(words, Difficulty.HARD if hard else Difficulty.NORMAL)
            open_review(rules, position.candidates[0], guesses)
    elif position:
        show_advice(position, HINT_LEVELS.index(level))
        if position.rows:
            ask_about_word(position)
