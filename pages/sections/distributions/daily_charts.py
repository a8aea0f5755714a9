"""Charts of the real game's days. Their words may come from a user's file."""

from collections.abc import Mapping
from html import escape

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, GREY, RED, figure
from wordle_core.analysis.daily_results import trend

_MISSES_NAMED = 3


def over_time(days: pd.DataFrame, lines: Mapping[str, str], axis: str) -> go.Figure:
    """Draw each day's `mean` as a dot, and a moving average of each column that `lines` names."""
    span = 91 if len(days) > 730 else 15
    each = go.Scatter(
        x=days["date"],
        y=days["mean"],
        text=_captions(days),
        mode="markers",
        marker={"color": GREY, "size": 3 if len(days) > 60 else 8, "opacity": 0.5},
        hovertemplate="%{text}<br>%{y:.2f} guesses<extra></extra>",
        showlegend=False,
    )
    smooth = [
        go.Scatter(
            x=days["date"],
            y=trend(days, column, span),
            name=f"{name}, over {span} days",
            mode="lines",
            line={"color": colour, "width": 2.5},
            hoverinfo="skip",
        )
        for (column, name), colour in zip(lines.items(), (BLUE, RED), strict=False)
    ]
    return figure([each, *smooth], "", axis, 320, xaxis=_date_axis(days), showlegend=True)


def with_eras(chart: go.Figure, eras: pd.DataFrame) -> go.Figure:
    """Mark where each `era` but the first begins, with its mean."""
    for place, era in enumerate(eras[1:].to_dict("records")):
        chart.add_vline(era["from"], line={"color": RED, "dash": "dot", "width": 1})
        chart.add_annotation(
            {"x": era["from"], "y": 1 - 0.08 * place, "yref": "paper", "showarrow": False},
            text=f"{era['era']}: {era['mean']:.2f}",
            xanchor="right" if place == len(eras) - 2 else "left",
            font={"color": RED, "size": 12},
        )
    return chart


def against_predictions(compared: pd.DataFrame) -> go.Figure:
    """Draw observed against predicted means, and name the first few days, the widest misses."""
    means = compared[["mean", "predicted"]].to_numpy()
    span = [means.min() - 0.15, means.max() + 0.15]
    equal = go.Scatter(
        x=span,
        y=span,
        name="As predicted",
        mode="lines",
        line={"color": GREY, "dash": "dash", "width": 1},
        hoverinfo="skip",
    )
    points = go.Scatter(
        x=compared["predicted"],
        y=compared["mean"],
        customdata=_captions(compared),
        text=_words(compared).where(compared.index < _MISSES_NAMED, ""),
        textposition=["top center" if miss > 0 else "bottom center" for miss in compared["miss"]],
        cliponaxis=False,
        name="Each day",
        mode="markers+text",
        marker={"color": BLUE, "size": 7, "opacity": 0.6 if len(compared) > 200 else 0.9},
        hovertemplate="%{customdata}<br>Observed %{y:.2f}, predicted %{x:.2f}<extra></extra>",
    )
    return figure([equal, points], "Predicted mean guesses", "Observed mean guesses", 400)


def _words(days: pd.DataFrame) -> "pd.Series[str]":
    return days["word"].str.upper().map(lambda word: escape(word, quote=False))


def _dates(days: pd.DataFrame) -> "pd.Series[str]":
    return days["date"].map("{:%Y-%m-%d}".format)


def _captions(days: pd.DataFrame) -> list[str]:
    return [f"{day} {word}" for day, word in zip(_dates(days), _words(days), strict=True)]


def _date_axis(days: pd.DataFrame) -> dict[str, object]:
    """Tick whole days where there are so few that Plotly would tick the hours."""
    first, last, day = days["date"].min(), days["date"].max(), pd.Timedelta(days=1)
    if last - first > 7 * day:
        return {}
    return {"dtick": 2 * day.total_seconds() * 1000, "range": [first - day, last + day]}
