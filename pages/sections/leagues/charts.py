"""Charts of a league's results."""

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.shared.charts.basic import day_axis
from wordle_core.frontends.charts import BLUE, GREY, PEOPLE, figure, row_figure, wrapped
from wordle_core.i18n import _


def show_figure(chart: go.Figure, description: str) -> None:
    """Draw a chart with no export menu of its own: a league has one Share for everything."""
    st.plotly_chart(chart, config={"displayModeBar": False}, alt=description)


def strengths(standings: pd.DataFrame) -> go.Figure:
    names = list(map(wrapped, standings["player"]))
    adjusted = go.Scatter(
        x=standings["adjusted"],
        name=_("Adjusted"),
        marker={"color": BLUE, "size": 11},
        error_x={"array": standings["high"] - standings["adjusted"], "color": BLUE, "width": 0},
    )
    diamond = {"color": GREY, "size": 9, "symbol": "diamond-open", "line_width": 2}
    plain = go.Scatter(x=standings["mean"], name=_("Average"), marker=diamond)
    chart = row_figure([adjusted, plain], names, _("Guesses a game"), 130)
    return chart.update_traces(y=names, mode="markers", hovertemplate="%{y}: %{x:.2f}")


def form_lines(form: pd.DataFrame, players: list[str]) -> go.Figure:
    axis = day_axis(form["day"])
    measure = _("Guesses a game")
    chart = figure([], _("Day"), measure, 380, showlegend=True, xaxis=axis)
    for player, colour in zip(players, PEOPLE, strict=False):
        games = form[form["player"] == player]
        chart.add_scatter(
            x=games["day"],
            y=games["form"],
            name=wrapped(player),
            mode="lines+markers" if len(games) < 30 else "lines",
            line_color=colour,
            hovertemplate="%{x|%d %b %Y}: %{y:.2f}",
        )
    return chart
