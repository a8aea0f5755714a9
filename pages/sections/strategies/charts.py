"""Charts that compare strategies. `kind` is a strategy's technical name, and gives its colour."""

import textwrap
from collections.abc import Sequence

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from pages.sections.strategies.scope import Goal
from pages.shared.charts.style import BLUE, GREY, HUMAN, RED, VIOLET, figure
from wordle_core.rules.share import squares
from wordle_core.solver.catalogue import BLENDED, LOADED

_COLOURS = {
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
_CELLS = {
    "colorscale": [[0, "#f1f4ff"], [1, "#748ffc"]],  # opaque and pale, so one ink suits all
    "textfont": {"color": "#111"},
    "showscale": False,
    "hoverongaps": False,
    "xgap": 2,
    "ygap": 2,
    "texttemplate": "%{z:,}",
}
_LONGEST_LINE, _LONGEST_LABEL = 20, 23  # characters, on an axis and beside a dot
_STAND_OUT = ("people", BLENDED, LOADED)
_ROWS = {"autorange": "reversed", "type": "category", "dtick": 1, "showgrid": False}


def ranking(ranked: pd.DataFrame, goal: Goal, baseline: tuple[str, float] | None) -> go.Figure:
    """Each strategy is a dot, on a stalk as long as its gap to the baseline."""
    values, colours = ranked[goal.measure], ranked["kind"].map(_COLOURS)
    start = baseline[1] if baseline else values.iloc[0]
    names = [
        f"<b>{_wrapped(name)}</b>" if kind in _STAND_OUT else _wrapped(name)
        for name, kind in zip(ranked["strategy"], ranked["kind"], strict=True)
    ]
    stalks = go.Bar(x=values - start, base=start, y=names, orientation="h", width=0.12)
    dots = go.Scatter(
        x=values,
        y=names,
        mode="markers+text",
        marker={"color": colours, "size": 11},
        texttemplate=f" %{{x:{goal.number}}} ",
        textposition="middle left" if goal.higher_is_better else "middle right",
        customdata=ranked["kind"],
        cliponaxis=False,
        hovertemplate=f"%{{y}} (%{{customdata}}): %{{x:{goal.number}}}<extra></extra>",
    )
    low, high = min(values.min(), start), max(values.max(), start)
    room = (high - low or 0.1) * np.array([-0.33, 0.05] if goal.higher_is_better else [-0.05, 0.33])
    row_height = 30 if ranked["strategy"].str.len().max() > _LONGEST_LINE else 24
    chart = figure(
        [stalks.update(marker_color=colours, hoverinfo="skip"), dots],
        goal.axis,
        height=66 + row_height * len(ranked),
        showlegend=False,
        margin_t=22,
        xaxis={"range": room + np.array([low, high]), "showgrid": True},
        xaxis_tickformat="" if goal.measure == "mean" else "~%",
        yaxis={**_ROWS, "autorange": False, "range": [len(ranked) - 0.5, -0.5]},
    )
    if baseline:
        side = "right" if goal.higher_is_better else "left"
        chart.add_vline(start, line={"color": GREY, "dash": "dot", "width": 1.5})
        chart.add_annotation(
            text=f"{baseline[0]}: {start:{goal.number}}",
            x=start,
            xanchor=side,
            y=1,
            yref="paper",
            yanchor="bottom",
            showarrow=False,
            xshift=8 if goal.higher_is_better else -30,
        )
    return chart


def distribution_grid(spread: pd.DataFrame) -> go.Figure:
    used = spread[spread["answers"] > 0]
    trace = go.Heatmap(
        x=used["guesses"],
        y=used["strategy"].map(_wrapped),
        z=used["answers"],
        **_CELLS,
        hovertemplate="%{y} takes %{x} on %{z:,} answers<extra></extra>",
    )
    height = 70 + 32 * used["strategy"].nunique()
    return figure([trace], "Guesses", height=height, xaxis_dtick=1, yaxis=_ROWS)


def opener_grid(values: pd.DataFrame, goal: Goal) -> go.Figure:
    number = {"mean": ".2f", "in_three": ".0%"}.get(goal.measure, ".1%")
    trace = go.Heatmap(
        x=[name.replace(" + ", "<br>") for name in values.columns],
        y=[_wrapped(name, 12) for name in values.index],
        z=values.to_numpy(),
        **{**_CELLS, "texttemplate": f"%{{z:{number}}}"},
        reversescale=not goal.higher_is_better,
        hovertemplate=f"%{{y}} from %{{x}}: %{{z:{goal.number}}}<extra></extra>",
    )
    columns = {"side": "top", "type": "category", "tickangle": 0, "tickfont_size": 11}
    return figure([trace], height=300, xaxis=columns, yaxis=_ROWS)


def trade_off(frame: pd.DataFrame, column: str, axis: str, number: str) -> go.Figure:
    """The names stand in a column beside the dots, so that none hides another."""
    frame = frame.sort_values([column, "mean"], ascending=[True, False])
    colours = frame["kind"].map(_COLOURS)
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
            text=_wrapped(row["strategy"], _LONGEST_LABEL),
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


def shrinking_candidates(shrinkage: pd.DataFrame, kinds: Sequence[str]) -> go.Figure:
    hover = "%{y:,.2f} words fit after turn %{x}"
    traces = [
        go.Scatter(
            x=rows["turn"],
            y=rows["words"],
            name=name,
            line_color=_COLOURS[kind],
            hovertemplate=hover,
        )
        for (name, rows), kind in zip(shrinkage.groupby("strategy", sort=False), kinds, strict=True)
    ]
    axis = {"type": "log", "dtick": 1}
    return figure(traces, "Turns played", "Words that still fit", 460, yaxis=axis, xaxis_dtick=1)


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


def branches(children: pd.DataFrame) -> go.Figure:
    """A row of the same height for each colouring, however few words lead to it."""
    names = children["pattern"].map(squares)
    text = [f"then <b>{row.guess}</b> ({row.words:,} left)" for row in children.itertuples()]
    # A bar of the full width lies over each row, so that the smallest is as easy to tap.
    targets = go.Bar(
        x=[children["words"].max()] * len(children),
        y=names,
        text=text,
        textposition="inside",
        insidetextanchor="start",
        textfont={"color": "#111", "size": 14},
        marker_color="rgba(0,0,0,0)",
        hoverinfo="none",
    )
    track = go.Bar(x=targets.x, y=names, marker_color="#edf2ff", hoverinfo="skip")
    sizes = go.Bar(x=children["words"], y=names, marker_color="#a5b8ff", hoverinfo="skip")
    chart = figure([track, sizes, targets], "Words left", height=64 + 32 * len(children))
    chart.update_layout(barmode="overlay", showlegend=False, bargap=0.12, yaxis=_ROWS)
    return chart.update_traces(orientation="h")


def _wrapped(name: str, width: int = _LONGEST_LINE) -> str:
    """So that a phone cuts nothing off."""
    return "<br>".join(textwrap.wrap(name, width))
