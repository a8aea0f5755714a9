"""Strategies > Trade-offs: what hard mode costs, and what the lowest mean gives up."""

from dataclasses import replace

import pandas as pd
import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.lineup import Lineup
from pages.sections.strategies.ranking import PEOPLE, people_measures
from pages.sections.strategies.scope import GOALS, NAMES, Scope
from pages.shared import estimates
from pages.shared.charts import results
from pages.shared.charts.display import finding
from wordle_core.analysis import comparison
from wordle_core.analysis.turns import guesses_taken
from wordle_core.results.shipped import every_strategy
from wordle_core.results.simulations import Simulation
from wordle_core.solver.catalogue import LOADED, Setup

_PERFECT = {"fewest": "Perfect: fewest", "three": "Perfect: in three", "five": "Perfect: never six"}
# The figures are from the days that the model was fitted to: see docs/people.md.
_CAUTION = (
    "Real players take 4.03 guesses in hard mode and<br>"
    "4.21 in normal. But they choose it themselves,<br>so that gap is not the mode's effect."
)


def show_tradeoffs(lineup: Lineup) -> None:
    scope, above, below = lineup.scope, st.container(), st.container()
    with below if lineup.yours else above:
        complete = lineup.complete and _show_hard_mode_cost(scope)  # one job at a time
    runs = {name: run for name, run in lineup.runs.items() if name != scope.usual_name("optimal")}
    with above if lineup.yours else below:
        perfect = _perfect_for_each_aim(scope) if complete else {}
        if runs := runs | perfect:
            _show_quick_wins(runs, f"{lineup.method()} Stars are perfect play for one aim.")
        for name, run in perfect.items():
            results.show_caveats(scope.words, run, name)


def _show_hard_mode_cost(scope: Scope) -> bool:
    """Draw the finding once every strategy has played both modes, and say whether they have."""
    goal, modes = scope.goal, {"normal": False, "hard": True}
    setups = {
        (usual.strategy, mode): replace(scope, hard=hard).applied(usual)
        for mode, hard in modes.items()
        for usual in every_strategy(scope.opener, hard=hard)
    }
    ready = results.simulations_in_turn(scope.words, list(setups.values()), "modes")
    if len(ready) < len(setups):
        return False
    rows: dict[str, dict[str, float]] = {}
    for (strategy, mode), setup in reversed(setups.items()):
        figures = comparison.measures(guesses_taken(ready[setup].turns))
        rows.setdefault(NAMES[strategy], {})[mode] = figures[goal.measure]
    perfect = rows[NAMES["optimal"]]
    cost = perfect["hard"] - perfect["normal"]
    headline = f"Hard mode costs perfect play {goal.amount(cost) if cost else 'nothing'}"
    detail, caution = "A rule of thumb that only plays words that fit loses nothing.", ""
    method = scope.method(both_modes=True)
    people = {mode: estimates.stored(scope.words, hard) for mode, hard in modes.items()}
    known = {mode: frame for mode, frame in people.items() if frame is not None}
    if len(known) == len(modes):
        rows[PEOPLE] = {mode: people_measures(one)[goal.measure] for mode, one in known.items()}
        detail = "People's gap is **not its effect**: those who choose it are other players."
        caution, method = _CAUTION, f"{method} People are a model."
    costs = pd.DataFrame.from_dict(rows, orient="index").rename_axis("strategy").reset_index()
    costs["cost"] = costs["hard"] - costs["normal"]
    figure = charts.hard_mode_cost(costs, goal, caution)
    finding(headline, detail, figure, costs, "hard-mode-cost", method)
    return True


def _perfect_for_each_aim(scope: Scope) -> dict[str, Simulation]:
    perfect = Setup("optimal", (scope.opener,))
    setups = {_PERFECT[aim]: replace(scope, goal=GOALS[aim]).applied(perfect) for aim in GOALS}
    ready = results.simulations_in_turn(scope.words, list(setups.values()), "aims")
    return {name: ready[setup] for name, setup in setups.items() if setup in ready}


def _show_quick_wins(runs: dict[str, Simulation], method: str) -> None:
    turns = {name: run.turns for name, run in runs.items()}
    frame = comparison.summary(comparison.guesses_by_answer(turns))
    frame["kind"] = [run.setup.strategy for run in runs.values()]
    fewest, quickest = (GOALS[aim].best_first(frame).iloc[0] for aim in ("fewest", "three"))
    headline = "The lowest mean also wins most often in three"
    detail = f"The best here wins **{quickest['in_three']:.1%}** in three."
    if gained := quickest["in_three"] - fewest["in_three"]:
        headline = "Playing to win in three costs guesses overall"
        cost = GOALS["fewest"].amount(quickest["mean"] - fewest["mean"])
        detail += f" Against the lowest mean, it gains {GOALS['three'].amount(gained)} for {cost}."
    for share in frame.loc[frame["kind"] == LOADED, "in_three"]:
        headline = f"Your solver wins {share:.1%} of games in three"
    finding(headline, detail, charts.trade_off(frame), frame, "mean-and-three", method)
