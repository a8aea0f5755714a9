"""What `wordle app` runs: Streamlit, with the server's chores begun before the first visitor."""

import runpy
import threading

import streamlit as st

from pages.shared.server.streamlit_patches import wait_for_server
from pages.shared.server.upkeep import start_upkeep


def _start_upkeep_with_server() -> None:
    if wait_for_server():  # or else the first page starts it
        st.secrets.load_if_toml_exists()  # which may hold the settings
        start_upkeep()


if __name__ == "__main__":
    threading.Thread(target=_start_upkeep_with_server, daemon=True).start()
    runpy.run_module("streamlit", run_name="__main__")
