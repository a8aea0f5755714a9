"""Charts of first guesses."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from wordle_core.frontends.charts import BLUE, GREY, RED, figure, row_figure

_BINS = 50


def among_all(field: pd.DataFrame, kind: str, name: str, mean: float, place: str) -> go.Figure:
    """Draw a histogram of the `field`'s means, and flag its first row and the visitor's."""
    counts, edges = np.histogram(field["mean"], _BINS)
    middles = (edges[:-1] + edges[1:]) / 2
    trace = go.Bar(
        x=middles,
        y=counts,
        marker_color=np.where(middles < mean, BLUE, GREY),
        hovertemplate="%{y:,} take about %{x:.2f}<extra></extra>",
    )
    axis = "Guesses a game (lower is better)"
    chart = figure([trace], axis, kind, 290, bargap=0.08, barcornerradius=0, margin_t=54)
    best, flags = field.iloc[0], [(f"<b>{name}</b> {mean:.3f}<br>{place}", mean, RED, 0)]
    if best["name"] != name:
        flags.append((f"<b>{best['name']}</b> {best['mean']:.3f}, best", best["mean"], BLUE, 34))
    for text, x, colour, lift in flags:
        pole = {"type": "line", "x0": x, "x1": x, "y0": 0, "y1": 1 + lift / 180, "yref": "paper"}
        chart.add_shape(pole, line_color=colour)
        above = {"x": x, "y": 1, "yref": "paper", "yanchor": "bottom", "yshift": lift}
        side = "left" if x < middles.mean() else "right"
        style = {"font": {"color": colour, "size": 13}, "showarrow": False}
        chart.add_annotation(above | style, text=text, xanchor=side, align=side)
    # With no room beside it, the best opener's flag reads as the axis.
    room = 2 * (edges[1] - edges[0])
    return chart.update_xaxes(range=[min(edges[0], mean) - room, max(edges[-1], mean) + room])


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
    return row_figure([dots], names.tolist(), "Guesses a game", xaxis=axis)
