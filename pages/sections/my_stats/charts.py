"""Charts of one player's games."""

from datetime import date, timedelta

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, RED, VIOLET, figure
from wordle_core.i18n import _


def rolling_mean(games: pd.DataFrame, window: int) -> go.Figure:
    hover = "%{x:,}. %{text}: %{y:.2f}<extra></extra>"
    mode = "lines+markers" if len(games) < 40 else "lines"
    line = go.Scatter(x=games["game"], y=games["mean"], text=games["answer"], hovertemplate=hover)
    chart = figure(
        [line],
        _("Game"),
        _("Mean of the last {window}", window=window),
        300,
        xaxis=_whole_numbers(games),
    )
    return chart.update_traces(mode=mode, line_color=BLUE)


def calendar(days: pd.DataFrame, last: date, weeks: int) -> go.Figure:
    first = last - timedelta(days=last.weekday() + 7 * (weeks - 1))
    frame = days.set_index("day").reindex(pd.date_range(first, last))
    dates = pd.DatetimeIndex(frame.index)
    where = {
        "x": (dates - pd.to_timedelta(dates.weekday, "D")).date,
        "y": [_("Mon Tue Wed Thu Fri Sat Sun").split()[day] for day in dates.weekday],
        "text": dates.strftime("%Y-%m-%d"),
        "xgap": 3,
        "ygap": 3,
        "hoverongaps": False,
    }
    faint = [[0, "rgba(138,148,160,0.15)"], [1, "rgba(138,148,160,0.15)"]]
    empty = go.Heatmap(
        **where, z=[0] * len(frame), colorscale=faint, showscale=False, hoverinfo="skip"
    )
    played = go.Heatmap(
        **where,
        z=frame["mean"],
        zmin=2,
        zmax=7,
        colorscale=[[0, "#a5b8fc"], [0.5, BLUE], [0.8, VIOLET], [1, RED]],
        colorbar={"title": _("Guesses"), "thickness": 8, "outlinewidth": 0, "dtick": 1},
        hovertemplate="%{text}: %{z:.1f}<extra></extra>",
    )
    days_axis = {"autorange": "reversed", "showgrid": False, "dtick": 1}
    return figure([empty, played], _("Week"), height=250, yaxis=days_axis, xaxis_tickformat="%Y-%m")


def cost_and_luck(games: pd.DataFrame) -> go.Figure:
    hover = "%{text}: %{y:+.2f}"
    shared = {"x": games["game"], "text": games["answer"], "hovertemplate": hover}
    traces = [
        go.Bar(**shared, y=games["cost"], name=_("Cost"), marker_color=RED),
        go.Scatter(**shared, y=games["luck"], name=_("Luck"), mode="markers", marker_color=BLUE),
    ]
    return figure(traces, _("Game, oldest first"), _("Guesses"), xaxis=_whole_numbers(games))


def _whole_numbers(games: pd.DataFrame) -> dict[str, int]:
    return {"dtick": 1} if len(games) < 12 else {}
