"""Who is in the race, and under which conditions, as the address says."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from pages.shared.address import chosen, set_parameter, typed
from pages.shared.blend import blend_in_address, blend_sliders
from pages.shared.charts import results
from pages.shared.conditions import Choice, choose_conditions, link_parameters
from pages.shared.lists import choose_list, solvable
from pages.shared.solvers import loaded_solvers, visitor_solvers
from pages.shared.text import plain, spelt_out
from wordle_core.errors import InputError
from wordle_core.results.shipped import usual_opener
from wordle_core.results.simulations import Simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import Game
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.catalogue import BLENDED, NAMES, STRATEGIES, Setup, checked_openers
from wordle_core.watch.opening import OPENING_STRATEGIES

MOST_LANES = 4
_BESIDE_A_PLAYER = ("entropy", "optimal")
_FILE = "file:"  # before the name of a loaded solver, in the address
_SWITCH_SPELLINGS = {False: "false", True: "true"}


@dataclass(frozen=True)
class Entries:
    """The solvers of a race. `solvers` are as the address spells them."""

    conditions: Conditions
    solvers: tuple[str, ...]
    openers: tuple[str, ...]
    own_openers: bool  # whether those that can, choose their own first guess

    def simulations(self) -> dict[str, Simulation] | None:
        """Return each solver's games by its name, or None while a job is still playing some."""
        files = _files(self.conditions)
        setups = {solver: self._setup(solver) for solver in self.solvers if solver not in files}
        ready = results.simulations_in_turn(list(setups.values()), "watch-games")
        if len(ready) < len(setups):
            return None
        played = files | {solver: ready[setup] for solver, setup in setups.items()}
        return {_name(solver): played[solver] for solver in self.solvers}

    def link_parameters(self) -> dict[str, str]:
        """Return a query that restores these entries, whatever the defaults may be by then."""
        parameters = link_parameters(self.conditions)
        parameters["solvers"] = ",".join(self.solvers)
        parameters["opener"] = ",".join(self.openers)
        if self.own_openers:
            parameters["own"] = _SWITCH_SPELLINGS[True]
        if BLENDED in self.solvers:
            parameters["blend"] = "-".join(map(str, blend_in_address()))
        return parameters

    def _setup(self, solver: str) -> Setup:
        setup = Setup(solver, self.conditions, self.openers)
        if solver == BLENDED:
            setup = replace(setup, blend=blend_in_address())
        if not setup.is_tree:  # people know what words they know
            setup = replace(setup, conditions=replace(self.conditions, everyday=False))
        # A search for the best first guess takes minutes, so the searches keep the given one.
        return replace(setup, openers=()) if self.own_openers and not setup.searches else setup


def choose_entries(game: Game | None) -> Entries:
    """Draw the choices of solvers, opener, list and mode. A player's game sets the last two."""
    solvers_box = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        opener_box = st.container(width=170)
        if game:
            conditions = Conditions.of(game.rules)
        else:
            conditions = choose_conditions(Conditions(choose_list()), Choice.HARD)
        rule = "Solvers guess only possible answers and other words that most people know."
        switch = partial(st.toggle, "Everyday words", help=rule)
        everyday = chosen("everyday", _SWITCH_SPELLINGS, default=True, widget=switch)
        rule = "Looking ahead and Perfect play keep the given opener: their search takes minutes."
        switch = partial(st.toggle, "Each picks its own opener", help=rule)
        own_openers = chosen("own", _SWITCH_SPELLINGS, default=False, widget=switch)
    conditions = replace(conditions, words=solvable(conditions.words), everyday=everyday)
    with solvers_box:
        solvers = _choose_solvers(conditions, beside_a_player=game is not None)
        if BLENDED in solvers:
            blend_sliders()
    with opener_box:
        openers = _choose_openers(conditions)
    return Entries(conditions, solvers, openers, own_openers)


def show_problems() -> None:
    """Say what the address asked for in vain. It cannot be said among the folded-away choices."""
    for problem in st.session_state.pop("watch_problems", []):
        st.warning(plain(problem))


def _note_problem(problem: str) -> None:
    st.session_state.setdefault("watch_problems", []).append(problem)


def _choose_solvers(conditions: Conditions, *, beside_a_player: bool) -> tuple[str, ...]:
    offered = [*STRATEGIES, BLENDED, *_files(conditions)]
    if conditions.difficulty is Difficulty.ULTRA:
        offered.remove("human")  # the model of people has no such mode
    most = MOST_LANES - 1 if beside_a_player else MOST_LANES
    usual = _BESIDE_A_PLAYER if beside_a_player else OPENING_STRATEGIES
    asked = list(dict.fromkeys(filter(None, st.query_params.get("solvers", "").split(","))))
    if missing := [solver for solver in asked if solver not in offered]:
        _note_problem(_why_missing(missing[0], conditions))
    solvers = [solver for solver in asked if solver in offered][:most] or list(usual)

    def write_address() -> None:
        # An empty race would fall back on the usual solvers, and so the last one stays.
        set_parameter("solvers", ",".join(st.session_state["watch_solvers"] or solvers))

    st.session_state["watch_solvers"] = solvers
    st.multiselect(
        f"Solvers, up to {most}",
        offered,
        format_func=_name,
        key="watch_solvers",
        max_selections=most,
        on_change=write_address,
        help="To race a solver of your own, first load its file under Compare solvers.",
    )
    return tuple(solvers)


def _why_missing(solver: str, conditions: Conditions) -> str:
    name = _name(solver)[:60]
    for loaded in loaded_solvers(conditions.words):
        if _spelling(loaded.name) == solver:
            return f"{name} {loaded.rule_broken(conditions)}, so it is left out. See Solvers."
    if solver.startswith(_FILE):
        return f"{name} is a solver that was loaded in another browser, so it is left out."
    return f"There is no solver called {name} here, so it is left out."


def _choose_openers(conditions: Conditions) -> tuple[str, ...]:
    usual = (usual_opener(conditions),)
    hint = spelt_out(conditions.words, usual)
    text = typed("opener", partial(st.text_input, "Opener, or a pair", placeholder=hint))
    try:
        return checked_openers(conditions.words, text) or usual
    except InputError as error:
        _note_problem(f"{error} The solvers open with {hint} instead.")
        return usual


def _files(conditions: Conditions) -> dict[str, Simulation]:
    return {_spelling(name): run for name, run in visitor_solvers(conditions).items()}


def _spelling(file_name: str) -> str:
    return _FILE + file_name.replace(",", " ")


def _name(solver: str) -> str:
    return NAMES.get(solver) or solver.removeprefix(_FILE)
