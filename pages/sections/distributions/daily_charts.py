"""Charts of real daily results. Words and dates come from a user's file."""

from html import escape

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.style import BLUE, GREY, RED, VIOLET, figure
from wordle_core.analysis.daily_results import SHARES, TREND_DAYS

_MISSES_NAMED = 3
_OUTCOME_BANDS = {
    "1 to 3": (SHARES[:3], BLUE),
    "4": (SHARES[3:4], GREY),
    "5 or 6": (SHARES[4:6], VIOLET),
    "Failed": (SHARES[6:], RED),
}


def trend(days: pd.DataFrame) -> go.Figure:
    each = go.Scatter(
        x=days["date"],
        y=days["mean"],
        text=_captions(days),
        name="Each day",
        mode="markers",
        marker={"color": GREY, "size": 5 if len(days) > 60 else 8, "opacity": 0.7},
        hovertemplate="%{text}<br>%{y:.2f} guesses<extra></extra>",
    )
    smooth = go.Scatter(
        x=days["date"],
        y=days["trend"],
        name=f"Mean of {TREND_DAYS} days",
        mode="lines",
        line={"color": BLUE, "width": 3},
        hoverinfo="skip",
    )
    return figure([each, smooth], "Date", "Mean guesses", xaxis=_date_axis(days))


def outcomes(periods: pd.DataFrame, unit: str) -> go.Figure:
    when = {"Day": "%{x|%Y-%m-%d}", "Week": "Week of %{x|%Y-%m-%d}", "Month": "%{x|%B %Y}"}[unit]
    traces = [
        go.Bar(
            x=periods["date"],
            y=periods[shares].sum(axis=1),
            name=name,
            marker_color=colour,
            hovertemplate=f"{when}<br>{name}: %{{y:.1%}} of players<extra></extra>",
        )
        for name, (shares, colour) in _OUTCOME_BANDS.items()
    ]
    return figure(
        traces,
        unit,
        "Share of players",
        300,
        barmode="stack",
        xaxis=_date_axis(periods),
        yaxis_tickformat=".0%",
    )


def turnout(days: pd.DataFrame) -> go.Figure:
    traces = [
        go.Scatter(
            x=days["date"],
            y=days[column],
            text=_captions(days),
            name=name,
            mode="lines" if days[column].count() > 30 else "lines+markers",
            connectgaps=True,
            hovertemplate=f"%{{text}}<br>{name}: %{{y:,}}<extra></extra>",
        )
        for column, name in {"players": "Players", "hard_players": "In hard mode"}.items()
        if days[column].notna().any()
    ]
    return figure(traces, "Date", "Players", 300, xaxis=_date_axis(days), yaxis_rangemode="tozero")


def hardest(days: pd.DataFrame) -> go.Figure:
    names = _words(days) + " #" + days["puzzle"].astype(str)
    notes = _dates(days) + ": " + days["p7"].map("{:.1%} failed".format)
    return ranked_bars(names, days["mean"], notes, x="Mean guesses", number=".2f")


def against_predictions(compared: pd.DataFrame) -> go.Figure:
    """`compared` has the widest misses first, and those are named."""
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
    """Over a few days, Plotly would tick the hours."""
    first, last, day = days["date"].min(), days["date"].max(), pd.Timedelta(days=1)
    if last - first > 7 * day:
        return {}
    return {"dtick": 2 * day.total_seconds() * 1000, "range": [first - day, last + day]}
