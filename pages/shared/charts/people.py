"""Charts of the player model beside the solvers."""

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.basic import name_points
from pages.shared.charts.style import BLUE, GREY, HUMAN, figure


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
