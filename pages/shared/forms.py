"""Forms whose stored values another device may change while they are open."""

from typing import TypeVar, cast

import streamlit as st

Value = TypeVar("Value")


def as_last_drawn(submit_key: str, stored: Value) -> Value:
    """Return the stored value to fill a form with, but on a submit the one that was on screen.

    Streamlit takes a field with another default for another field, and drops what was typed.
    """
    name = f"{submit_key}-drawn"
    if not st.session_state.get(submit_key) or name not in st.session_state:
        st.session_state[name] = stored
    return cast(Value, st.session_state[name])
