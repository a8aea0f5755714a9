"""Charts of the player model beside the solvers."""

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, GREY, HUMAN, RED, figure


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
    def dots(rows: pd.DataFrame, **style: object) -> go.Scatter:
        hover = "%{text}: people %{y:.2f}, solvers %{x:.2f}<extra></extra>"
        text = rows["word"].str.upper()
        return go.Scatter(
            x=rows["solvers"], y=rows["people"], text=text, hovertemplate=hover, **style
        )

    traces = [
        dots(means, mode="markers", marker={"color": BLUE, "size": 5, "opacity": 0.4}),
        dots(
            named,
            mode="markers+text",
            marker={"color": RED, "size": 9},
            textposition="top center",
            cliponaxis=False,
        ),
    ]
    titles = ("Mean guesses for solvers", "Mean guesses for people (estimate)")
    return figure(traces, *titles, 460, showlegend=False)
