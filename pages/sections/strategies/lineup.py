"""The strategies in the comparison: ours, those that the visitor added, and their own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import pandas as pd
import streamlit as st

from pages.sections.strategies.goals import GOALS, Goal
from pages.shared.address import chosen
from pages.shared.charts import results
from pages.shared.charts.caption import Caption
from pages.shared.text import counted, spelt_out
from wordle_core.analysis import comparison
from wordle_core.results.shipped import every_strategy, usual_opener
from wordle_core.results.simulations import Simulation, with_proven_opener
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.catalogue import BLENDED, LOADED, NAMES, STRATEGIES, Setup

PICKER_WIDTH = 330  # pixels: the longest name fits, and two pickers stack on a phone
_HOW_EACH_PLAYS = {
    **STRATEGIES,
    LOADED: "Is the solver in your file.",
    BLENDED: "Plays the guess that scores best on the qualities that you weighed.",
}


@dataclass(frozen=True)
class Lineup:
    """The strategies that have finished playing, all under the same conditions."""

    conditions: Conditions
    runs: dict[str, Simulation]  # by the name that readers see
    names: dict[str, str]  # by the spelling in the address, such as "entropy"
    complete: bool  # whether no strategy is still playing

    @property
    def goal(self) -> Goal:
        return GOALS[self.conditions.aim]

    @cached_property
    def taken(self) -> pd.DataFrame:
        """The number of guesses, with a row for each answer and a column for each strategy."""
        return comparison.guesses_by_answer({name: run.turns for name, run in self.runs.items()})

    @property
    def yours(self) -> list[str]:
        """The names of the visitor's loaded solvers, the newest first."""
        return [name for name, run in self.runs.items() if run.setup.strategy == LOADED]

    @property
    def perfect(self) -> str | None:
        """The name of perfect play from the usual opener, once it has played."""
        return self.names.get("optimal")

    @property
    def subject(self) -> str | None:
        """The strategy that a tab examines until the visitor picks another."""
        return self.yours[0] if self.yours else self.names.get("entropy")

    def caption(self, names: Iterable[str], method: str = "", *, counted_as: str = "") -> Caption:
        """Write the caption of a chart of these strategies, from their results."""
        runs = [self.runs[name] for name in names]
        answers = counted(len(self.taken), "answer")
        blends = [_blend_note(run.setup) for run in runs]
        return Caption(
            counted_as or f"Each strategy plays all {answers}.",
            results.played_under(runs),
            " ".join(filter(None, [method, *blends])),
        )

    def how_it_plays(self, name: str) -> str:
        """Say in a sentence how a strategy chooses its guesses."""
        how = _HOW_EACH_PLAYS[self.runs[name].setup.strategy]
        return f"{in_quotes(name)} {how[0].lower()}{how[1:]}"

    def choose(self, label: str, key: str, usual: str | None) -> str:
        """Draw a picker of the strategies. It starts on the `usual` one, if that has played."""
        spellings = {name: spelling for spelling, name in self.names.items()}
        start = usual or next(iter(self.runs))
        widget = partial(
            st.selectbox, label, list(self.runs), label_visibility="collapsed", width=PICKER_WIDTH
        )
        return chosen(key, spellings, start, widget)


def line_up(
    conditions: Conditions, more: Sequence[Setup], solvers: dict[str, Simulation]
) -> Lineup:
    """Gather our strategies, `more` setups and loaded `solvers`. One job plays the next missing."""
    setups = {setup.strategy: setup for setup in usual_setups(conditions)}
    for setup in more:
        if setup not in setups.values():
            setups[spelling_of(setup)] = setup
    ready = results.simulations_in_turn(list(setups.values()), "lineup")

    runs, names = {}, {}
    for spelling, setup in setups.items():
        if setup in ready and (name := name_of(setup)) not in runs:
            runs[name] = ready[setup]
            names[spelling] = name
    for file_name, run in solvers.items():
        name = f"{file_name} (yours)" if file_name in runs else file_name
        runs[name] = run
        names[f"{LOADED} · {file_name}"] = name
    return Lineup(conditions, runs, names, complete=len(ready) == len(setups))


def opener_for(conditions: Conditions) -> str:
    """Return the first guess of every strategy that was not given one of its own."""
    return results.cached(("usual opener", conditions), partial(usual_opener, conditions))


def usual_setups(conditions: Conditions) -> list[Setup]:
    return every_strategy(conditions, opener_for(conditions))


def spelling_of(setup: Setup) -> str:
    """Spell a strategy and its openers for the address, which names the conditions apart."""
    if setup.blend:
        return BLENDED
    return Setup(setup.strategy, Conditions(setup.conditions.words), setup.openers).label


def name_of(setup: Setup) -> str:
    """Name a strategy, with its opener only where a reader needs that to tell what it is.

    Perfect play goes without one only if no other opener could do better.
    """
    name = NAMES[setup.strategy]
    opening = spelt_out(setup.conditions.words, setup.openers)
    if setup.strategy == "optimal":
        is_best = not opening or setup.openers == _proven_opening(setup.conditions)
        return name if is_best else f"{name} after {opening}"
    if setup.openers == (opener_for(setup.conditions),):
        return name
    return f"{name} after {opening}" if opening else f"{name}, own opener"


def in_quotes(name: str) -> str:
    """Mark a strategy's name as a name, for use in a sentence."""
    return f"“{name}”"


def _proven_opening(conditions: Conditions) -> tuple[str, ...]:
    """Return the opener that is proven to be the best under these conditions, if one is."""
    unopened = Setup("optimal", conditions)
    return results.cached(("proven", conditions), lambda: with_proven_opener(unopened).openers)


def _blend_note(setup: Setup) -> str:
    if setup.blend is None:
        return ""
    weights = setup.blend._asdict().items()
    listed = ", ".join(f"{quality.replace('_', ' ')} {weight}" for quality, weight in weights)
    return f"Your blend weighs {listed}."
