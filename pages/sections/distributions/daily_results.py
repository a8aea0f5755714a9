"""Explore statistics > Over time: a visitor's own table of real players' daily results."""

from dataclasses import dataclass, replace

import pandas as pd
import streamlit as st

from pages.sections.distributions import daily_charts as charts
from pages.sections.distributions.daily_upload import ask_for_results, brought_results, describe
from pages.sections.distributions.people import people_caption, predictions_for
from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.caption import Caption
from pages.shared.charts.display import finding, section
from pages.shared.text import counted, long_date
from wordle_core.analysis import daily_results
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import OFFICIAL_LISTS

_DAYS_CHARTED = 10
_FEWEST_DAYS_FOR_A_TREND = 20
_MODES = {"all": "all modes together", "normal": "normal mode", "hard": "hard mode"}


@dataclass(frozen=True)
class BroughtDays:
    """The rows of the visitor's table in one mode."""

    days: pd.DataFrame
    conditions: Conditions  # under which the model's players are compared with them
    source: str  # a sentence for captions


def brought_days(conditions: Conditions) -> BroughtDays | None:
    """Return the visitor's days in the mode nearest to the page's, if they brought a table."""
    brought = brought_results()
    if not brought:
        return None
    days = daily_results.daily_table(brought.results, conditions.words)
    mode = daily_results.closest_mode(days, conditions.difficulty)
    if mode != "all":
        conditions = replace(conditions, difficulty=Difficulty(mode))
    source = f"Results from {brought.name}, for {_MODES[mode]}. A loss counts as 7 guesses."
    return BroughtDays(days[days["mode"] == mode], conditions, source)


def show_real_results(conditions: Conditions) -> None:
    """Chart the visitor's table if there is one, and offer to read another."""
    words = conditions.words
    table = brought_results()
    brought = brought_days(conditions)
    if table is None or brought is None:
        uses = (
            "Bring a table of how people did each day, to see its hardest days and whether its "
            "players have got better."
        )
        section("Add real players' results", uses)
    else:
        describe(table, daily_results.daily_table(table.results, words), words)
        has_dates = any("date" in entry.cells for entry in table.results.entries)
        if not has_dates and words.name not in OFFICIAL_LISTS:
            st.info("The table has no dates, so its puzzle numbers are dated as the NYT's are.")
        _show_findings(brought)
    ask_for_results()


def _show_findings(brought: BroughtDays) -> None:
    days = brought.days
    valid_words = days.loc[days["valid"], "word"].tolist()
    predictions = predictions_for(brought.conditions, valid_words, "real-results")
    compared = daily_results.against_predictions(days, predictions)
    if len(compared) < _FEWEST_DAYS_FOR_A_TREND:
        _show_trend(brought)
    else:
        _show_words_or_players(brought, compared.sort_values("date"))
    _show_hardest(brought)
    if not valid_words:
        st.info(
            "To be compared with the model, the table needs a Word column with words of the "
            "chosen list."
        )
    elif len(compared):
        _show_against_predictions(brought, compared)


def _show_trend(brought: BroughtDays) -> None:
    days = brought.days
    mean = f"{days['mean'].mean():.2f}"
    finding(
        f"Real players took {mean} guesses a game on average",
        "To tell harder words from better players, the table needs at least "
        f"{_FEWEST_DAYS_FOR_A_TREND} days with their words.",
        charts.over_time(days, {"mean": f"Real players: {mean} overall"}, "Guesses"),
        _exported(brought, days, ["mean"]),
        name="daily-results",
        caption=Caption(brought.source),
    )


def _show_words_or_players(brought: BroughtDays, days: pd.DataFrame) -> None:
    """Split the change between the table's halves into what the words explain, and the rest."""
    early = days[: len(days) // 2]
    late = days[len(days) // 2 :]
    by_words = daily_results.change(early["predicted"], late["predicted"])
    by_players = daily_results.change(early["miss"], late["miss"])
    skill = "better" if by_players.size < 0 else "worse"
    difficulty = "harder" if by_words.size > 0 else "easier"
    lines = {
        "mean": f"Real players ({by_players.size:+z.2f} beyond the words)",
        "predicted": f"Predicted from the words ({by_words.size:+z.2f})",
    }
    method = (
        "The words' part is the change that the model predicts from each day's word. The players' "
        f"part is the rest, and is {by_players.verdict}."
    )
    halves = f"The last {len(late)} days are compared with the first {len(early)}."
    finding(
        f"Players got an estimated {abs(by_players.size):.2f} guesses {skill}, and the words "
        f"{abs(by_words.size):.2f} guesses {difficulty}",
        f"{halves} The players' change is {by_players.verdict}. The later players may not be the "
        "same people.",
        charts.over_time(days, lines, "Guesses"),
        _exported(brought, days, ["mean", "predicted"]),
        name="words-or-players",
        caption=people_caption(brought.conditions, brought.source, f"{halves} {method}"),
    )


def _show_hardest(brought: BroughtDays) -> None:
    ranked = brought.days.sort_values("mean", ascending=False, kind="stable")
    top = ranked.head(_DAYS_CHARTED)
    hardest = ranked.iloc[0]
    if _has_nyt_numbers(brought):
        day_names = "#" + top["puzzle"].astype(str)
    else:
        day_names = top["date"].dt.strftime("%Y-%m-%d")
    names = (top["word"].str.upper() + " " + day_names).str.strip()
    notes = top["p7"].map("{:.1%} failed".format)
    finding(
        f"{names.iloc[0]} was the hardest day, at {hardest['mean']:.2f} guesses",
        f"On {long_date(hardest['date'])}, {hardest['p7']:.1%} of players failed. An average day "
        f"took {ranked['mean'].mean():.2f} guesses.",
        ranked_bars(top["mean"].set_axis(names), "Guesses a game", ".2f", notes),
        _exported(brought, ranked.rename(columns={"p7": "failed"}), ["mean", "failed"]),
        name="hardest-days",
        caption=Caption(brought.source),
    )


def _show_against_predictions(brought: BroughtDays, compared: pd.DataFrame) -> None:
    error = f"{compared['miss'].abs().mean():.2f}"
    span = counted(len(compared), "day")
    bias = compared["miss"].mean()
    way = "more" if bias > 0 else "fewer"
    detail = f"Overall these players took **{abs(bias):.2f}** guesses {way} than it predicts."
    correlation = daily_results.correlation(compared)
    if correlation is not None:
        detail += f" The correlation is **{correlation:z.2f}**, where 1 is a perfect match."
    finding(
        f"Over {span}, the model's estimate is out by {error} guesses on average",
        detail,
        charts.against_predictions(compared, f"{span}, {error} from the line"),
        _exported(brought, compared, ["mean", "predicted", "miss"]),
        name="observed-against-predicted",
        caption=people_caption(brought.conditions, brought.source),
    )


def _has_nyt_numbers(brought: BroughtDays) -> bool:
    """Whether the days are the NYT's puzzles. Another game numbers its days in its own way."""
    return brought.conditions.words.name in OFFICIAL_LISTS


def _exported(brought: BroughtDays, days: pd.DataFrame, figures: list[str]) -> pd.DataFrame:
    """Keep each day's name and these figures, without the time, which would read as midnight."""
    naming = ["word", "date", "puzzle"] if _has_nyt_numbers(brought) else ["word", "date"]
    return days.assign(date=days["date"].dt.date)[[*naming, *figures]]
