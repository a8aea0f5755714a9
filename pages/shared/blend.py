"""The strategy that a visitor blends with sliders. It lives in the address: blend=100-0-0-0."""

import streamlit as st

from wordle_core.solver.catalogue import Blend

_SLIDERS = {
    "information": ("Much information", "Its colours tell you the most, on average."),
    "groups": ("Many groups", "It can be coloured in the most ways."),
    "worst_case": ("Small worst case", "Even its unluckiest colouring leaves few words."),
    "could_win": ("Could be the answer", "It fits the clues, so it might win at once."),
}
_WEIGHTS = {str(weight) for weight in range(101)}
# It plays as "entropy" does, so the sliders open without a search.
FIRST_BLEND = Blend(information=100)


def blend_in_address() -> Blend:
    weights = st.query_params.get("blend", "").split("-")
    if len(weights) == len(_SLIDERS) and set(weights) <= _WEIGHTS:
        return Blend(*map(int, weights))
    return FIRST_BLEND


def blend_sliders() -> None:
    """Draw a slider for each quality of a guess. Moving one writes the blend to the address."""

    def write_address() -> None:
        st.query_params["blend"] = "-".join(str(st.session_state[name]) for name in _SLIDERS)

    blend = blend_in_address()
    with st.container(horizontal=True, key="sliders"):
        for name, (label, meaning) in _SLIDERS.items():
            st.session_state[name] = getattr(blend, name)
            st.slider(label, max_value=100, step=5, key=name, help=meaning, on_change=write_address)
