"""Charts of the player model beside the solvers."""

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.basic import name_points
from pages.shared.charts.style import BLUE, COUNTED_CELLS, GREY, HUMAN, figure, pens


def score_shares(shares: pd.DataFrame) -> go.Figure:
    """A column of `guesses`, then one of shares for people, and perhaps one for solvers."""
    traces = [
        go.Bar(
            x=shares["guesses"],
            y=shares[who],
            name=name,
            marker_color=colour,
            hovertemplate="%{x}: %{y:.1%}",
        )
        for who, name, colour in (
            ("People", "People (estimate)", HUMAN),
            ("Solvers", "Solvers", GREY),
        )
        if who in shares
    ]
    axes = {"xaxis_type": "category", "yaxis_tickformat": ".0%"}
    return figure(traces, "Guesses (X is a loss)", "Share", 320, showlegend=True, **axes)


def people_against_solvers(means: pd.DataFrame, named: pd.DataFrame) -> go.Figure:
    dots = go.Scatter(
        x=means["solvers"],
        y=means["people"],
        text=means["word"].str.upper(),
        mode="markers",
        marker={"color": BLUE, "size": 5, "opacity": 0.4},
        hovertemplate="%{text}: people %{y:.2f}, solvers %{x:.2f}<extra></extra>",
    )
    chart = figure([dots], "Mean guesses for solvers", "Mean guesses for people (estimate)", 460)
    return name_points(chart, named, x="solvers", y="people")


def distribution_grid(spread: pd.DataFrame) -> go.Figure:
    used = spread[spread["answers"] > 0]
    trace = go.Heatmap(
        x=used["guesses"],
        y=[label.split()[0] for label in used["strategy"]],
        z=used["answers"],
        **COUNTED_CELLS,
        hovertemplate="%{y} takes %{x} on %{z:,} answers<extra></extra>",
    )
    rows = {"autorange": "reversed", "showgrid": False}
    return figure([trace], "Guesses", height=380, xaxis_dtick=1, yaxis=rows)


def repeat_effect(effect: pd.DataFrame) -> go.Figure:
    trace = go.Bar(
        x=effect["extra"],
        y=[label.split()[0] for label in effect["strategy"]],
        orientation="h",
        marker_color=[pen.colour for pen in pens(effect["strategy"]).values()],
        customdata=effect[["plain", "repeated"]],
        texttemplate="%{x:+.2f}",
        hovertemplate="%{customdata[1]:.2f} guesses with a repeat, %{customdata[0]:.2f} without",
        name="",
    )
    return figure([trace], "Extra guesses when a letter repeats", yaxis_autorange="reversed")
