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
    """Record which page this run draws, and so whether the visitor has just come from another."""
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
    text = st.query_params.get(key, "")
    st.session_state[key] = text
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
    """Draw a widget, set as the address says under `key`, and return its value.

    `spellings` give each value's text in the address, from which the `default` is left out.
    Where the address names no value, it is `unless_named`, or else the default.
    """

    def write_address() -> None:
        value = st.session_state[key]
        set_parameter(key, None if value == default else spellings[value])

    asked = st.query_params.get(key)
    named = [value for value, text in spellings.items() if asked in (text, value)]
    otherwise = default if unless_named is None else unless_named
    choice = named[0] if named else otherwise
    st.session_state[key] = choice
    widget(key=key, on_change=write_address)
    if named or not asked:  # what is not on offer yet may be on a later run
        write_address()
    return choice


def sticky_choice(
    key: str, spellings: Mapping[Value, str], default: Value, widget: Widget
) -> Value:
    """Draw a widget as `chosen` does, and keep its choice when the visitor changes page."""
    kept: dict[str, Value] = st.session_state.setdefault("sticky_choices", {})
    brings_a_choice = st.session_state["arriving"] and kept.get(key) in spellings
    earlier = kept[key] if brings_a_choice else None
    kept[key] = chosen(key, spellings, default, widget, unless_named=earlier)
    return kept[key]
