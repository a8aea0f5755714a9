"""Play: the daily puzzle, practice, the archive and challenges."""

import streamlit as st

from pages.sections.play.solo import SoloHost
from pages.shared.board.game import show_game
from pages.shared.navigation import open_page

open_page(None, translated=True)
st.session_state.pop("review_due", None)  # looked up on each arrival, and not on each guess
st.fragment(show_game)(SoloHost)
