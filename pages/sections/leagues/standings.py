"""The standings of a league or of the leaderboard: this week, this month and all time."""

from functools import partial
from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from pages.sections.leagues.charts import show_figure, strengths
from pages.sections.leagues.records import show_records
from pages.sections.leagues.styles import lead
from pages.shared.address import chosen
from wordle_core.analysis.standings import Period, standings
from wordle_core.i18n import _
from wordle_core.leagues.scoreboard import Scoreboard

_MORE = "more"
_PLAYERS_CHARTED = 25


def _period_names() -> dict[str, str]:
    return {
        Period.WEEK: _("This week"),
        Period.MONTH: _("This month"),
        Period.ALL_TIME: _("All time"),
    }


def standings_of(scores: pd.DataFrame, period: Period, today: int) -> pd.DataFrame | None:
    """Rank the period that holds puzzle `today`. If nobody has played in it, give None."""
    of_period = scores[scores["puzzle"] >= period.first_puzzle(today)]
    return None if of_period.empty else standings(of_period, period)


def show_standings(board: Scoreboard, scores: pd.DataFrame, today: int) -> None:
    """Draw the choice of period, and its table. It opens on the shortest that has a result."""
    if scores.empty:
        return
    latest = scores["puzzle"].max()
    default: str = next(period for period in Period if latest >= period.first_puzzle(today))
    names = _period_names() | {_MORE: _("More")}
    widget = partial(
        st.segmented_control,
        _("Standings"),
        list(names),
        format_func=names.__getitem__,
        required=True,
        label_visibility="collapsed",
        width="stretch",
    )
    with st.container(key="league-periods"):
        view = chosen("view", {name: str(name) for name in names}, default, widget)
    if view == _MORE:
        show_records(board, scores, today)
    elif (table := standings_of(scores, Period(view), today)) is None:
        lead(_("No results yet."))
    else:
        lead(_headline(table))
        _show_table(table, board)


def _headline(table: pd.DataFrame) -> str:
    ranked = table.dropna(subset="rank")
    first = ranked.iloc[0]
    tied = int(ranked["rank"].eq(1).sum())
    if len(table) == 1:
        return _(
            "{name} averages {mean:.2f} guesses a game.", name=first["player"], mean=first["mean"]
        )
    fields = {"name": first["player"], "mean": first["adjusted"], "count": tied}
    if tied > 1:
        return _(
            "{count} people share the lead, with an adjusted {mean:.2f} guesses a game.", **fields
        )
    if len(ranked) == 1:
        return _("{name} leads with an adjusted {mean:.2f} guesses a game.", **fields)
    second = ranked.iloc[1]
    return _(
        "{name} leads with an adjusted {mean:.2f} guesses a game, ahead of {rival} on "
        "{rivals_mean:.2f}.",
        **fields,
        rival=second["player"],
        rivals_mean=second["adjusted"],
    )


def _show_table(table: pd.DataFrame, board: Scoreboard) -> None:
    rank = escape(_("Rank"))
    name = escape(_("Name"))
    headings = f'<th scope="col" aria-label="{rank}">#</th>'
    headings += f'<th scope="col" class="wl-name">{name}</th>'
    for heading in (_("Adjusted"), _("Average"), _("Games")):
        headings += f'<th scope="col">{escape(heading)}</th>'
    rows = "".join(_row_html(row, board.viewer) for _place, row in table.iterrows())
    st.html(
        f'<table class="wl-table"><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>'
    )
    note = _(
        "Guesses a game: fewer is better, and a loss counts {loss}. Ranks go by the adjusted "
        "average, which allows for missed days and for short records.",
        loss=board.loss,
    )
    if table["rank"].isna().any():
        note += " " + _("A dash means too few games for a rank.")
    st.caption(note)
    details = st.expander(_("How sure is this order?"), key="intervals", on_change="rerun")
    if details.open:
        with details:
            _show_intervals(table)


def _row_html(row: "pd.Series[Any]", viewer: str | None) -> str:
    rank = "–" if pd.isna(row["rank"]) else row["rank"]
    kind = ' class="wl-you"' if row["player"] == viewer else ""
    return (
        f'<tr{kind}><td>{rank}</td><th scope="row" class="wl-name">{escape(row["player"])}</th>'
        f'<td class="wl-main">{row["adjusted"]:.2f}</td><td>{row["mean"]:.2f}</td>'
        f"<td>{row['games']:,}</td></tr>"
    )


def _show_intervals(table: pd.DataFrame) -> None:
    st.markdown(
        _(
            "Each line shows where that person's true average lies, 19 times in 20. "
            "Where two lines overlap a lot, their order could be luck."
        )
    )
    title = _("Each person's adjusted and plain average")
    show_figure(strengths(table.head(_PLAYERS_CHARTED)), title)
    st.caption(
        _(
            "The adjusted average estimates what a person would score if they played every "
            "puzzle, so skipping hard days gains nothing. It also adds one ordinary game to "
            "each record, so that one lucky day makes no champion."
        )
    )
