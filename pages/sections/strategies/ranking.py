"""Compare solvers > Ranking: every strategy on one axis, between perfect play and people."""

import pandas as pd
import streamlit as st

from pages.sections.strategies.lineup import Lineup, in_quotes
from pages.shared import estimates
from pages.shared.charts import results
from pages.shared.charts.basic import score_shares
from pages.shared.charts.display import Column, finding, section, table
from pages.shared.text import counted, plain
from wordle_core.analysis import comparison
from wordle_core.analysis.history import score_counts
from wordle_core.frontends.charts import ranking
from wordle_core.human_model.predictions import SHARES, is_calibrated
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.solver.catalogue import NAMES, STRATEGIES

PEOPLE = "People (simulated)"


def show_ranking(lineup: Lineup) -> None:
    """Draw the ranking, and say what a reader must know about any of its results."""
    picture = st.container()
    progress = st.container()
    with progress:  # one job at a time, so people are simulated after the strategies
        ask = estimates.every_answer if lineup.complete else estimates.stored
        people = ask(lineup.conditions)
    ranked = standings(lineup, people)
    with picture:
        draw_ranking(lineup, ranked, _headline(lineup, ranked), _detail(lineup, ranked))
    results.show_caveats_once(lineup.runs)


def show_details(lineup: Lineup) -> None:
    """Explain each strategy, and give all its figures."""
    ranked = standings(lineup, people=None)
    _show_meanings(ranked)
    _show_distribution(lineup, list(ranked["strategy"]))
    _show_table(lineup, ranked)


def standings(lineup: Lineup, people: pd.DataFrame | None) -> pd.DataFrame:
    """Rank the strategies, best first. `kind` is a technical name, or else "people"."""
    kinds = [run.setup.strategy for run in lineup.runs.values()]
    frame = comparison.summary(lineup.taken).assign(kind=kinds)
    if people is not None:
        row = {"strategy": PEOPLE, "kind": "people", **people_measures(people)}
        frame = pd.concat([frame, pd.DataFrame([row])], ignore_index=True)
    return lineup.goal.best_first(frame)


def people_measures(people: pd.DataFrame) -> dict[str, float]:
    """Measure the player model's predictions for every answer, as a strategy's games are."""
    return comparison.measures(range(1, len(SHARES) + 1), people[SHARES].mean())


def draw_ranking(lineup: Lineup, ranked: pd.DataFrame, headline: str, detail: str) -> None:
    method = (
        "Every answer counts the same. A strategy that has not won in six guesses plays on, and "
        "all its guesses count. Perfect play is proven by a search of every other choice."
    )
    if "people" in set(ranked["kind"]):
        method += f" {_about_people(lineup)}"
    meanings = {name: lineup.how_it_plays(name) for name in lineup.runs}
    meanings[PEOPLE] = "A model of how people play, which chooses its own first guesses."
    goal = lineup.goal
    figure = ranking(
        ranked, measure=goal.measure, axis=goal.axis, number=goal.number, notes=meanings
    )
    caption = lineup.caption(lineup.runs, method)
    finding(headline, detail, figure, ranked, name="strategy-ranking", caption=caption)


def _about_people(lineup: Lineup) -> str:
    text = "People are simulated. They choose their own openers and words, and a loss counts 7."
    if is_calibrated(lineup.conditions.words):
        return f"{text} The model was fitted to real NYT games."
    return f"{text} The model was fitted to English games, and is untested on this list."


def _headline(lineup: Lineup, ranked: pd.DataFrame) -> str:
    goal = lineup.goal
    values = ranked.set_index("strategy")[goal.measure]
    leader = values.drop(PEOPLE, errors="ignore").index[0]
    if lineup.yours:
        subject = lineup.yours[0]
        rival = lineup.perfect or leader
        return (
            f"Your solver {in_quotes(subject)} {goal.says(values[subject])}, "
            f"against {goal.rough(values[rival])} for {in_quotes(rival)}"
        )
    headline = f"{in_quotes(leader)} {goal.says(values[leader])}"
    if PEOPLE in values:
        headline += f", against {goal.rough(values[PEOPLE])} for simulated people"
    return headline


def _detail(lineup: Lineup, ranked: pd.DataFrame) -> str:
    leader = ranked.loc[ranked["kind"] != "people", "strategy"].iloc[0]
    how = plain(lineup.how_it_plays(leader))
    return f"Each dot is a computer's strategy, explained below the chart. {how}"


def _show_meanings(ranked: pd.DataFrame) -> None:
    ours = [kind for kind in ranked["kind"].unique() if kind in STRATEGIES]
    lines = [f"- **{NAMES[kind]}.** {STRATEGIES[kind]}" for kind in ours]
    lead = (
        "A *colouring* is the row of green, yellow and grey tiles that a guess gets. Each one "
        "leaves its own group of words that still fit."
    )
    section("How each strategy chooses its guess", "\n".join([lead, "", *lines]))


def _show_distribution(lineup: Lineup, order: list[str]) -> None:
    taken = lineup.taken[order]
    lost = (taken > MAX_GUESSES).sum()
    best, worst = order[0], str(lost.idxmax())
    if not lost[worst]:
        headline = "Every strategy finds every answer within six guesses"
    else:
        headline = f"{in_quotes(worst)} runs out of guesses on {counted(lost[worst], 'answer')}"
        if best != worst:
            headline += f", and {in_quotes(best)} on {lost[best] or 'none'}"
    detail = "Each bar splits a strategy's games by the number of guesses that they took."
    counts = score_counts({name: taken[name] for name in order})
    caption = lineup.caption(order)
    finding(headline, detail, score_shares(counts), counts, name="guesses", caption=caption)


def _show_table(lineup: Lineup, ranked: pd.DataFrame) -> None:
    goal = lineup.goal
    columns: dict[str, Column] = {
        "strategy": "Strategy",
        "mean": ("Guesses a game", "%.4f"),
        "in_three": ("Won within three", "percent"),
        "over_five": ("Took six or more", "percent"),
        "worst": "Longest game",
        "total": ("Total guesses", "localized"),
    }
    lead = "The total adds up the guesses of every game."
    if lineup.perfect:
        perfect = comparison.measures(lineup.taken[lineup.perfect])[goal.measure]
        ranked = ranked.assign(gap=ranked[goal.measure] - perfect)
        columns["gap"] = ("Gap", "percent" if goal.is_share else "%+.4f")
        lead += f" The gap is the difference from {in_quotes(lineup.perfect)} in "
        lead += f"{goal.axis.lower()}."
    section("The figures", plain(lead))
    conditions = results.played_under(lineup.runs.values())
    table(ranked, columns, "strategy-summary", conditions=conditions, height="content")
