"""Charts of daily results. Their words may come from a user's file."""

from collections.abc import Mapping

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.basic import day_axis
from wordle_core.analysis.daily_results import trend
from wordle_core.frontends.charts import BLUE, GREY, RED, figure, wrapped

_MISSES_NAMED = 3
_TWO_YEARS = 730  # days; a longer run is smoothed over a quarter, and a shorter over a fortnight


def over_time(days: pd.DataFrame, lines: Mapping[str, str], axis: str) -> go.Figure:
    """Draw each day's `mean` as a dot, and a moving average of each column that `lines` names."""
    span = 91 if len(days) > _TWO_YEARS else 15
    dots = go.Scatter(
        x=days["date"],
        y=days["mean"],
        text=days["word"].str.upper().map(wrapped),
        mode="markers",
        marker={"color": GREY, "size": 3 if len(days) > 60 else 8, "opacity": 0.5},
        hovertemplate="%{x|%Y-%m-%d} %{text}<br>%{y:.2f} guesses<extra></extra>",
        showlegend=False,
    )
    key = f"Dots are days; a line is a {span}-day average"
    chart = figure([dots], key, axis, height=320, xaxis=day_axis(days["date"]), showlegend=True)
    for (column, name), colour in zip(lines.items(), (BLUE, RED), strict=False):
        chart.add_scatter(
            x=days["date"],
            y=trend(days, column, span),
            name=name,
            mode="lines",
            line={"color": colour, "width": 2.5},
            hoverinfo="skip",
        )
    return chart


def with_eras(chart: go.Figure, eras: pd.DataFrame) -> go.Figure:
    """Mark where each of three eras begins, with its `change` against all the days before."""
    sides = ("right", "left", "center")  # the first two are close together
    for era, side in zip(eras.to_dict("records"), sides, strict=True):
        chart.add_vline(era["from"], line={"color": RED, "dash": "dot", "width": 1})
        chart.add_annotation(
            text=f"{era['era']}<br>{era['change']:+z.2f}",
            x=era["from"],
            y=1,
            yref="paper",
            yanchor="bottom",
            xanchor=side,
            align=side,
            font_color=RED,
            showarrow=False,
        )
    return chart.update_layout(margin_t=36, showlegend=False)


def against_predictions(compared: pd.DataFrame, name: str) -> go.Figure:
    """Draw real against predicted means, and name the first few days, the widest misses."""
    means = compared[["mean", "predicted"]].to_numpy()
    words = compared["word"].str.upper()
    ends = [means.min() - 0.15, means.max() + 0.15]
    dashes = {"color": GREY, "dash": "dash", "width": 1}
    equal = go.Scatter(x=ends, y=ends, name="Exactly as predicted", mode="lines", line=dashes)
    points = go.Scatter(
        x=compared["predicted"],
        y=compared["mean"],
        customdata=words,
        text=words.where(compared.index < _MISSES_NAMED, ""),
        textposition=["top center" if miss > 0 else "bottom center" for miss in compared["miss"]],
        cliponaxis=False,
        name=name,
        mode="markers+text",
        marker={"color": BLUE, "size": 7, "opacity": 0.6 if len(compared) > 200 else 0.9},
        hovertemplate="%{customdata}<br>Real %{y:.2f}, predicted %{x:.2f}<extra></extra>",
    )
    return figure([equal, points], "Predicted guesses", "Real players' guesses", height=400)
