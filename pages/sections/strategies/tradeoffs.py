"""Strategies > Best at what? The mean against quick wins, and against long games."""

from dataclasses import replace

import pandas as pd
import streamlit as st

from pages.sections.strategies import charts
from pages.sections.strategies.lineup import Lineup
from pages.sections.strategies.scope import GOALS
from pages.shared.charts import results
from pages.shared.charts.display import chart, finding
from pages.shared.text import counted, plain
from wordle_core.analysis import comparison
from wordle_core.results.simulations import Simulation
from wordle_core.solver.catalogue import Setup

_PERFECT = {"fewest": "Perfect: fewest", "three": "Perfect: in three", "five": "Perfect: never six"}


def show_tradeoffs(lineup: Lineup) -> None:
    scope = lineup.scope
    runs = {name: run for name, run in lineup.runs.items() if name != scope.usual_name("optimal")}
    runs |= _perfect_for_each_aim(lineup)
    turns = {name: run.turns for name, run in runs.items()}
    frame = comparison.summary(comparison.guesses_by_answer(turns))
    frame["kind"] = [run.setup.strategy for run in runs.values()]
    frame["five_or_more"] = (frame["over_four"] * len(scope.words.answers)).round().astype(int)
    fewest = GOALS["fewest"].best_first(frame).iloc[0]
    method = f"{scope.method} Stars are perfect play for one aim, after the opener."
    left, right = st.columns(2, gap="medium")
    with left:
        _quick_wins(frame, fewest, method)
    with right:
        _long_games(frame, fewest, method)
    for name in _PERFECT.values():
        if name in runs:
            results.show_caveats(scope.words, runs[name], name)
    shrinkage = comparison.shrinkage(turns)
    with st.expander("How fast each one narrows the field"):
        figure = charts.shrinking_candidates(shrinkage, list(frame["kind"]))
        chart(
            figure, "Words that fit after each turn", shrinkage, "words-left", method=scope.method
        )


def _perfect_for_each_aim(lineup: Lineup) -> dict[str, Simulation]:
    if not lineup.complete:  # one job at a time
        return {}
    scope, perfect = lineup.scope, Setup("optimal", (lineup.scope.opener,))
    setups = {_PERFECT[aim]: replace(scope, goal=GOALS[aim]).applied(perfect) for aim in GOALS}
    ready = results.simulations_in_turn(scope.words, list(setups.values()), "aims")
    return {name: ready[setup] for name, setup in setups.items() if setup in ready}


def _quick_wins(frame: pd.DataFrame, fewest: "pd.Series[float]", method: str) -> None:
    goal = GOALS["three"]
    quickest = goal.best_first(frame).iloc[0]
    if gained := quickest["in_three"] - fewest["in_three"]:
        headline = "Playing to win in three costs guesses overall"
        detail = (
            f"It wins **{quickest['in_three']:.1%}** in three, {goal.amount(gained)} more than the "
            f"lowest mean, for **{quickest['mean'] - fewest['mean']:.3f}** more guesses a game."
        )
    else:
        headline = "The lowest mean also wins most often in three"
        detail = f"It wins **{quickest['in_three']:.1%}** of games in three guesses or fewer."
    figure = charts.trade_off(frame, "in_three", goal.axis, ".0%")
    finding(headline, detail, figure, frame, "mean-and-three", method)


def _long_games(frame: pd.DataFrame, fewest: "pd.Series[float]", method: str) -> None:
    safest = frame.sort_values(["five_or_more", "mean"]).iloc[0]
    answers = counted(int(safest["five_or_more"]), "answer")
    if safest["five_or_more"] < fewest["five_or_more"]:
        headline = "The lowest mean does not have the fewest long games"
        detail = (
            f"**{plain(safest['strategy'])}** needs five or more guesses on **{answers}**, "
            f"and the lowest mean on **{fewest['five_or_more']:,}**."
        )
    else:
        headline = "The lowest mean also has the fewest long games"
        detail = f"It needs five or more guesses on **{answers}**."
    named = frame.assign(strategy=frame["strategy"] + " (" + frame["worst"].astype(str) + ")")
    figure = charts.trade_off(named, "five_or_more", "Answers that take five or more", ",")
    method += " In brackets: the worst case."
    finding(headline, detail, figure, frame, "mean-and-worst", method)
