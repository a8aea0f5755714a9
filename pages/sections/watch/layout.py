"""The top of the page, kept to one row so that a phone shows the whole race under it."""

from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator


def top_row(title: str) -> DeltaGenerator:
    st.set_page_config(f"{title} · Wordle Lab")
    st.html(Path(__file__).with_name("watch.css"))
    row = st.container(horizontal=True, vertical_alignment="center", key="analysis-top")
    row.title(title, anchor=False)
    return row


def choices_panel(row: DeltaGenerator, *, may_open: bool) -> DeltaGenerator:
    """Put a button in the row, and return the panel that it shows and hides.

    A popover would not do. Its widgets miss a change of address while it is shut, such as the
    Back button's, and then send their old values.
    """
    is_open = may_open and st.session_state.get("choices_open", False)

    def toggle() -> None:
        st.session_state["choices_open"] = not is_open

    icon = ":material/expand_less:" if is_open else ":material/expand_more:"
    row.button("Solvers", key="show-choices", icon=icon, icon_position="right", on_click=toggle)
    return st.container(border=True, key="watch-choices" if is_open else "watch-choices-shut")
