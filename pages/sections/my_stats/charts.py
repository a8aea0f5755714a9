"""Charts of one player's games."""

from datetime import date

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.basic import day_axis
from wordle_core.frontends.charts import BLUE, GREY, RED, VIOLET, figure
from wordle_core.i18n import _


def rolling_mean(days: pd.DataFrame) -> go.Figure:
    """Draw a line through each `day`'s `mean`."""
    line = go.Scatter(
        x=days["day"],
        y=days["mean"],
        mode="lines+markers" if len(days) < 40 else "lines",
        line_color=BLUE,
        hovertemplate="%{x|%Y-%m-%d}: %{y:.2f}<extra></extra>",
    )
    return figure([line], _("Day"), _("Guesses a game"), height=300, xaxis=day_axis(days["day"]))


def calendar(days: pd.DataFrame, today: date) -> go.Figure:
    """Colour each `day` by its `mean`, with a row for each month and the newest at the top."""
    first = days["day"].min().replace(day=1)
    last = max(days["day"].max(), pd.Timestamp(today))
    frame = days.set_index("day").reindex(pd.date_range(first, last))
    dates = pd.DatetimeIndex(frame.index)
    cells = {
        "x": dates.day,
        "y": dates.strftime("%Y-%m"),
        "text": dates.strftime("%Y-%m-%d"),
        "xgap": 1,
        "ygap": 1,
        "hoverongaps": False,
    }
    faint = [[0, "rgba(138,148,160,0.15)"], [1, "rgba(138,148,160,0.15)"]]
    every_day = go.Heatmap(
        **cells, z=[0] * len(frame), colorscale=faint, showscale=False, hoverinfo="skip"
    )
    played = go.Heatmap(
        **cells,
        z=frame["mean"],
        zmin=2,
        zmax=7,
        colorscale=[[0, "#a5b8fc"], [0.5, BLUE], [0.8, VIOLET], [1, RED]],
        colorbar={"title": _("Guesses"), "thickness": 8, "outlinewidth": 0, "dtick": 1},
        hovertemplate="%{text}: %{z:.1f}<extra></extra>",
    )
    months = dates.to_period("M").nunique()
    return figure(
        [every_day, played],
        _("Day of the month"),
        height=max(160, 100 + 12 * months),
        yaxis={"type": "category", "showgrid": False},
        xaxis_range=[0.5, 31.5],
    )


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
    axes = {"xaxis": {"dtick": 1} if len(games) < 12 else {}, "yaxis_range": [-3, 103]}
    return figure(traces, _("Game, oldest first"), _("Score, 0 to 99"), 280, **axes)
