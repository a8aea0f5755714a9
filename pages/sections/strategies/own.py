"""Strategies > Build your own: a heuristic weighed with sliders, or a strategy from a file."""

from dataclasses import replace

import streamlit as st

from pages.sections.strategies.lineup import Lineup
from pages.sections.strategies.ranking import draw_ranking, standings
from pages.sections.strategies.scope import NAMES, Scope
from pages.shared import estimates
from pages.shared.text import counted, plain
from wordle_core.errors import InputError
from wordle_core.readers.strategies import MAX_BYTES, read_strategy
from wordle_core.readers.text import MB
from wordle_core.results.simulations import Simulation, loaded_simulation
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import ordinal
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import BLENDED, LOADED, Blend, Setup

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


def loaded_strategy(words: WordList) -> Simulation | None:
    loaded: dict[str, Simulation] = st.session_state.get("loaded_strategy", {})
    return loaded.get(words.fingerprint)


def show_own(lineup: Lineup) -> None:
    scope, goal = lineup.scope, lineup.scope.goal
    if _blend() == _START and (twin := lineup.runs.get(NAMES["entropy"])):
        mine = replace(twin, setup=replace(twin.setup, strategy=BLENDED))
        lineup = replace(lineup, runs={**lineup.runs, NAMES[BLENDED]: mine})
    left, right = st.columns([1, 2.2], gap="medium")
    with left:
        _sliders()
    with right:
        ranked = standings(lineup, estimates.stored(scope.words, scope.hard))
        solvers = ranked[ranked["kind"] != "people"].to_dict("records")
        headline = "Your blend has yet to play"
        for place, row in enumerate(solvers, 1):
            if row["kind"] == BLENDED:
                claim = goal.claim.format(format(row[goal.measure], goal.number))
                headline = f"Your blend {claim}: {ordinal(place)} of {len(solvers)}"
        detail = "At each turn it plays the guess with the best weighted sum of the four qualities."
        draw_ranking(lineup, ranked, headline, detail)
    _offer_file(scope, lineup)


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


def _offer_file(scope: Scope, lineup: Lineup) -> None:
    def read() -> None:
        st.session_state["loaded_strategy"] = {}
        if upload := st.session_state["strategy_file"]:
            try:
                file = read_strategy(upload.getvalue(), scope.words)
            except InputError as error:
                st.session_state["strategy_problem"] = str(error)
                return
            played = loaded_simulation(file.games, file.keeps_hard_mode)
            st.session_state["loaded_strategy"] = {scope.words.fingerprint: played}

    st.file_uploader(
        "Or load a whole strategy: a tree exported here, or a line of guesses for each answer",
        max_upload_size=MAX_BYTES // MB,
        key="strategy_file",
        on_change=read,
    )
    if problem := st.session_state.pop("strategy_problem", None):
        st.error(plain(problem), title="That strategy cannot be used")
    if loaded := loaded_strategy(scope.words):
        late = int((lineup.taken[scope.name(loaded.setup)] > MAX_GUESSES).sum())
        mode = "in hard mode too" if loaded.setup.hard else "in normal mode"
        time = f"but takes over six on {counted(late, 'answer')}" if late else "and always in time"
        st.success(f"Your strategy is legal {mode}, {time}. It is ranked as “{NAMES[LOADED]}”.")
        st.button("Forget it", on_click=st.session_state.pop, args=("loaded_strategy",))
