"""Charts of the player model beside the solvers."""

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import GREY, HUMAN, figure

_HARD, _EASY = "#c92a2a", "#3b5bdb"  # dark enough for white text


def score_shares(shares: pd.DataFrame) -> go.Figure:
    """Draw the shares of people, and perhaps of solvers, for each number of `guesses`."""
    traces = [
        go.Bar(
            x=shares["guesses"],
            y=shares[who],
            name=name,
            marker_color=colour,
            hovertemplate="%{x}: %{y:.1%}",
        )
        for who, name, colour in (
            ("People", "People (simulated)", HUMAN),
            ("Solvers", "Solvers", GREY),
        )
        if who in shares
    ]
    axes = {"xaxis_type": "category", "yaxis_tickformat": ".0%"}
    return figure(traces, "Guesses (X is a loss)", "Share", 280, showlegend=True, **axes)


def extremes(hardest: pd.DataFrame, between: int, easiest: pd.DataFrame) -> go.Figure:
    """Draw each `word` with its `mean` and `why`, the hardest at the top."""
    traces = [
        go.Bar(
            x=rows["mean"],
            y=rows["word"],
            text=rows["why"],
            orientation="h",
            marker_color=colour,
            texttemplate="<b>%{x:.1f}</b> (%{text})",
            constraintext="none",
            textangle=0,
            textposition="inside",
            insidetextanchor="start",
            textfont={"color": "white", "size": 12},
            hovertemplate="%{y}: %{x:.2f} guesses<br>%{text}<extra></extra>",
        )
        for rows, colour in ((hardest, _HARD), (easiest, _EASY))
    ]
    order = [*hardest["word"], f"<i>{between:,} more</i>", *easiest["word"]]
    rows = {"autorange": "reversed", "type": "category", "dtick": 1, "categoryarray": order}
    height = 52 + 22 * len(order)
    layout = {"showlegend": False, "barmode": "overlay", "bargap": 0.12, "margin_t": 4}
    return figure(traces, "Guesses that people need (simulated)", "", height, yaxis=rows, **layout)
