"""Charts that compare strategies. `kind` is a strategy's technical name, and gives its colour."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from pages.sections.strategies.scope import Goal
from wordle_core.frontends.charts import BLUE, COLOURS, GREY, HUMAN, RED, ROWS, figure, wrapped

_CELLS = {
    "colorscale": [[0, "#f1f4ff"], [1, "#748ffc"]],  # opaque and pale, so one ink suits all
    "textfont": {"color": "#111"},
    "showscale": False,
    "hoverongaps": False,
    "xgap": 2,
    "ygap": 2,
    "texttemplate": "%{z:,}",
}
_LONGEST_LABEL = 23  # characters, beside a dot


def distribution_grid(spread: pd.DataFrame) -> go.Figure:
    used = spread[spread["answers"] > 0]
    trace = go.Heatmap(
        x=used["guesses"],
        y=used["strategy"].map(wrapped),
        z=used["answers"],
        **_CELLS,
        hovertemplate="%{y} takes %{x} on %{z:,} answers<extra></extra>",
    )
    height = 70 + 32 * used["strategy"].nunique()
    return figure([trace], "Guesses", height=height, xaxis_dtick=1, yaxis=ROWS)


def trade_off(frame: pd.DataFrame, column: str, axis: str, number: str) -> go.Figure:
    """Draw the mean against a column, with the names beside the dots so that none is hidden."""
    frame = frame.sort_values([column, "mean"], ascending=[True, False])
    colours = frame["kind"].map(COLOURS)
    dots = go.Scatter(
        x=frame["mean"],
        y=frame[column],
        text=frame["strategy"],
        mode="markers",
        marker={"color": colours, "size": np.where(frame["kind"] == "optimal", 14, 9)},
        marker_symbol=np.where(frame["kind"] == "optimal", "star", "circle"),
        hovertemplate=f"%{{text}}: %{{x:.3f}} guesses, %{{y:{number}}}<extra></extra>",
    )
    crowded = frame["strategy"].str.len().max() > _LONGEST_LABEL
    height = max(300, (32 if crowded else 20) * len(frame) + 60)
    across, up = _padded(frame["mean"]), _padded(frame[column])
    axes = {"xaxis_range": across, "yaxis_range": up, "yaxis_tickformat": number}
    chart = figure([dots], "Guesses a game", axis, height, margin_r=132, **axes)
    levels = np.linspace(*up, 2 * len(frame) + 1)[1::2]
    for row, colour, level in zip(frame.to_dict("records"), colours, levels, strict=True):
        chart.add_annotation(
            {"x": row["mean"], "y": row[column], "xanchor": "left", "align": "left"},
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
    names = costs["strategy"].map(wrapped)
    links = go.Bar(x=costs["cost"], base=costs["normal"], y=names, orientation="h", width=0.1)
    links.update(marker_color=GREY, hoverinfo="skip", showlegend=False)
    dots = [
        go.Scatter(
            x=costs[mode],
            y=names,
            name=f"{mode.capitalize()} mode",
            mode="markers",
            marker={"color": colour, "size": size},
            hovertemplate=f"%{{y}}: %{{x:{goal.number}}}",
        )
        for mode, colour, size in (("normal", BLUE, 12), ("hard", RED, 9))
    ]
    ends = costs[["normal", "hard"]].max(axis=1)
    changes = go.Scatter(
        x=ends, y=names, text=costs["cost"].map(f"\u2002\u2002{{:+{goal.number}}}".format)
    )
    changes.update(mode="text", textposition="middle right", hoverinfo="skip", showlegend=False)
    rows = [*names, " "] if caution else names
    chart = figure(
        [links, *dots, changes.update(cliponaxis=False)],
        goal.axis,
        height=90 + 26 * len(rows),
        margin_r=44,
        xaxis_tickformat="" if goal.measure == "mean" else "~%",
        yaxis={**ROWS, "autorange": False, "range": [len(rows) - 0.2, -0.5]},
    )
    place = {"x": 1, "xref": "paper", "y": len(names) - 0.05, "align": "right", "xshift": 44}
    return chart.add_annotation(place, text=caution, font_color=HUMAN, showarrow=False)


def leads(counts: pd.DataFrame, first: str, second: str) -> go.Figure:
    sides = {
        f"{first} is quicker": (counts[counts["lead"] > 0], BLUE),
        "Ties": (counts[counts["lead"] == 0], GREY),
        f"{second} is quicker": (counts[counts["lead"] < 0], RED),
    }
    traces = [
        go.Bar(
            x=-rows["lead"],
            y=rows["answers"],
            name=f"{name}: {rows['answers'].sum():,}",
            marker_color=colour,
            customdata=rows["examples"],
            texttemplate="%{y:,}",
            textposition="outside",
            cliponaxis=False,
            hovertemplate="%{y:,} answers, such as<br>%{customdata}<extra></extra>",
        )
        for name, (rows, colour) in sides.items()
    ]
    ticks = {
        "tickvals": -counts["lead"],
        "ticktext": [abs(lead) or "tie" for lead in counts["lead"]],
    }
    layout = {"barmode": "overlay", "showlegend": True, "legend_y": 1.12, "xaxis": ticks}
    return figure(traces, "Quicker by this many guesses", "Answers", 290, **layout)
