"""Tables for the analysis pages: stored ones from a cache, others from a background search."""

import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import pandas as pd
import streamlit as st
from cachetools import LRUCache

from pages.shared.background import in_background
from pages.shared.charts.caption import name_conditions
from pages.shared.text import plain, spelt_out
from wordle_core.memory import FOR_TABLES
from wordle_core.results import simulations
from wordle_core.results.jobs import HEAVY
from wordle_core.results.simulations import Simulation, kernels_for, with_proven_opener
from wordle_core.solver.catalogue import NAMES, Setup
from wordle_core.solver.stopping import Stop

Value = TypeVar("Value")
_LEAST_BYTES = 200_000  # what a value counts as, if it is small or holds no table
_MOST_UNSTORED = 16  # for each visitor


@st.cache_resource(show_spinner=False)
def _shared_values() -> tuple[LRUCache[Hashable, Any], threading.Lock]:
    return LRUCache(FOR_TABLES, getsizeof=_bytes_of), threading.Lock()


def _bytes_of(value: object) -> int:
    size = 0
    if isinstance(value, pd.DataFrame):
        size = value.memory_usage(deep=True).sum()
    elif isinstance(value, Simulation):
        # Its frame shares the text of its Arrow table, but has a copy of the numbers.
        numbers = value.turns.select_dtypes("number")
        size = value.turns_table.columns.nbytes + numbers.memory_usage().sum()
    return min(max(int(size), _LEAST_BYTES), FOR_TABLES)


def cached(key: Hashable, make: Callable[[], Value]) -> Value:
    """Make a value once for all visitors, who must not change it in place. None is not kept.

    The key is a tuple of a name and all that the value depends on: `("openers", conditions)`.
    """
    values, lock = _shared_values()
    with lock:
        known: Value | None = values.get(key)
    if known is not None:
        return known
    value = make()
    if value is not None:
        with lock:
            values[key] = value
    return value


def simulation(setup: Setup, slot: str) -> Simulation | None:
    """Return a setup's games, or None while a job in this `slot` of the page plays them."""
    return simulations_in_turn([setup], slot).get(setup)


def simulations_in_turn(setups: Sequence[Setup], slot: str) -> dict[Setup, Simulation]:
    """Return the simulations that are ready, and start a job for only the next of the others."""
    # Blends and unproven results are not stored, and would otherwise be searched for again.
    unstored: LRUCache[Setup, Simulation] = st.session_state.setdefault(
        "unstored", LRUCache(_MOST_UNSTORED)
    )
    progress = st.empty()

    def known_of(wanted: Sequence[Setup]) -> dict[Setup, Simulation]:
        found = {setup: unstored.get(setup) or stored_simulation(setup) for setup in wanted}
        return {setup: run for setup, run in found.items() if run}

    ready = known_of(setups)
    while missing := [setup for setup in setups if setup not in ready]:
        batch = _next_to_play(missing)
        with progress.container():
            played = _simulate_in_background(batch, slot)
        if played is None:
            break
        unstored.update(played)
        ready |= known_of(batch)
        if not all(setup in ready for setup in batch):
            HEAVY.forget(batch)  # an earlier job's tables have left the disk since
    return {setup: ready[setup] for setup in setups if setup in ready}


def stored_simulation(setup: Setup) -> Simulation | None:
    """Return a setup's games if a table has them. It never starts a job."""
    return cached(("games", setup), partial(_read_stored, setup))


def _read_stored(setup: Setup) -> Simulation | None:
    return simulations.stored_simulation(with_proven_opener(setup))


def _next_to_play(missing: Sequence[Setup]) -> tuple[Setup, ...]:
    """Choose the first setup and, if it is a heuristic, the others that can share its matrix."""
    first = missing[0]
    if not _is_quick(first):
        return (first,)
    return tuple(
        setup
        for setup in missing
        if _is_quick(setup)
        and (setup.conditions, setup.openers) == (first.conditions, first.openers)
    )


def _is_quick(setup: Setup) -> bool:
    """Say whether it is one of our heuristics, whose games are stored as each ends."""
    return setup.is_tree and not setup.searches and not setup.blend


def _simulate_in_background(setups: tuple[Setup, ...], slot: str) -> dict[Setup, Simulation] | None:
    first = setups[0]
    players = f"{len(setups)} strategies" if len(setups) > 1 else f"“{NAMES[first.strategy]}”"
    label = f"Playing every answer with {players}"
    return in_background(slot, setups, partial(_simulate, setups), label, kernels_for(first))


def _simulate(setups: tuple[Setup, ...], stop: Stop) -> dict[Setup, Simulation]:
    """Play the setups, and return the results that were not stored.

    The queue keeps what a job returns, which would be a second copy outside the budget of memory.
    """
    if len(setups) > 1:
        played = simulations.run_together(setups, stop)
    else:
        played = {setups[0]: simulations.run_simulation(with_proven_opener(setups[0]), stop=stop)}
    return {setup: run for setup, run in played.items() if not _read_stored(setup)}


def played_under(runs: Iterable[Simulation]) -> str:
    """Name the conditions and the openers of these results, for a caption.

    For example: "NYT list · normal mode · any valid word · opening with CRANE or ADIEU + STORY".
    """
    runs = list(runs)
    openings = " or ".join(dict.fromkeys(map(opening_of, runs)))
    return f"{name_conditions(run.setup.conditions for run in runs)} · opening with {openings}"


def opening_of(run: Simulation) -> str:
    """Name the fixed opener or pair, or else the first guess that the strategy chose."""
    setup = run.setup
    if not setup.openers and not setup.is_tree:
        return "each person's own word"
    return spelt_out(setup.conditions.words, setup.openers or [run.turns["guess"].iloc[0]])


def show_caveats(played: Simulation) -> None:
    """Say what a reader must know before trusting this result."""
    for caveat in _caveats(played):
        _show_caveat(caveat, played)


def show_caveats_once(runs: Mapping[str, Simulation]) -> None:
    """Say what a reader must know about several named results. Each caveat says whose it is."""
    whose: dict[str, list[str]] = {}
    for name, run in runs.items():
        for caveat in _caveats(run):
            whose.setdefault(caveat, []).append(name)
    for caveat, names in whose.items():
        listed = ", ".join(f"“{name}”" for name in names)
        _show_caveat(caveat, runs[names[0]], lead=f"{listed}: ")


def _show_caveat(caveat: str, played: Simulation, lead: str = "") -> None:
    if caveat == played.limit_warning:
        st.warning(plain(lead) + caveat, icon=":material/warning:")
    else:
        st.info(plain(lead) + caveat)


def _caveats(played: Simulation) -> Iterator[str]:
    conditions, openers = played.setup.conditions, played.setup.openers
    if played.limit_warning:
        yield played.limit_warning
    if played.lower_bound and not played.certainty.is_proven:
        yield (
            "The search ran out of time, so this is the best play found and may not be perfect. "
            f"It takes {len(played.turns):,} guesses for all the answers, and no strategy can "
            f"take fewer than {played.lower_bound:,}."
        )
    if conditions.difficulty.is_hard and len(openers) > 1:
        second_guesses = played.turns.loc[played.turns["turn"] == 2, "guess"]
        skipped = (second_guesses != openers[1]).mean()
        second = conditions.words.capitals(openers[1])
        yield (
            f"In {skipped:.0%} of games hard mode forbids {second}, and the solver picks its own "
            "second guess. That is why the pair can do better here than in normal mode."
        )
