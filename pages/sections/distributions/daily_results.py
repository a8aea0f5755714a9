"""Distributions > Real results: trends, the hardest days, and observed against predicted."""

import pandas as pd
import streamlit as st

from pages.sections.distributions import daily_charts as charts
from pages.sections.distributions.daily_upload import (
    ask_for_results,
    brought_results,
    describe,
    example,
)
from pages.shared import estimates
from pages.shared.background import in_background
from pages.shared.charts.display import Column, chart, metrics, section, table
from pages.shared.text import counted, plain
from wordle_core.analysis import daily_results
from wordle_core.human_model.predictions import is_calibrated, predict
from wordle_core.rules.words import HELPER_LIST, WordList, load_list

MOST_WORDS_SIMULATED = 20  # each may take a second, and a job has thirty
_DAYS_CHARTED = 10
_DAY: dict[str, Column] = {"word": "Word", "date": "Date"}


def show_real_results(words: WordList, hard: bool) -> None:
    if brought := brought_results():
        days = daily_results.daily_table(brought.results, words)
        describe(brought, days, words)
        source = f"Results from {brought.name}; a loss counts 7."
    else:
        ask_for_results()
        words, days = example(hard)
        source = "A simulated example, not real players; a loss counts 7."
    mode = daily_results.closest_mode(days, hard=hard)
    if mode != "all" or days["mode"].nunique() > 1:
        switch = " The Hard mode switch changes that." if days["mode"].nunique() > 1 else ""
        st.caption(f"These are the rows whose mode is **{mode}**.{switch}")
    days = daily_results.with_trend(days[days["mode"] == mode])
    _trends(days, source)
    _hardest(days, source)
    _against_predictions(days, words, hard if mode == "all" else mode == "hard", not brought)
    if brought:
        ask_for_results()


def _trends(days: pd.DataFrame, source: str) -> None:
    finding = (
        f"Players took **{days['mean'].mean():.2f}** guesses on average, a loss counting 7, "
        f"and **{days['p7'].mean():.1%}** failed."
    )
    if (third := len(days) // 3) >= daily_results.TREND_DAYS:
        early, late = days["mean"].head(third).mean(), days["mean"].tail(third).mean()
        finding += f" The first {third} days averaged {early:.2f}, and the last {late:.2f}."
    section("Day by day", finding)
    tidy = _dated(days).drop(columns="valid").dropna(axis="columns", how="all")
    chart(charts.trend(days), "Mean guesses on each day", tidy, "daily-results", method=source)

    counted_days = days.dropna(subset="players")
    left, right = st.columns(2, gap="medium") if len(counted_days) else (st.container(), None)
    with left:
        unit, periods = daily_results.by_period(days)
        section("Guesses needed", f"The share of players with each result, by {unit.lower()}.")
        figure = charts.outcomes(periods, unit)
        chart(figure, "Shares of each result", _dated(periods), "results-by-period", method=source)
    if right:
        with right:
            most, last = counted_days["players"].max(), counted_days["players"].iloc[-1]
            section("Players", f"**{most:,.0f}** at the peak, and **{last:,.0f}** at the end.")
            counts = tidy.filter(["date", "puzzle", "players", "hard_players"])
            chart(
                charts.turnout(days), "Players on each day", counts, "players-by-day", method=source
            )


def _hardest(days: pd.DataFrame, source: str) -> None:
    ranked = days.sort_values("mean", ascending=False, kind="stable")
    top = ranked.iloc[0]
    name = plain(top["word"].upper()) or f"Puzzle {top['puzzle']}"
    section(
        "The hardest days",
        f"**{name}** took **{top['mean']:.2f}** guesses on {top['date']:%Y-%m-%d}, "
        f"and {top['p7']:.1%} failed.",
    )
    left, right = st.columns(2, gap="medium")
    with left:
        chart(
            charts.hardest(ranked.head(_DAYS_CHARTED)),
            "Mean guesses on the hardest days",
            method=source,
        )
    with right:
        columns = {**_DAY, "mean": ("Guesses", "%.2f"), "failed": ("Failed", "%.1f%%")}
        if not any(ranked["word"]):
            del columns["word"]
        shown = _dated(ranked).assign(failed=100 * ranked["p7"])
        table(shown, columns, "hardest-days")


def _against_predictions(days: pd.DataFrame, words: WordList, hard: bool, simulated: bool) -> None:
    method = f"Against the player model, in {'hard' if hard else 'normal'} mode."
    if simulated:
        method += " The example is made from the model, so its close fit proves nothing."
    section("Observed against predicted", method)
    estimates.show_label(words, hard)
    if not days["valid"].any():
        st.info("To be compared, the table needs a Word column with words of the chosen list.")
        return
    compared = daily_results.against_predictions(days, _predictions(days, words, hard))
    if compared.empty:
        return
    fit = daily_results.agreement(compared)
    metrics(
        {
            "Correlation (r)": (
                "–" if fit.r is None else f"{fit.r:.2f}",
                "1 is perfect agreement on which days are harder. It needs three days.",
            ),
            "Mean error": (f"{fit.mean_error:.2f}", "How far a prediction is out, in guesses."),
            "Bias": (f"{fit.bias:+.2f}", "Above 0, these players took more than predicted."),
            "Days": (f"{fit.days:,}", "Those whose word has a prediction."),
        }
    )
    left, right = st.columns(2, gap="medium")
    with left:
        chart(
            charts.against_predictions(compared),
            "Observed against predicted mean guesses",
            method=method,
        )
    with right:
        columns: dict[str, Column] = {
            "word": "Word",
            "mean": ("Observed", "%.2f"),
            "predicted": ("Predicted", "%.2f"),
            "miss": ("Miss", "%+.2f"),
            "date": "Date",
        }
        table(_dated(compared), columns, "observed-against-predicted")


def _predictions(days: pd.DataFrame, words: WordList, hard: bool) -> pd.DataFrame:
    """The stored ones at once, and the latest of the other words when they have been simulated."""
    # The calibrated lists share their predictions, and this list has the most answers.
    widest = load_list(HELPER_LIST) if is_calibrated(words) else words
    stored = estimates.stored(widest, hard)
    known = pd.DataFrame({"word": [], "mean": []}) if stored is None else stored
    missing = days["word"][days["valid"] & ~days["word"].isin(known["word"])][::-1].unique()
    if not (asked := tuple(missing[:MOST_WORDS_SIMULATED])):
        return known
    if len(missing) > len(asked):
        st.caption(
            f"{len(missing):,} words have no stored prediction; the latest {len(asked)} are "
            "simulated."
        )
    more = in_background(
        "real-results",
        ("predict", words, asked, hard),
        lambda stop: predict(words, asked, hard=hard, stop=stop),
        f"Simulating players on {counted(len(asked), 'more word')}",
        words.length,
    )
    return known if more is None else pd.concat([known, more])


def _dated(frame: pd.DataFrame) -> pd.DataFrame:
    """Without a time of day, which tables would show as midnight."""
    return frame.assign(date=frame["date"].dt.date)
