"""Distributions > Over time: whether the real game's words, or its players, have changed."""

import pandas as pd
import streamlit as st

from pages.sections.distributions import daily_charts as charts
from pages.sections.distributions.daily_results import brought_days
from pages.shared import estimates
from pages.shared.charts.display import Column, finding, table
from pages.shared.charts.results import cached
from wordle_core.analysis.daily_results import against_predictions, change
from wordle_core.coach.past import shipped_answers
from wordle_core.human_model.predictions import stored_rows
from wordle_core.rules.daily import FIRST_DAY
from wordle_core.rules.words import HELPER_LIST, WordList, load_list

_ERAS = {
    "Before the NYT": "2021-06-19",
    "NYT takes over": "2022-01-31",
    "First editor": "2022-11-07",
    "First repeats": "2026-02-02",
}
_FEWEST_DAYS = 20


def show_over_time(words: WordList, hard: bool) -> None:
    english = load_list(HELPER_LIST)
    predictions = cached("people, every word", english, hard, lambda: stored_rows(english, hard))
    if brought := brought_days(words, hard):
        days, source = brought
        _show_players(against_predictions(days, predictions).sort_values("date"), source)
    _show_words(predictions, hard)
    estimates.show_label(english, hard)


def _show_words(predictions: pd.DataFrame, hard: bool) -> None:
    dates = pd.date_range(FIRST_DAY, periods=len(shipped_answers()))
    days = pd.DataFrame({"date": dates, "word": shipped_answers()})
    days = days.merge(predictions[["word", "mean"]])
    starts = pd.to_datetime(list(_ERAS.values()))
    days["era"] = [list(_ERAS)[place - 1] for place in starts.searchsorted(days["date"], "right")]
    rows = []
    for (name, era), start in zip(days.groupby("era", sort=False), starts, strict=True):
        size, noise = change(days.loc[days["date"] < start, "mean"], era["mean"])
        rows.append((name, start.date(), len(era), era["mean"].mean(), size, noise))
    eras = pd.DataFrame(rows, columns=["era", "from", "days", "mean", "change", "noise"])
    last, clear = eras.iloc[-1], eras["change"].abs() > eras["noise"]
    way = "harder" if last["change"] > 0 else "easier"
    headline = (
        f"Since repeats began, the words are an estimated {abs(last['change']):.2f} guesses {way}"
    )
    verdict = "more than noise" if clear.iloc[-1] else "within the noise"
    earlier = " or ".join(eras["era"][:-1][clear[:-1]])
    detail = f"That is **{verdict}** (±{last['noise']:.2f}). " + (
        f"So was the change at: {earlier}."
        if earlier
        else "The NYT's takeover and its first editor made no clear change."
    )
    method = (
        f"Every NYT answer to {dates[-1]:%Y-%m-%d}, for simulated players in "
        f"{'hard' if hard else 'normal'} mode; a loss counts 7. The last era is {verdict} against "
        f"all earlier days ({last['mean'] - last['change']:.2f}), the model's own error aside."
    )
    figure = charts.over_time(days, {"mean": "Mean"}, "Guesses (estimated)")
    finding(headline, detail, charts.with_eras(figure, eras), days, "answers-over-time", method)
    columns: dict[str, Column] = {
        "era": "Era",
        "mean": ("Guesses", "%.2f"),
        "change": ("Against all before", "%+.2f"),
        "noise": ("Noise", "±%.2f"),
        "from": "From",
        "days": "Days",
    }
    table(eras, columns, "eras")


def _show_players(days: pd.DataFrame, source: str) -> None:
    """Split the change between the table's halves into what the words explain, and the rest."""
    if len(days) < _FEWEST_DAYS:
        st.info(
            f"To tell words from players, your table needs {_FEWEST_DAYS} days with their words."
        )
        return
    early, late = days[: len(days) // 2], days[len(days) // 2 :]
    by_words, _ = change(early["predicted"], late["predicted"])
    by_players, noise = change(early["miss"], late["miss"])
    way = "better" if by_players < 0 else "worse"
    verdict = "more than noise" if abs(by_players) > noise else "within the noise"
    finding(
        f"Players got an estimated {abs(by_players):.2f} guesses {way}, and the words "
        f"{abs(by_words):.2f} {'harder' if by_words > 0 else 'easier'}",
        f"The players' change is **{verdict}** (±{noise:.2f}). They may be other players.",
        charts.over_time(days, {"mean": "Observed", "predicted": "From the words"}, "Guesses"),
        days[["date", "word", "mean", "predicted"]],
        "words-or-players",
        f"{source} The last {len(late)} days against the first {len(early)}. The words' part is "
        f"the player model's; the players' is the rest, and is {verdict}.",
    )
