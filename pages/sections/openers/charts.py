"""Charts of first guesses."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from wordle_core.frontends.charts import BLUE, GREY, RED, figure, row_figure

_AXIS = "Guesses a game (lower is better)"
_MOST_BINS = 50
_OPENERS_IN_A_BIN = 3  # at least, on average
_PLOT_HEIGHT = 180  # pixels, without the margins
_UPPER_FLAG_LIFT = 34  # pixels, to clear the two lines of the lower flag


class Flag(NamedTuple):
    """A label over a histogram, on a pole that stands at an opener's mean guesses."""

    name: str
    mean: float
    note: str


def among_all(means: "pd.Series[float]", noun: str, mine: Flag, best: Flag) -> go.Figure:
    """Draw a histogram of "openers" or "pairs", in blue where they beat the visitor's."""
    bins = int(np.clip(len(means) // _OPENERS_IN_A_BIN, 1, _MOST_BINS))
    counts, edges = np.histogram(means, bins)
    middles = (edges[:-1] + edges[1:]) / 2
    bars = go.Bar(
        x=middles,
        y=counts,
        width=0.92 * (edges[1] - edges[0]),
        marker_color=np.where(middles < mine.mean, BLUE, GREY),
        hovertemplate="%{y:,} take about %{x:.2f} guesses<extra></extra>",
    )
    counts_axis = f"Number of {noun} (of {len(means):,})"
    chart = figure([bars], _AXIS, counts_axis, height=290, barcornerradius=0, margin_t=54)

    left = min(edges[0], mine.mean, best.mean)
    right = max(edges[-1], mine.mean)
    room = 0.04 * (right - left)  # with none beside it, the best opener's pole reads as the axis
    chart.update_xaxes(range=[left - room, right + room])

    centre = (left + right) / 2
    text = f"<b>{mine.name}</b> {mine.mean:.3f}<br>{mine.note}"
    _raise_flag(chart, text, mine.mean, centre, colour=RED, lift=0)
    if best.name != mine.name:
        text = f"<b>{best.name}</b> {best.mean:.3f}, {best.note}"
        _raise_flag(chart, text, best.mean, centre, colour=BLUE, lift=_UPPER_FLAG_LIFT)
    return chart


def _raise_flag(
    chart: go.Figure, text: str, x: float, centre: float, *, colour: str, lift: int
) -> None:
    """Add a pole at `x`, whose text flies towards the `centre`, `lift` pixels above the plot."""
    top = 1 + lift / _PLOT_HEIGHT
    chart.add_shape(type="line", x0=x, x1=x, y0=0, y1=top, yref="paper", line_color=colour)
    side = "left" if x < centre else "right"
    chart.add_annotation(
        text=text,
        x=x,
        y=1,
        yref="paper",
        yanchor="bottom",
        yshift=lift,
        xanchor=side,
        align=side,
        font={"color": colour, "size": 13},
        showarrow=False,
    )


def leaders(shown: pd.DataFrame, mine: str) -> go.Figure:
    """Draw each `name` at its `mean`, with the visitor's in bold, and any places that it `rose`."""
    is_mine = shown["name"] == mine
    names = shown["name"].where(~is_mine, f"<b>{mine} (yours)</b>")
    means = shown["mean"]
    moves = shown.get("rose", pd.Series(0, shown.index))
    dots = go.Scatter(
        x=means,
        y=names,
        text=[_arrow(move) for move in moves],
        mode="markers+text",
        marker={"color": np.where(moves < 0, RED, BLUE), "size": 10},
        marker_symbol=np.where(is_mine, "star", "circle"),
        texttemplate=" %{x:.4f}%{text}",
        textposition="middle right",
        cliponaxis=False,
        hovertemplate="%{y}: %{x:.4f} guesses a game<extra></extra>",
    )
    spread = (means.max() - means.min()) or 0.1
    axis = {"range": [means.min() - 0.06 * spread, means.max() + 0.7 * spread], "showgrid": True}
    return row_figure([dots], names.tolist(), _AXIS, xaxis=axis)


def _arrow(places_gained: int) -> str:
    if places_gained > 0:
        return f" ▲{places_gained}"
    if places_gained < 0:
        return f" ▼{-places_gained}"
    return ""
