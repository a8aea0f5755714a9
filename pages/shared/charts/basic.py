"""Shapes of chart that several pages use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from itertools import cycle
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from wordle_core.frontends.charts import BLUE, PEOPLE, figure, row_figure, wrapped
from wordle_core.i18n import _

_DAY_IN_MILLISECONDS = 86_400_000
_SCORE_COLOURS = ("#1b2a75", "#2f49c0", BLUE, "#7d8794", "#d9622b", "#d6336c", "#8f1d1d")


def bars(
    series: Mapping[str, "pd.Series[Any]"],
    x: str,
    y: str,
    number: str = ",",
    colours: Sequence[str] = PEOPLE,
) -> go.Figure:
    """Draw upright bars for each named series, against its index. `number` is a d3 format."""
    traces = [
        go.Bar(x=values.index, y=values, name=escape(name, quote=False), marker_color=colour)
        for (name, values), colour in zip(series.items(), cycle(colours), strict=False)
    ]
    axis = {"type": "category", "tickangle": 0, "dtick": 1, "tickfont_size": 11}
    chart = figure(traces, x, y, height=290, xaxis=axis, yaxis_tickformat=number)
    return chart.update_traces(hovertemplate="%{x}: %{y}")


def score_distribution(counts: pd.DataFrame) -> go.Figure:
    """Draw a table of `score_counts` as bars side by side."""
    groups = counts.set_index("guesses").groupby("who", sort=False)["games"]
    series = {str(who): games for who, games in groups}
    chart = bars(series, x=_("Guesses (X is a loss)"), y=_("Games"))
    are_few = counts["games"].max() < 8  # then Plotly would tick halves of a game
    return chart.update_yaxes(dtick=1 if are_few else None)


def score_shares(counts: pd.DataFrame) -> go.Figure:
    """Draw a table of `score_counts` as a row for each player."""
    wide = counts.pivot_table(
        values="games", index="who", columns="guesses", aggfunc="sum", sort=False
    )
    return shares(wide, "Games by guesses (X: over six)", _SCORE_COLOURS)


def shares(counts: pd.DataFrame, x: str, colours: Sequence[str]) -> go.Figure:
    """Draw each row of counts as one full bar, with a part for each column."""
    names = list(map(wrapped, counts.index))
    traces = [
        go.Bar(x=parts / counts.sum(axis=1), y=names, text=parts, name=name, marker_color=colour)
        for (name, parts), colour in zip(counts.items(), colours, strict=True)
    ]
    layout = {"barmode": "stack", "uniformtext": {"minsize": 9, "mode": "hide"}}
    chart = row_figure(traces, names, x, spare=160, xaxis_tickformat=".0%", **layout)
    return chart.update_traces(
        orientation="h",
        texttemplate="%{text:,}",
        textposition="inside",
        insidetextanchor="middle",
        textangle=0,
        textfont_color="white",
        hovertemplate="%{y}: %{text:,} games",
    )


def ranked_bars(
    values: "pd.Series[Any]", x: str, number: str = ",", notes: Iterable[str] = ()
) -> go.Figure:
    """Draw a bar for each name in the index. `notes` add a line to each hover."""
    names = list(map(wrapped, values.index))
    trace = go.Bar(
        x=values,
        y=names,
        orientation="h",
        marker_color=BLUE,
        texttemplate="%{x}",
        textangle=0,
        customdata=list(notes) or [""] * len(values),
        hovertemplate="%{y}: %{x}<br>%{customdata}<extra></extra>",
    )
    return row_figure([trace], names, x, xaxis_tickformat=number)


def heatmap(
    counts: pd.DataFrame, *, x: str, y: str, hover: str, capitals: Callable[[str], str] = str.upper
) -> go.Figure:
    """Draw a table of counts as coloured cells. `hover` may use %{x}, %{y} and %{z}."""
    trace = go.Heatmap(
        z=counts.to_numpy(),
        x=[capitals(str(name)) for name in counts.columns],
        y=[capitals(str(name)) for name in counts.index],
        colorscale=[[0, "rgba(76,110,245,0.06)"], [1, BLUE]],
        xgap=1,
        ygap=1,
        hovertemplate=f"{hover}<extra></extra>",
        colorbar={"orientation": "h", "thickness": 8, "y": 1.02, "outlinewidth": 0, "len": 0.6},
    )
    axis = {"type": "category", "dtick": 1, "showgrid": False, "tickangle": 0, "tickfont_size": 11}
    height = 200 + 16 * len(counts)
    return figure([trace], x, y, height, xaxis=axis, yaxis={**axis, "autorange": "reversed"})


def day_axis(days: pd.Series) -> dict[str, object]:
    """Keep the ticks to whole days: over a few, Plotly would count in hours."""
    brief = days.max() - days.min() < pd.Timedelta(days=7)
    return {"dtick": _DAY_IN_MILLISECONDS, "tickformat": "%d %b"} if brief else {}
