"""Charts of first guesses."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.basic import bars, name_points
from pages.shared.charts.style import BLUE, GREY, RED, figure
from wordle_core.rules.share import squares

_BINS = 50


def among_all(
    means: "pd.Series[float]", mine: tuple[str, float], best: tuple[str, float]
) -> go.Figure:
    """A histogram of the means, with two of them flagged by name."""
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
            text=f"<b>{name}</b> {mean:.2f}" + (", the best" if (name, mean) == best else ""),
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


def group_sizes(buckets: pd.DataFrame) -> go.Figure:
    places = pd.Series(range(1, len(buckets) + 1))
    notes = buckets["patterns"].map(lambda patterns: " ".join(map(squares, patterns.split())))
    chart = bars(places, buckets["words"], x="Group", y="Words", notes=notes)
    return chart.update_xaxes(type="linear", dtick=None).update_layout(bargap=0, barcornerradius=0)


def leaders(names: "pd.Series[str]", means: "pd.Series[float]") -> go.Figure:
    dots = go.Scatter(
        x=means,
        y=names,
        mode="markers+text",
        marker={"color": BLUE, "size": 10},
        texttemplate=" %{x:.4f}",
        textposition="middle right",
        hovertemplate="%{y}: %{x:.4f}<extra></extra>",
    )
    room = (means.max() - means.min()) or 0.1
    axis = {"range": [means.min() - 0.06 * room, means.max() + 0.4 * room], "showgrid": True}
    rows = {"autorange": "reversed", "type": "category", "dtick": 1, "showgrid": False}
    height = 60 + 24 * len(names)
    return figure([dots], "Guesses a game", "", height, xaxis=axis, yaxis=rows)


def entropy_against_mean(openers: pd.DataFrame, marked: pd.DataFrame) -> go.Figure:
    def dots(rows: pd.DataFrame, name: str, **style: object) -> go.Scatter:
        hover = "%{text}: %{x:.3f} bits, %{y:.4f} guesses"
        columns = {"x": rows["entropy"], "y": rows["mean"], "text": rows["word"].str.upper()}
        return go.Scatter(**columns, name=name, hovertemplate=hover, mode="markers", **style)

    proven = openers["proven"]
    traces = [
        dots(openers[~proven], "Upper bound", marker={"color": GREY, "size": 5, "opacity": 0.5}),
        dots(openers[proven], "Proven", marker={"color": BLUE, "size": 5, "opacity": 0.6}),
    ]
    chart = figure(traces, "Entropy of the first guess (bits)", "Mean guesses with best play", 380)
    return name_points(chart, marked, x="entropy", y="mean")
