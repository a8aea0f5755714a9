"""Charts that compare strategies. `kind` is a strategy's technical name, and gives its colour."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from pages.sections.strategies.scope import Goal
from pages.shared.charts.basic import bars
from wordle_core.frontends import charts
from wordle_core.frontends.charts import BLUE, COLOURS, GREY, RED, wrapped

_LONGEST_LABEL = 23  # characters, beside a dot


def trade_off(frame: pd.DataFrame) -> go.Figure:
    """Draw the mean against wins in three, with the names beside the dots so that all show."""
    frame = frame.sort_values(["in_three", "mean"], ascending=[True, False])
    colours = frame["kind"].map(COLOURS)
    dots = go.Scatter(
        x=frame["mean"],
        y=frame["in_three"],
        text=frame["strategy"],
        mode="markers",
        marker={"color": colours, "size": np.where(frame["kind"] == "optimal", 14, 9)},
        marker_symbol=np.where(frame["kind"] == "optimal", "star", "circle"),
        hovertemplate="%{text}: %{x:.3f} guesses, %{y:.1%}<extra></extra>",
    )
    crowded = frame["strategy"].str.len().max() > _LONGEST_LABEL
    height = max(300, (32 if crowded else 20) * len(frame) + 60)
    across, up = _padded(frame["mean"]), _padded(frame["in_three"])
    axes = {"xaxis_range": across, "yaxis_range": up, "yaxis_tickformat": ".0%"}
    chart = charts.figure([dots], "Guesses a game", "Won in three", height, margin_r=132, **axes)
    levels = np.linspace(*up, 2 * len(frame) + 1)[1::2]
    for row, colour, level in zip(frame.to_dict("records"), colours, levels, strict=True):
        chart.add_annotation(
            {"x": row["mean"], "y": row["in_three"], "xanchor": "left", "align": "left"},
            text=wrapped(row["strategy"], _LONGEST_LABEL),
            ax=across[1],
            axref="x",
            ay=level,
            ayref="y",
            arrowcolor=colour,
            arrowwidth=0.5,
            standoff=5,
            font={"color": colour, "size": 12},
        )
    return chart


def _padded(values: "pd.Series[float]") -> tuple[float, float]:
    room = 0.08 * (values.max() - values.min() or 1)
    return values.min() - room, values.max() + room


def hard_mode_cost(costs: pd.DataFrame, goal: Goal, caution: str) -> go.Figure:
    """Draw a row for each strategy, from its figure in normal mode to that in hard mode."""
    names = list(map(wrapped, costs["strategy"]))
    rows = [*names, " ", "  "] if caution else names
    chart = charts.row_figure([], rows, goal.axis, 80)
    link = {"orientation": "h", "width": 0.1, "marker_color": GREY, "hoverinfo": "skip"}
    chart.add_bar(x=costs["cost"], base=costs["normal"], y=names, showlegend=False, **link)
    for mode, colour, size in (("normal", BLUE, 12), ("hard", RED, 9)):
        marker, hover = {"color": colour, "size": size}, f"%{{y}}: %{{x:{goal.number}}}"
        style = {"mode": "markers", "marker": marker, "hovertemplate": hover}
        chart.add_scatter(x=costs[mode], y=names, name=f"{mode.capitalize()} mode", **style)
    for name, (_, row) in zip(names, costs.iterrows(), strict=True):
        place = {"x": max(row["normal"], row["hard"]), "y": name, "xanchor": "left", "xshift": 8}
        chart.add_annotation(place, text=f"{row['cost']:+{goal.number}}", showarrow=False)
    place = {"x": 1, "xref": "paper", "y": len(names) + 0.4, "align": "right"}
    chart.add_annotation(place, text=caution, showarrow=False)
    return chart.update_xaxes(tickformat="" if goal.measure == "mean" else "~%")


def leads(lead: "pd.Series[int]", first: str, second: str) -> go.Figure:
    """Count the answers by the guesses that the second strategy saves on them."""
    counts = lead.value_counts().sort_index()
    sides = {
        f"{first} is quicker: {(lead < 0).sum():,}": counts[counts.index < 0],
        f"Ties: {(lead == 0).sum():,}": counts[counts.index == 0],
        f"{second} is quicker: {(lead > 0).sum():,}": counts[counts.index > 0],
    }
    axis = f"Guesses saved (net, {abs(lead.mean()):.3f} a game)"
    chart = bars(sides, axis, "Answers", colours=(BLUE, GREY, RED))
    chart.update_xaxes(labelalias={str(n): str(abs(n) or "tie") for n in counts.index})
    chart.update_layout(barmode="overlay", showlegend=True, legend_y=1.12)
    return chart.update_traces(texttemplate="%{y:,}", textposition="outside", cliponaxis=False)
