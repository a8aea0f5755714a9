"""Choices that live in the address, and follow a visitor from page to page.

Streamlit's own binding will not do: it drops a parameter that an earlier page had bound, even
from a link.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

Value = TypeVar("Value")


def note_page(page: str) -> None:
    st.session_state["arriving"] = st.session_state.get("page") != page
    st.session_state["page"] = page


def carried(
    key: str, spellings: Mapping[Value, str], default: Value, widget: Callable[..., object]
) -> Value:
    """Draw the widget, set as the address says, or else as it was on the last page."""

    def write_address() -> None:
        if st.session_state[key] == default:
            st.query_params.pop(key, None)
        elif st.query_params.get(key) != (text := spellings[st.session_state[key]]):
            st.query_params[key] = text

    kept, asked = st.session_state.setdefault("carried", {}), st.query_params.get(key)
    if asked is None and st.session_state["arriving"]:
        asked = kept.get(key)
    named = (value for value, text in spellings.items() if asked in (text, value))
    chosen = st.session_state[key] = next(named, default)
    kept[key] = spellings[chosen]
    widget(key=key, on_change=write_address)
    write_address()
    return chosen
