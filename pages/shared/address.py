"""Choices that live in the address, some of which follow a visitor from page to page.

Streamlit's own binding will not do: it drops a parameter that an earlier page had bound, even
from a link.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

Value = TypeVar("Value")
Widget = Callable[..., object]  # takes `key` and `on_change`


def note_page(page: str) -> None:
    st.session_state["arriving"] = st.session_state.get("page") != page
    st.session_state["page"] = page


def set_parameter(key: str, text: str | None) -> None:
    """Write a parameter only if it changes, since each write is a step in the browser's history."""
    if not text:
        st.query_params.pop(key, None)
    elif st.query_params.get(key) != text:
        st.query_params[key] = text


def typed(key: str, widget: Widget) -> str:
    """Draw a text box that holds what the address says."""
    text = st.session_state[key] = st.query_params.get(key, "")
    widget(key=key, on_change=lambda: set_parameter(key, st.session_state[key].strip()))
    return text.strip()


def chosen(
    key: str,
    spellings: Mapping[Value, str],
    default: Value,
    widget: Widget,
    *,
    unless_named: Value | None = None,
) -> Value:
    """Draw a widget, set as the address says. The `default` is left out of the address."""

    def write_address() -> None:
        value = st.session_state[key]
        set_parameter(key, None if value == default else spellings[value])

    asked = st.query_params.get(key)
    named = [value for value, text in spellings.items() if asked in (text, value)]
    otherwise = default if unless_named is None else unless_named
    choice = st.session_state[key] = named[0] if named else otherwise
    widget(key=key, on_change=write_address)
    if named or not asked:  # what is not on offer yet may be on a later run
        write_address()
    return choice


def sticky_choice(
    key: str, spellings: Mapping[Value, str], default: Value, widget: Widget
) -> Value:
    """Draw a widget as `chosen` does, and keep its choice when the visitor changes page."""
    kept: dict[str, Value] = st.session_state.setdefault("sticky_choices", {})
    earlier = kept.get(key) if st.session_state["arriving"] else None
    earlier = earlier if earlier in spellings else None
    kept[key] = chosen(key, spellings, default, widget, unless_named=earlier)
    return kept[key]
