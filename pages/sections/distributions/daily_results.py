"""Distributions > Real results: the hardest days, and observed against predicted."""

from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.distributions import daily_charts as charts
from pages.sections.distributions.daily_upload import ask_for_results, brought_results, describe
from pages.shared import estimates
from pages.shared.background import in_background
from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.display import finding, section
from pages.shared.text import counted
from wordle_core.analysis import daily_results
from wordle_core.human_model.predictions import is_calibrated, predict
from wordle_core.results.openers import mode_name
from wordle_core.rules.words import HELPER_LIST, WordList, load_list

MOST_WORDS_SIMULATED = 20  # each may take a second, and a job has thirty
_DAYS_CHARTED = 10


def brought_days(words: WordList, hard: bool) -> tuple[pd.DataFrame, str] | None:
    """Return the visitor's days in the mode nearest to the page's, and a note of their source."""
    if not (brought := brought_results()):
        return None
    days = daily_results.daily_table(brought.results, words)
    mode = daily_results.closest_mode(days, hard=hard)
    source = f"Results from {brought.name} (mode: {mode}); a loss counts 7."
    return days[days["mode"] == mode], source


def show_real_results(words: WordList, hard: bool) -> None:
    if (brought := brought_results()) and (chosen := brought_days(words, hard)):
        (days, source), mode = chosen, chosen[0]["mode"].iloc[0]
        describe(brought, daily_results.daily_table(brought.results, words), words)
        _show_hardest(days, source)
        _show_against_predictions(days, words, hard if mode == "all" else mode == "hard", source)
    else:
        uses = "See its hardest days, test the model on it, and follow its players in Over time."
        section("Bring a table of real results", uses)
    ask_for_results()


def _show_hardest(days: pd.DataFrame, source: str) -> None:
    ranked = days.sort_values("mean", ascending=False, kind="stable")
    top, first = ranked.head(_DAYS_CHARTED), ranked.iloc[0]
    names = top["word"].str.upper() + " #" + top["puzzle"].astype(str)
    notes = top["p7"].map("{:.1%} failed".format)
    figure = ranked_bars(top["mean"].set_axis(names), "Mean guesses", ".2f", notes)
    headline = f"{names.iloc[0].strip()} was the hardest day, at {first['mean']:.2f} guesses"
    detail = f"On {first['date']:%Y-%m-%d}, {first['p7']:.1%} failed."
    data = _dated(ranked)[["word", "date", "puzzle", "mean", "p7"]].rename(columns={"p7": "failed"})
    finding(headline, detail, figure, data, "hardest-days", source)


def _show_against_predictions(days: pd.DataFrame, words: WordList, hard: bool, source: str) -> None:
    if not days["valid"].any():
        st.info("To be compared, the table needs a Word column with words of the chosen list.")
        return
    compared = daily_results.against_predictions(days, _predictions(days, words, hard))
    if compared.empty:
        return
    r, miss = daily_results.correlation(compared), compared["miss"]
    error, span = f"{miss.abs().mean():.2f}", counted(len(compared), "day")
    finding(
        f"Over {span}, the model's estimate is out by {error} guesses on average",
        f"These players took **{miss.mean():+.2f}** guesses against it."
        + ("" if r is None else f" The correlation (r) is **{r:.2f}**."),
        charts.against_predictions(compared, f"{span}, {error} from the line"),
        _dated(compared)[["word", "date", "mean", "predicted", "miss"]],
        "observed-against-predicted",
        f"{source} Against the player model, in {mode_name(hard)} mode.",
    )
    estimates.show_label(words, hard)


def _predictions(days: pd.DataFrame, words: WordList, hard: bool) -> pd.DataFrame:
    """Return the stored predictions at once, and those of the latest other words once made."""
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
    work = partial(predict, words, asked, hard=hard)
    key, label = ("predict", words, asked, hard), "Simulating players on more words"
    more = in_background("real-results", key, lambda stop: work(stop=stop), label, words.length)
    return known if more is None else pd.concat([known, more])


def _dated(frame: pd.DataFrame) -> pd.DataFrame:
    """Drop the time of day, which tables would show as midnight."""
    return frame.assign(date=frame["date"].dt.date)
