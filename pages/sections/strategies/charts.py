"""Charts that compare strategies."""

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import COUNTED_CELLS, figure, pens
from wordle_core.rules.share import squares

_THINNEST_LABELLED = 0.025  # of the tree's height


def guess_distribution(spread: pd.DataFrame) -> go.Figure:
    hover = "%{y:.1%} of answers (%{customdata:,}) take %{x}"
    traces = []
    for label, pen in pens(spread["strategy"]).items():
        rows = spread[spread["strategy"] == label]
        columns = {"x": rows["guesses"], "y": rows["share"], "customdata": rows["answers"]}
        traces.append(go.Bar(**columns, name=label, marker=pen.bar, hovertemplate=hover))
    return figure(traces, "Guesses", "Share of answers", 380, yaxis_tickformat=".0%", xaxis_dtick=1)


def _lines(frame: pd.DataFrame, x: str, y: str, hover: str) -> list[go.Scatter]:
    traces = []
    for label, pen in pens(frame["strategy"]).items():
        rows = frame[frame["strategy"] == label]
        style = {"line": pen.line, "mode": "lines+markers", "hovertemplate": hover}
        traces.append(go.Scatter(x=rows[x], y=rows[y], name=label, **style))
    return traces


def solved_by_turn(spread: pd.DataFrame) -> go.Figure:
    traces = _lines(spread, "guesses", "solved", "%{y:.1%} solved by turn %{x}")
    return figure(traces, "Turn", "Share solved", yaxis_tickformat=".0%", xaxis_dtick=1)


def shrinking_candidates(shrinkage: pd.DataFrame) -> go.Figure:
    traces = _lines(shrinkage, "turn", "words", "%{y:,.2f} words fit after turn %{x}")
    axis = {"type": "log", "dtick": 1}
    return figure(traces, "Turns played", "Words that still fit", yaxis=axis, xaxis_dtick=1)


def head_to_head(pairs: pd.DataFrame, first: str, second: str) -> go.Figure:
    trace = go.Heatmap(
        x=pairs["first"],
        y=pairs["second"],
        z=pairs["answers"],
        customdata=pairs["examples"],
        **COUNTED_CELLS,
        hovertemplate="%{z:,} answers take %{x} against %{y}<br>%{customdata}<extra></extra>",
    )
    axis = {"dtick": 1, "showgrid": False}
    return figure([trace], f"Guesses: {first}", f"Guesses: {second}", 400, xaxis=axis, yaxis=axis)


def quality_against_time(summary: pd.DataFrame) -> go.Figure:
    traces = _lines(summary, "seconds", "mean", "%{y:.4f} guesses, computed in %{x:.3f} s")
    chart = figure(
        traces, "Seconds to play every answer", "Mean guesses", 420, xaxis_rangemode="tozero"
    )
    return chart.update_traces(mode="markers", marker_size=14)


def branches(tree: pd.DataFrame) -> go.Figure:
    """The first row is the position in view; the others follow from it."""
    top, below = tree.iloc[0], tree.iloc[1:]
    drawn = below.loc[below["parent"] == top["position"], "words"].sum()
    trace = go.Icicle(
        ids="/" + tree["position"],
        parents=["", *("/" + below["parent"])],
        labels=tree["guess"].str.upper(),
        values=[max(drawn, 1), *below["words"]],  # so that the branches drawn fill the height
        text=tree["pattern"].map(squares),
        customdata=tree[["words", "mean"]],
        branchvalues="total",
        # Each label shrinks to fit its box, so the thinnest boxes get none.
        texttemplate=[
            "%{text} <b>%{label}</b>" if words > _THINNEST_LABELLED * drawn else " "
            for words in tree["words"]
        ],
        marker={
            "colors": tree["mean"],
            "colorscale": [[0, "#edf2ff"], [1, "#748ffc"]],
            "colorbar": {"title": "Mean guesses", "orientation": "h", "thickness": 8, "y": -0.14},
        },
        textfont={"color": "#111", "size": 13},
        pathbar_visible=False,
        hovertemplate="%{text} Play %{label}<br>%{customdata[0]:,} words left, "
        "%{customdata[1]:.2f} guesses in all<extra></extra>",
    )
    return figure([trace], height=600)
