"""Charts of a group's results."""

import textwrap
from collections.abc import Iterable
from html import escape
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.dates import day_axis
from pages.shared.charts.style import BLUE, GREY, PEOPLE, RED, SCALE, figure

_LABEL_WIDTH = 20  # any phone number fits


def strengths(standings: pd.DataFrame) -> go.Figure:
    shared = {"y": list(range(len(standings))), "text": _names(standings["player"])}
    adjusted = go.Scatter(
        **shared,
        x=standings["adjusted"],
        name="Adjusted mean",
        mode="markers",
        marker={"color": BLUE, "size": 11},
        error_x={"array": standings["high"] - standings["adjusted"], "color": BLUE, "width": 0},
        customdata=standings[["low", "high"]],
        hovertemplate="%{text}: %{x:.2f} guesses<br>"
        "likely %{customdata[0]:.2f} to %{customdata[1]:.2f}<extra></extra>",
    )
    plain = go.Scatter(
        **shared,
        x=standings["mean"],
        name="Plain mean",
        mode="markers",
        marker={"color": GREY, "size": 9, "symbol": "diamond-open", "line_width": 2},
        hovertemplate="%{text}: %{x:.2f} guesses on the days played<extra></extra>",
    )
    return figure([adjusted, plain], "Guesses (fewer is better)", **_rows(standings["player"]))


def score_shares(counts: pd.DataFrame) -> go.Figure:
    trace = go.Heatmap(
        z=counts.div(counts.sum(axis="columns"), axis="index").to_numpy(),
        x=list(counts.columns),
        y=list(range(len(counts))),
        text=[[name] * counts.shape[1] for name in _names(counts.index)],
        customdata=counts.to_numpy(),
        colorscale=SCALE,
        showscale=False,
        opacity=0.35,  # so that the figures on top can be read in either theme
        xgap=2,
        ygap=2,
        hovertemplate="%{text}, %{x}/6: %{customdata:,} games, %{z:.0%}<extra></extra>",
    )
    # A heatmap picks its own text colour as if its cells were opaque, which fails in the dark.
    cells = [
        (x, y, share)
        for y, row in enumerate(trace.z)
        for x, share in zip(trace.x, row, strict=True)
    ]
    across, down, shares = zip(*cells, strict=True)
    labels = go.Scatter(
        x=across, y=down, text=[f"{share:.0%}" for share in shares], mode="text", hoverinfo="skip"
    )
    labels.update(textfont_weight=600)
    axis = {"type": "category", "range": [-0.5, counts.shape[1] - 0.5]}
    return figure([trace, labels], "Guesses (X is a loss)", xaxis=axis, **_rows(counts.index))


def form_lines(form: pd.DataFrame, players: list[str]) -> go.Figure:
    traces = []
    for player, colour in zip(players, PEOPLE, strict=False):
        games = form[form["player"] == player]
        traces.append(
            go.Scatter(
                x=games["day"],
                y=games["form"],
                name=_label(player),
                mode="lines+markers" if len(games) < 30 else "lines",
                line_color=colour,
                hovertemplate="%{x|%d %b %Y}: %{y:.2f} guesses",
            )
        )
    days = day_axis(form["day"])
    return figure(
        traces, "Day", "Adjusted mean (lower is better)", 380, showlegend=True, xaxis=days
    )


def duels(record: pd.DataFrame) -> go.Figure:
    traces = [
        go.Bar(
            x=record[column] / record["games"],
            y=list(range(len(record))),
            orientation="h",
            name=name,
            marker_color=colour,
            text=[f"{count:,}" if count else "" for count in record[column]],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            textfont_color="white",
            customdata=_names(record["rival"]),
            hovertemplate=f"{name} %{{text}} against %{{customdata}}<extra></extra>",
        )
        for column, name, colour in (
            ("wins", "Won", BLUE),
            ("draws", "Drew", GREY),
            ("losses", "Lost", RED),
        )
    ]
    layout = {"barmode": "stack", "xaxis_tickformat": ".0%", **_rows(record["rival"])}
    return figure(traces, "Share of the puzzles that both played", **layout)


def _names(players: Iterable[str]) -> list[str]:
    """The names, escaped: Plotly reads tags in any text."""
    return [escape(player, quote=False) for player in players]


def _label(player: str) -> str:
    """The whole name, wrapped: phone numbers and namesakes may differ anywhere."""
    return "<br>".join(_names(textwrap.wrap(player, _LABEL_WIDTH, break_on_hyphens=False)))


def _rows(players: Iterable[str]) -> dict[str, Any]:
    """A row for each player, by position, since Plotly would take some names for numbers."""
    labels = list(map(_label, players))
    axis = {
        "tickvals": list(range(len(labels))),
        "ticktext": labels,
        "range": [len(labels) - 0.5, -0.5],
        "zeroline": False,
        "showgrid": False,
    }
    lines = 1 + max((label.count("<br>") for label in labels), default=0)
    return {"yaxis": axis, "height": 120 + max(34, 18 * lines) * len(labels)}
