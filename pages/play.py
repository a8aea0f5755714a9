"""Play: the daily puzzle, practice and the archive."""

import streamlit as st

from pages.shared.board import show_game
from pages.shared.navigation import open_page

open_page(None)

# In a fragment, a guess reruns the board and nothing else.
st.fragment(show_game)()
