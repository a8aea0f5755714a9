"""Strategies > Your solver: a strategy from a file, or a heuristic weighed with sliders."""

import streamlit as st

from pages.sections.strategies.lineup import Lineup
from pages.sections.strategies.ranking import draw_ranking, standings
from pages.sections.strategies.scope import NAMES, Scope
from pages.sections.strategies.solver_file import offer_upload
from pages.sections.strategies.tree import show_losses
from pages.shared.charts.display import section
from wordle_core.rules.hard_mode import ordinal
from wordle_core.solver.catalogue import BLENDED, Blend, Setup

_SLIDERS = {
    "information": "Information",
    "groups": "Many groups",
    "worst_case": "Small worst case",
    "could_win": "Could be the answer",
}
_START = Blend(information=100)  # plays as "entropy" does, so the sliders open without a search


def blend_setup(scope: Scope) -> Setup | None:
    blend = _blend()
    setup = Setup(BLENDED, (scope.opener,), blend=blend)
    return None if blend == _START else scope.applied(setup)


def show_own(lineup: Lineup) -> None:
    with st.container():
        if lineup.yours:
            show_losses(lineup, lineup.yours)
    lead = "It joins every tab, in this browser only. **Where it loses** has an example."
    section("Load another solver" if lineup.yours else "Where does your solver lose?", lead)
    offer_upload(lineup.scope.words)
    section("Or blend one", "At each turn it plays the guess with the best weighted sum of these.")
    _sliders()
    if NAMES[BLENDED] in lineup.runs:
        goal, ranked = lineup.scope.goal, standings(lineup, None).reset_index(drop=True)
        place = ranked["strategy"].tolist().index(NAMES[BLENDED])
        claim = goal.claim.format(format(ranked[goal.measure][place], goal.number))
        headline = f"Your blend {claim}: {ordinal(place + 1)} of {len(ranked)}"
        draw_ranking(lineup, ranked, headline, "It joins every other tab too.")


def _blend() -> Blend:
    weights = st.query_params.get("blend", "").split("-")
    if len(weights) == len(_SLIDERS) and set(weights) <= set(map(str, range(101))):
        return Blend(*map(int, weights))
    return _START


def _sliders() -> None:
    def write_address() -> None:
        st.query_params["blend"] = "-".join(str(st.session_state[name]) for name in _SLIDERS)

    with st.container(horizontal=True, key="sliders"):
        for name, label in _SLIDERS.items():
            st.session_state[name] = getattr(_blend(), name)
            st.slider(label, 0, 100, step=5, key=name, on_change=write_address)
