"""The look of every chart, and the two figures that the pages share with notebooks."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from wordle_core.rules.share import squares
from wordle_core.solver.catalogue import BLENDED, LOADED

# Mid tones, which suit light and dark backgrounds. Green and yellow mean tiles, so are not used.
BLUE = "#4c6ef5"
RED = "#f0595a"
GREY = "#8a94a0"
VIOLET = "#9c5fe0"
HUMAN = "#b0457a"
COLOURS = {
    "random": GREY,
    "unique-letters": "#a9795a",
    "letter-frequency": "#f27a2c",
    "minimax": RED,
    "expected-size": "#e864b4",
    "most-parts": VIOLET,
    "entropy": "#22a7c9",
    "lookahead": "#8fa5f7",
    "optimal": BLUE,
    "human": HUMAN,
    "people": HUMAN,
    BLENDED: "#0c8599",
    LOADED: "#0c8599",
}
PEOPLE = [BLUE, GREY, RED, VIOLET, "#22a7c9", "#f27a2c", "#e864b4", "#a9795a"]
_LONGEST_LINE = 20  # characters: any phone number fits
_LAYOUT = {
    "colorway": [BLUE, RED, VIOLET, GREY],
    "margin": {"l": 8, "r": 8, "t": 12, "b": 8},
    "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
    "dragmode": False,  # or a finger on a chart could not scroll the page
    "barcornerradius": 3,
    "xaxis": {"automargin": True, "title": {"standoff": 8}},
    "yaxis": {"automargin": True, "title": {"standoff": 8}},
}


def figure(
    traces: Iterable[Any], x: str = "", y: str = "", height: int = 340, **layout: Any
) -> go.Figure:
    """Make a figure in the app's style. `x` and `y` name the axes, and `layout` is Plotly's."""
    chart = go.Figure(list(traces), layout={**_LAYOUT, "height": height})
    return chart.update_layout(xaxis_title_text=x, yaxis_title_text=y, **layout)


def row_figure(
    traces: Iterable[Any], labels: Sequence[str], x: str, spare: int = 66, **layout: Any
) -> go.Figure:
    """Make a figure with a row for each label, from the top, and `spare` pixels around them."""
    lines = 1 + max((label.count("<br>") for label in labels), default=0)
    row_height = max(24, 16 * lines)
    rows = {
        "type": "category",
        "categoryarray": labels,
        "range": [len(labels) - 0.5, -0.5],
        "dtick": 1,
        "showgrid": False,
    }
    return figure(traces, x, height=spare + row_height * len(labels), yaxis=rows, **layout)


def ranking(
    ranked: pd.DataFrame,
    *,
    measure: str = "mean",
    axis: str = "Guesses a game",
    number: str = ".3f",
    notes: Mapping[str, str] | None = None,
) -> go.Figure:
    """Draw each `strategy` as a dot in the colour of its `kind`, on a stalk from the first's value.

    The rows come best first. `number` is a d3 format, and `notes` add to the hovers, by strategy.
    """
    values = ranked[measure]
    colours = ranked["kind"].map(COLOURS)
    best, worst = values.iloc[0], values.iloc[-1]
    names = [
        f"<b>{wrapped(name)}</b>" if kind in ("people", BLENDED, LOADED) else wrapped(name)
        for name, kind in zip(ranked["strategy"], ranked["kind"], strict=True)
    ]
    stalks = go.Bar(
        x=values - best,
        base=best,
        y=names,
        orientation="h",
        width=0.12,
        marker_color=colours,
        hoverinfo="skip",
    )
    dots = go.Scatter(
        x=values,
        y=names,
        mode="markers+text",
        marker={"color": colours, "size": 11},
        texttemplate=f" %{{x:{number}}} ",
        textposition="middle left" if worst < best else "middle right",  # clear of the stalks
        cliponaxis=False,
        customdata=[wrapped((notes or {}).get(name, ""), 36) for name in ranked["strategy"]],
        hovertemplate=f"%{{y}}: %{{x:{number}}}<br>%{{customdata}}<extra></extra>",
    )
    spread = worst - best or 0.1
    ends = sorted([best - 0.05 * spread, worst + 0.36 * spread])  # with room for the last value
    chart = row_figure([stalks, dots], names, axis, spare=52, showlegend=False)
    chart.update_xaxes(range=ends, showgrid=True, tickformat="~%" if "%" in number else "")
    return chart.add_vline(best, line={"color": GREY, "dash": "dot", "width": 1.5})


def loss_tree(branches: pd.DataFrame, note: str = "", *, losses_known: bool = True) -> go.Figure:
    """Draw a box for each branch, sized by its `words` and coloured by the guesses `lost`.

    `note` goes above the colours' key. Until the losses are known, the boxes leave them out.
    """
    lost = branches["lost"]
    title = {"text": f"{note}Extra guesses in these branches: {lost.sum():,}", "side": "top"}
    key = {"title": title, "orientation": "h", "thickness": 8, "y": 0, "yanchor": "top"}
    text = "%{label}<br>%{value:,} left<br>plays <b>%{text}</b>"
    if losses_known:
        text += "<br>%{customdata} extra"
    boxes = go.Treemap(
        ids=branches["position"],
        parents=[""] * len(branches),
        labels=branches["pattern"].map(squares),
        values=branches["words"],
        text=branches["guess"].str.upper(),
        customdata=lost.tolist(),
        marker={"colors": lost, "cmin": 0, "cmax": max(lost.max(), 1), "colorbar": key},
        marker_showscale=losses_known,
        marker_colorscale=[[0, "#e7ecff"], [1, "#ff8787"]],  # both pale, so one ink suits all
        marker_pad={"t": 0, "l": 0, "r": 0, "b": 0},
        marker_line={"color": "white", "width": 1},
        tiling_pad=0,
        textposition="middle center",
        textfont={"color": "#111"},
        texttemplate=text,
        hovertemplate=f"{text}<extra></extra>",
        pathbar_visible=False,
    )
    return figure([boxes], height=380, margin_l=0, margin_r=0)


def wrapped(name: str, width: int = _LONGEST_LINE) -> str:
    """Break a name into lines that a phone does not cut off. Plotly reads tags in any text."""
    lines = textwrap.wrap(name, width, break_on_hyphens=False)
    return "<br>".join(escape(line, quote=False) for line in lines)
