"""Charts of first guesses."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, GREY, RED, figure

_BINS = 50


def among_all(
    means: "pd.Series[float]", mine: tuple[str, float], best: tuple[str, float]
) -> go.Figure:
    """Draw a histogram of the means, with two of them flagged by name."""
    counts, edges = np.histogram(means, _BINS)
    middles = (edges[:-1] + edges[1:]) / 2
    trace = go.Bar(
        x=middles,
        y=counts,
        marker_color=np.where(middles < mine[1], BLUE, GREY),
        hovertemplate="%{y:,} openers take about %{x:.2f}<extra></extra>",
    )
    axis = "Guesses a game (lower is better)"
    chart = figure([trace], axis, "Openers", 290, bargap=0.08, barcornerradius=0, margin_t=46)
    flags = [(*mine, RED, 0)] if mine == best else [(*mine, RED, 0), (*best, BLUE, 22)]
    for name, mean, colour, lift in flags:
        chart.add_shape(
            type="line", x0=mean, x1=mean, y0=0, y1=1 + lift / 190, yref="paper", line_color=colour
        )
        chart.add_annotation(
            text=f"<b>{name}</b> {mean:.3f}" + (", the best" if (name, mean) == best else ""),
            x=mean,
            y=1,
            yref="paper",
            yanchor="bottom",
            yshift=lift,
            xanchor="left" if mean < middles.mean() else "right",
            font={"color": colour, "size": 13},
            showarrow=False,
        )
    # With no room beside it, the best opener's flag reads as the axis.
    room = 2 * (edges[1] - edges[0])
    return chart.update_xaxes(range=[min(edges[0], mine[1]) - room, max(edges[-1], mine[1]) + room])


def leaders(shown: pd.DataFrame, mine: str) -> go.Figure:
    """Draw each `name` at its `mean`, with the visitor's in bold and any change of rank."""
    names = shown["name"].where(shown["name"] != mine, f"<b>{mine} (yours)</b>")
    means, moves = shown["mean"], shown.get("rose", pd.Series(0, shown.index))
    dots = go.Scatter(
        x=means,
        y=names,
        text=[f" {'▲' if move > 0 else '▼'}{abs(move)}" if move else "" for move in moves],
        mode="markers+text",
        marker={"color": np.where(moves < 0, RED, BLUE), "size": 10},
        marker_symbol=np.where(shown["name"] == mine, "star", "circle"),
        texttemplate=" %{x:.4f}%{text}",
        textposition="middle right",
        cliponaxis=False,
        hovertemplate="%{y}: %{x:.4f}<extra></extra>",
    )
    room = (means.max() - means.min()) or 0.1
    axis = {"range": [means.min() - 0.06 * room, means.max() + 0.7 * room], "showgrid": True}
    rows = {"autorange": "reversed", "type": "category", "dtick": 1, "showgrid": False}
    height = 60 + 24 * len(names)
    return figure([dots], "Guesses a game", "", height, xaxis=axis, yaxis=rows)
