"""Wordle Lab. Start it with `wordle app` or `streamlit run streamlit_app.py`."""

from pages.shared.navigation import run_chosen_page

run_chosen_page()
