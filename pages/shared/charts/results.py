"""Tables for the analysis pages: stored ones from a cache, others from a background search."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from pages.shared.background import in_background
from pages.shared.text import plain
from wordle_core.results import simulations
from wordle_core.results.simulations import Simulation, with_proven_opener
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop

Value = TypeVar("Value")
_MOST_UNSTORED = 16  # for each visitor


@st.cache_resource(max_entries=128, show_spinner=False, validate=lambda value: value is not None)
def _cached(key: Hashable, _make: Callable[[], Any]) -> Any:
    return _make()


def cached(what: str, words: WordList, detail: object, make: Callable[[], Value]) -> Value:
    """Make a value once for all visitors, who must not change it in place. None is not kept."""
    value: Value = _cached((what, words.name, words.fingerprint, repr(detail)), make)
    return value


def simulation(words: WordList, setup: Setup, slot: str) -> Simulation | None:
    return simulations_in_turn(words, [setup], slot).get(setup)


def simulations_in_turn(
    words: WordList, setups: Sequence[Setup], slot: str
) -> dict[Setup, Simulation]:
    """Return those that are ready, and ask for only the first of the others."""
    # Blends and unproven results are not stored, and would otherwise be searched for again.
    unstored: dict[Hashable, Simulation] = st.session_state.setdefault("unstored", {})
    ready, waiting, progress = {}, False, st.empty()
    for setup in setups:
        played = unstored.get((words, setup)) or _stored(words, setup)
        if played is None and not waiting:
            with progress.container():
                label = f"Playing every answer with {setup.label}"
                work = partial(_simulate, words, setup)
                played = in_background(slot, (words, setup), work, label, words.length)
            if played and not _stored(words, setup):
                unstored[words, setup] = played
            waiting = played is None
        if played:
            ready[setup] = played
    for key in list(unstored)[:-_MOST_UNSTORED]:
        del unstored[key]
    return ready


def _simulate(words: WordList, setup: Setup, stop: Stop) -> Simulation:
    return simulations.run_simulation(words, with_proven_opener(words, setup), stop=stop)


def _stored(words: WordList, setup: Setup) -> Simulation | None:
    def read() -> Simulation | None:
        return simulations.stored_simulation(words, with_proven_opener(words, setup))

    return cached("games", words, setup, read)


def show_caveats(words: WordList, played: Simulation, name: str = "") -> None:
    """Say what a reader must know before trusting this result. `name` says whose it is."""
    whose, openers = plain(f"{name}: ") if name else "", played.setup.openers
    if played.limit_warning:
        st.warning(whose + played.limit_warning, icon=":material/warning:")
    if played.lower_bound and not played.exact:
        st.info(
            f"{whose}The search ran out of time before its proof. This is the best play found, "
            f"totalling {len(played.turns):,}; none totals less than {played.lower_bound:,}."
        )
    if played.setup.hard and len(openers) > 1:
        seconds = played.turns.loc[played.turns["turn"] == 2, "guess"]
        st.info(
            f"{whose}Hard mode skips {words.capitals(openers[1])} where it would be illegal, which "
            f"is in {(seconds != openers[1]).mean():.0%} of games. That frees the second guess, so "
            "the pair can do better than in normal mode."
        )
