"""Shapes of chart that several pages use."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, SCALE, figure


def bars(
    names: "pd.Series[Any]",
    values: "pd.Series[float]",
    *,
    x: str,
    y: str,
    number: str = ",",
    notes: "pd.Series[str] | None" = None,
    colour: str | Sequence[str] = BLUE,
    height: int = 340,
) -> go.Figure:
    """Draw upright bars. `number` is a d3 format, and `notes` add a line to each hover."""
    hover = f"%{{x}}: %{{y:{number}}} ({y.lower()})"
    if notes is not None:
        hover += "<br>%{customdata}"
    trace = go.Bar(
        x=names, y=values, customdata=notes, marker_color=colour, hovertemplate=hover, name=""
    )
    angle = 0 if names.astype(str).str.len().max() < 3 else None
    axis = {"type": "category", "tickangle": angle, "dtick": 1, "tickfont_size": 11}
    return figure([trace], x, y, height, xaxis=axis, yaxis_tickformat=number)


def ranked_bars(
    names: "pd.Series[str]",
    values: "pd.Series[float]",
    notes: "pd.Series[str]",
    *,
    x: str,
    number: str,
) -> go.Figure:
    trace = go.Bar(
        x=values,
        y=names,
        orientation="h",
        customdata=notes,
        marker_color=BLUE,
        texttemplate=f"%{{x:{number}}}",
        hovertemplate=f"%{{y}}: %{{x:{number}}}<br>%{{customdata}}<extra></extra>",
    )
    axis = {"autorange": "reversed", "type": "category", "dtick": 1}
    return figure([trace], x, height=80 + 26 * len(names), yaxis=axis, xaxis_tickformat=number)


def heatmap(
    counts: pd.DataFrame, *, x: str, y: str, hover: str, capitals: Callable[[str], str] = str.upper
) -> go.Figure:
    """Draw a table of counts as coloured cells. `hover` may use %{x}, %{y} and %{z}."""
    trace = go.Heatmap(
        z=counts.to_numpy(),
        x=[capitals(str(name)) for name in counts.columns],
        y=[capitals(str(name)) for name in counts.index],
        colorscale=SCALE,
        xgap=1,
        ygap=1,
        hovertemplate=f"{hover}<extra></extra>",
        colorbar={"orientation": "h", "thickness": 8, "y": 1.02, "outlinewidth": 0, "len": 0.6},
    )
    axis = {"type": "category", "dtick": 1, "showgrid": False, "tickangle": 0, "tickfont_size": 11}
    height = 200 + 16 * len(counts)
    return figure([trace], x, y, height, xaxis=axis, yaxis={**axis, "autorange": "reversed"})
