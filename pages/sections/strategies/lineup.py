"""The strategies in the comparison: every solver, and those that the reader has added."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import pandas as pd
import streamlit as st

from pages.sections.strategies.scope import NAMES, Scope
from pages.sections.strategies.solver_file import SolverFile
from pages.shared.address import chosen
from pages.shared.charts import results
from pages.shared.text import plain
from wordle_core.analysis import comparison
from wordle_core.errors import InputError
from wordle_core.results.openers import stored_openers
from wordle_core.results.shipped import every_strategy, usual_opener
from wordle_core.results.simulations import Simulation
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.aims import PLAIN
from wordle_core.solver.catalogue import LOADED, STRATEGIES, Setup

MOST_ADDED = 9
MEANINGS = "\n".join(f"- **{NAMES[name]}** (`{name}`): {how}" for name, how in STRATEGIES.items())


@dataclass(frozen=True)
class Lineup:
    """The strategies that have finished playing, by their plain names."""

    scope: Scope
    runs: dict[str, Simulation]
    spellings: dict[str, str]  # in the address
    baselines: dict[bool, Simulation]  # the best known play, by whether it is hard
    complete: bool
    file_name: str  # of the reader's solver, if one is loaded

    @cached_property
    def taken(self) -> pd.DataFrame:
        return comparison.guesses_by_answer({name: run.turns for name, run in self.runs.items()})

    @property
    def yours(self) -> str | None:
        return next((name for name, run in self.runs.items() if run.setup.strategy == LOADED), None)

    def method(self, opening: str = "") -> str:
        """Say all that the figures depend on, so that an exported image needs no caption."""
        notes = [self.scope.method(opening)]
        for blend in filter(None, (run.setup.blend for run in self.runs.values())):
            weights = (f"{name.replace('_', ' ')} {n}" for name, n in blend._asdict().items())
            notes.append(f"Your blend: {', '.join(weights)}.")
        return " ".join([*notes, f"Your solver: {self.file_name}."] if self.yours else notes)

    def choose(self, label: str, key: str, usual: str) -> str:
        """Draw a box of the strategies, which starts on the `usual` one if that has played."""
        start = usual if usual in self.runs else next(iter(self.runs))
        widget = partial(st.selectbox, label, list(self.runs), label_visibility="collapsed")
        spellings = {name: self.spellings[name] for name in self.runs}
        return chosen(key, spellings, start, widget)


def line_up(scope: Scope, blend: Setup | None, file: SolverFile | None) -> Lineup:
    loaded = file.run if file else None
    setups = {
        usual.label: scope.applied(replace(usual, openers=(scope.opener,)))
        for usual in _usual(scope.words)
    }
    # The newest goes first, so that it does not wait behind one that was cancelled.
    setups |= {added.label: scope.applied(added) for added in reversed(_added(scope.words))}
    if blend:
        setups[blend.strategy] = blend
    if loaded:
        rival = scope.applied(Setup("optimal", loaded.setup.openers))
        setups.setdefault(rival.label, rival)
    modes = {scope.hard, *(setup.hard for setup in setups.values())}
    baselines = {hard: _baseline(scope, hard) for hard in modes}
    wanted = list(dict.fromkeys([*setups.values(), *baselines.values()]))
    ready = results.simulations_in_turn(scope.words, wanted, "lineup")

    runs = {spelling: ready[setup] for spelling, setup in setups.items() if setup in ready}
    if loaded:
        runs[loaded.setup.strategy] = loaded
    spellings: dict[str, str] = {}
    for spelling, run in runs.items():
        spellings.setdefault(scope.name(run.setup), spelling)
    return Lineup(
        scope,
        {name: runs[spelling] for name, spelling in spellings.items()},
        spellings,
        {hard: ready[setup] for hard, setup in baselines.items() if setup in ready},
        complete=len(ready) == len(wanted),
        file_name=file.name if file else "",
    )


def offer_more(scope: Scope) -> None:
    """Draw a form to add a strategy, and a button to take away each one that was added."""
    key, state = _key(scope.words), st.session_state

    def add() -> None:
        try:
            openers, hard = state.new_openers, state.new_hard and not scope.hard
            label = Setup.checked(scope.words, state.new_strategy, openers, hard=hard).label
        except InputError as error:
            st.toast(plain(str(error)), icon=":material/error:")
        else:
            st.query_params[key] = list(dict.fromkeys([*st.query_params.get_all(key), label]))

    def remove(label: str) -> None:
        st.query_params[key] = [other for other in st.query_params.get_all(key) if other != label]

    with st.container(horizontal=True):
        with (
            st.popover("Add a strategy", icon=":material/add:", size="small"),
            st.form("own", border=False),
        ):
            names = list(STRATEGIES)
            st.selectbox("Strategy", names, 6, NAMES.__getitem__, "new_strategy", MEANINGS)
            st.text_input("Opener, or a pair", placeholder="Its own choice", key="new_openers")
            st.checkbox("In hard mode", key="new_hard", disabled=scope.hard)
            st.form_submit_button("Add", type="primary", on_click=add)
        for label in st.query_params.get_all(key):
            st.button(
                plain(scope.name(scope.applied(Setup.from_label(scope.words, label)))),
                key=f"remove-{label}",
                help="Take it out of the comparison",
                icon=":material/close:",
                size="small",
                on_click=remove,
                args=(label,),
            )


def _usual(words: WordList) -> list[Setup]:
    return every_strategy(usual_opener(words), hard=False)


def _added(words: WordList) -> list[Setup]:
    """Read the added strategies from the address, and leave it with only those that are kept."""
    asked, setups = st.query_params.get_all(_key(words)), []
    for label in asked[: 3 * MOST_ADDED]:
        try:
            setups.append(Setup.from_label(words, label))
        except InputError as error:
            st.warning(plain(str(error)))
    added = [setup for setup in dict.fromkeys(setups) if setup not in _usual(words)]
    if len(added) < len(setups) > 1:
        _open_on_selection(setups)
    if len(added) > MOST_ADDED:
        st.warning(f"You can add {MOST_ADDED} strategies at most. Remove one to add another.")
    if (kept := [setup.label for setup in added[:MOST_ADDED]]) != asked:
        st.query_params[_key(words)] = kept
    return added[:MOST_ADDED]


def _open_on_selection(setups: list[Setup]) -> None:
    """Select the ends of an older address's list of strategies, where its views began."""
    for key, setup in (("first", setups[0]), ("second", setups[-1]), ("tree", setups[-1])):
        st.query_params.setdefault(key, setup.label)


def _baseline(scope: Scope, hard: bool) -> Setup:
    """Return perfect play from the best opener known for the aim, or else from the usual one."""
    setup = replace(scope.applied(Setup("optimal", (scope.opener,))), hard=hard)
    # An official list opens on shipped tables alone, which lack the play from a survey's best.
    read = partial(
        stored_openers, scope.words, hard=hard, or_survey=scope.words.name not in OFFICIAL_LISTS
    )
    openers = results.cached("best opener", scope.words, hard, read) if setup.aim == PLAIN else None
    return setup if openers is None else replace(setup, openers=(openers["word"].iloc[0],))


def _key(words: WordList) -> str:
    """Name the selection's parameter, which only lists with the same openers share."""
    return "compare" if words.name in OFFICIAL_LISTS else f"compare-{words.name}"
