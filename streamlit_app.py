"""Wordle Lab. Start it with `wordle app` or `streamlit run streamlit_app.py`."""

from pages.shared.server.redeploy import forget_stale_code

forget_stale_code()

from pages.shared.navigation import run_chosen_page  # noqa: E402
from pages.shared.server.upkeep import start_upkeep  # noqa: E402

start_upkeep()
run_chosen_page()
