"""Charts of one player's games."""

from datetime import date, timedelta

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, GREY, RED, VIOLET, figure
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
        "x": (dates - pd.to_timedelta(dates.day_of_week, "D")).date,
        "y": [_("Mon Tue Wed Thu Fri Sat Sun").split()[day] for day in dates.day_of_week],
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


def skill_and_luck(games: pd.DataFrame, window: int) -> go.Figure:
    """A faint dot for each game, and a line for the mean of the last few."""
    traces = []
    for column, name, colour in (("skill", _("Skill"), BLUE), ("luck", _("Luck"), GREY)):
        shared = {"x": games["game"], "name": name, "legendgroup": name, "marker_color": colour}
        dots = {"text": games["answer"], "hovertemplate": "%{text}: %{y}", "opacity": 0.45}
        mean = games[column].rolling(window, min_periods=1).mean()
        traces += [
            go.Scatter(**shared, **dots, y=games[column], mode="markers", showlegend=False),
            go.Scatter(**shared, y=mean, mode="lines", line_width=3, hoverinfo="skip"),
        ]
    axes = {"xaxis": _whole_numbers(games), "yaxis_range": [-3, 103]}
    return figure(traces, _("Game, oldest first"), _("Score, 0 to 99"), 280, **axes)


def _whole_numbers(games: pd.DataFrame) -> dict[str, int]:
    return {"dtick": 1} if len(games) < 12 else {}
