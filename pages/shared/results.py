"""Tables for the analysis pages: stored ones from a cache, others from a background search."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

import pandas as pd
import streamlit as st

from pages.shared.background import in_background, quietly
from pages.shared.lists import is_solvable
from wordle_core.analysis.comparison import guesses_by_answer
from wordle_core.analysis.openers import ranked
from wordle_core.analysis.turns import decision_tree, guesses_taken
from wordle_core.results import simulations
from wordle_core.results.openers import run_survey, stored_openers
from wordle_core.results.shipped import OPENER, every_strategy, usual_opener
from wordle_core.results.simulations import Simulation
from wordle_core.rules.records import Record
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop

Value = TypeVar("Value")


@st.cache_resource(max_entries=64, show_spinner=False, validate=lambda value: value is not None)
def _cached(key: Hashable, _make: Callable[[], Any]) -> Any:
    return _make()


def cached(what: str, words: WordList, detail: object, make: Callable[[], Value]) -> Value:
    """Shared by all visitors, so never to be changed in place. None is not kept."""
    value: Value = _cached((what, words.name, words.fingerprint, repr(detail)), make)
    return value


def simulation(words: WordList, setup: Setup, slot: str) -> Simulation | None:
    setup = simulations.with_proven_opener(words, setup)
    run = partial(_simulate, words, setup)
    label = f"Playing every answer with {setup.label}"
    return _stored(words, setup) or in_background(slot, (words, setup), run, label, words.length)


def guesses_by_solver(words: WordList, hard: bool) -> pd.DataFrame | None:
    """A row for each answer, and a column for each solver from the list's usual opener."""
    runs = {}
    for setup in every_strategy(usual_opener(words), hard=hard):
        # On other lists the optimum may take long, and would differ little from lookahead.
        if setup.is_tree and (setup.strategy != "optimal" or words.name in OFFICIAL_LISTS):
            if (run := simulation(words, setup, "solvers")) is None:
                return None
            runs[setup.label] = run.turns
    return cached("taken", words, hard, partial(guesses_by_answer, runs))


def losses(words: WordList, played: Simulation) -> pd.DataFrame | None:
    stored = simulations.stored_losses(words, played.setup)
    if stored is not None:
        return stored
    work = partial(simulations.run_losses, words, played)
    return in_background(
        "losses", ("losses", words, played.setup), work, "Solving every position", words.length
    )


def tree(words: WordList, played: Simulation) -> pd.DataFrame:
    return cached(
        "tree", words, (played.setup, played.seconds), partial(decision_tree, played.turns)
    )


def openers(words: WordList, hard: bool) -> pd.DataFrame | None:
    """Ranked: from a sweep, or else from a survey, which is run if there is none."""

    def stored() -> pd.DataFrame | None:
        frame = stored_openers(words, hard=hard, or_survey=True)
        return None if frame is None else ranked(frame)

    def survey(stop: Stop) -> pd.DataFrame:
        return ranked(run_survey(words, hard, stop))

    if (known := cached("openers", words, hard, stored)) is not None:
        return known
    return in_background(
        "survey", ("survey", words, hard), survey, "Rating the openers", words.length
    )


def optimum(words: WordList, hard: bool) -> float | None:
    """The least mean that any strategy has, where a sweep has proved it."""

    def proven() -> float | None:
        frame = stored_openers(words, hard=hard)
        return None if frame is None else float(frame["mean"].iloc[0])

    return cached("optimum", words, hard, proven)


def by_rules(
    games: pd.DataFrame, records: Mapping[str, Record]
) -> Iterator[tuple[WordList, bool, pd.DataFrame]]:
    """A player's games for each list, in normal mode and in the harder ones."""
    for _, same in games.groupby(["list", games["difficulty"] != "normal"]):
        rules = records[same["id"].iloc[0]].game.rules
        yield rules.words, rules.hard, same


def solver_scores(games: pd.DataFrame, records: Mapping[str, Record]) -> list[int]:
    """A solver's guesses on a player's words, under the same rules. It never holds up the page."""
    scores: list[int] = []
    for words, hard, same in by_rules(games, records):
        if words.name in OFFICIAL_LISTS:
            played = _stored(words, Setup("optimal", (OPENER,), hard))
        elif is_solvable(words):
            setup = Setup("lookahead", (usual_opener(words),), hard)
            played = _stored(words, setup) or quietly(
                (words, setup), partial(_simulate, words, setup), words.length
            )
        else:
            played = None
        if played:
            scores += (
                guesses_taken(played.turns).reindex(same["answer"]).dropna().astype(int).tolist()
            )
    return scores


def _simulate(words: WordList, setup: Setup, stop: Stop) -> Simulation:
    return simulations.run_simulation(words, setup, stop=stop)


def _stored(words: WordList, setup: Setup) -> Simulation | None:
    return cached("games", words, setup, partial(simulations.stored_simulation, words, setup))


def show_caveats(played: Simulation) -> None:
    if played.limit_warning:
        st.warning(played.limit_warning, icon=":material/warning:")
    if played.lower_bound and not played.exact:
        st.info(
            f"{played.setup.label} ran out of time before its proof. This is the best strategy "
            f"found, totalling {len(played.turns):,}; none totals less than {played.lower_bound:,}."
        )
