"""Strategies > Ranking: every strategy on one axis, between the optimum and people."""

import pandas as pd
import streamlit as st

from pages.sections.strategies.lineup import MEANINGS, Lineup, offer_more
from pages.sections.strategies.scope import NAMES
from pages.shared import estimates
from pages.shared.charts import results
from pages.shared.charts.basic import score_shares
from pages.shared.charts.display import Column, finding, section, table
from pages.shared.text import plain, spelt_out
from wordle_core.analysis import comparison
from wordle_core.analysis.history import score_counts
from wordle_core.analysis.turns import guesses_taken
from wordle_core.frontends.charts import ranking
from wordle_core.human_model.predictions import SHARES, is_calibrated
from wordle_core.results.shipped import SWEPT
from wordle_core.solver.aims import PLAIN

PEOPLE = "People (estimate)"


def show_ranking(lineup: Lineup) -> None:
    scope, goal = lineup.scope, lineup.scope.goal
    picture, progress = st.container(), st.container()
    with progress:  # one job at a time
        ask = estimates.every_answer if lineup.complete else estimates.stored
        people = ask(scope.words, scope.hard)
    ranked = standings(lineup, people)
    solvers = ranked[ranked["kind"] != "people"]
    leader, last = solvers.iloc[0], solvers.iloc[-1]
    who, best = leader["strategy"], leader[goal.measure]
    baseline = _baseline(lineup, scope.hard)
    # Only a sweep proves that no other opener does better.
    swept = (scope.words.name, scope.hard) in SWEPT and goal.aim == PLAIN and not scope.everyday
    if swept and baseline and not goal.beats(best, baseline[1]):
        who, best = NAMES["optimal"], baseline[1]
    headline = f"{who} {goal.says(best)}"
    if lineup.yours:
        mine = ranked.set_index("strategy")[goal.measure][lineup.yours]
        headline = f"Your solver {goal.says(mine)}; the best here, {goal.rough(best)}"
    for value in ranked.loc[ranked["kind"] == "people", goal.measure]:
        headline += f"; people, an estimated {goal.rough(value)}"
    detail = (
        f"The strategies open with {spelt_out(scope.words, [scope.opener])}. The weakest, "
        f"**{plain(last['strategy'])}**, {goal.says(last[goal.measure])}."
    )
    with picture:
        draw_ranking(lineup, ranked, headline, detail)
    for run in lineup.runs.values():
        results.show_caveats(scope.words, run, scope.name(run.setup))
    offer_more(scope)
    _show_distribution(lineup, list(solvers["strategy"]))
    _show_table(lineup, solvers)


def standings(lineup: Lineup, people: pd.DataFrame | None) -> pd.DataFrame:
    """Rank the strategies, best first. `kind` is a technical name, or else "people"."""
    kinds = [run.setup.strategy for run in lineup.runs.values()]
    frame = comparison.summary(lineup.taken).assign(kind=kinds)
    if people is not None:
        row = {"strategy": PEOPLE, "kind": "people", **people_measures(people)}
        frame = pd.concat([frame, pd.DataFrame([row])], ignore_index=True)
    return lineup.scope.goal.best_first(frame)


def people_measures(people: pd.DataFrame) -> dict[str, float]:
    return comparison.measures(range(1, len(SHARES) + 1), people[SHARES].mean())


def draw_ranking(lineup: Lineup, ranked: pd.DataFrame, headline: str, detail: str) -> None:
    scope, goal, method = lineup.scope, lineup.scope.goal, lineup.method()
    if "people" in set(ranked["kind"]):
        fitted = "fitted to real games" if is_calibrated(scope.words) else "uncalibrated here"
        method += f" People are a model, {fitted}; a loss counts 7."
    baseline = _baseline(lineup, scope.hard)
    figure = ranking(ranked, baseline, goal.measure, goal.axis, goal.number)
    if baseline:
        line = {"strategy": baseline[0], "kind": "baseline", goal.measure: baseline[1]}
        ranked = pd.concat([ranked, pd.DataFrame([line])], ignore_index=True)
    finding(headline, detail, figure, ranked, "strategy-ranking", method)


def _baseline(lineup: Lineup, hard: bool) -> tuple[str, float] | None:
    """Return the name and the value of the best known play in a mode."""
    if (best := lineup.baselines.get(hard)) is None:
        return None
    play = NAMES["optimal"] if best.exact else "The best play found"
    name = f"{play} from {spelt_out(lineup.scope.words, best.setup.openers)}"
    value = comparison.measures(guesses_taken(best.turns))[lineup.scope.goal.measure]
    return (f"{name}, hard" if hard else name), value


def _show_distribution(lineup: Lineup, order: list[str]) -> None:
    taken = lineup.taken[order]
    counts, worst = score_counts({name: taken[name] for name in order}), taken.max()
    usual = taken.mode().iloc[0].astype(int)
    headline = f"The best most often takes {usual.iloc[0]} guesses; the weakest, {usual.iloc[-1]}"
    detail = f"The longest game takes {worst.min()} guesses at best, and {worst.max()} at worst."
    finding(headline, detail, score_shares(counts), counts, "guesses", lineup.method())


def _show_table(lineup: Lineup, solvers: pd.DataFrame) -> None:
    goal = lineup.scope.goal
    baselines = {hard: _baseline(lineup, hard) or ("", None) for hard in (False, True)}
    against = [baselines[lineup.runs[name].setup.hard] for name in solvers["strategy"]]
    names, values = zip(*against, strict=True)
    gaps = solvers[goal.measure] - pd.Series(values, solvers.index, float)
    columns: dict[str, Column] = {
        "strategy": "Strategy",
        "mean": ("Mean", "%.4f"),
        "in_three": ("Won in three", "percent"),
        "over_five": ("Six or more", "percent"),
        "worst": "Worst case",
        "total": ("Total", "localized"),
        "gap": (f"Gap: {goal.axis.lower()}", "%+.4f" if goal.measure == "mean" else "percent"),
        "baseline": "Measured against",
    }
    section("The figures", "Each gap is measured against perfect play in the same mode.")
    table(solvers.assign(gap=gaps, baseline=names), columns, "strategy-summary", height="content")
    with st.expander("How each strategy chooses its guess"):
        st.markdown(MEANINGS)
