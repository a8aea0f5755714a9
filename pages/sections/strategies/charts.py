"""Charts that compare two strategies, or each strategy in two modes."""

import pandas as pd
import plotly.graph_objects as go

from pages.sections.strategies.goals import Goal
from pages.shared.charts.basic import bars
from wordle_core.frontends.charts import BLUE, GREY, RED, row_figure, wrapped


def hard_mode_cost(costs: pd.DataFrame, goal: Goal) -> go.Figure:
    """Draw a row for each `strategy`, from its `normal` figure to its `hard` one."""
    names = list(map(wrapped, costs["strategy"]))
    chart = row_figure([], names, goal.axis, spare=80)
    chart.add_bar(
        x=costs["cost"],
        base=costs["normal"],
        y=names,
        orientation="h",
        width=0.1,
        marker_color=GREY,
        hoverinfo="skip",
        showlegend=False,
    )
    for mode, colour, size in (("normal", BLUE, 12), ("hard", RED, 9)):
        chart.add_scatter(
            x=costs[mode],
            y=names,
            name=f"{mode.capitalize()} mode",
            mode="markers",
            marker={"color": colour, "size": size},
            hovertemplate=f"%{{y}}: %{{x:{goal.number}}}",
        )
    for name, row in zip(names, costs.to_dict("records"), strict=True):
        chart.add_annotation(
            x=max(row["normal"], row["hard"]),
            y=name,
            text=format(row["cost"], f"+z{goal.number}"),  # z: never a negative zero
            xanchor="left",
            xshift=8,
            showarrow=False,
        )
    return chart.update_xaxes(tickformat="~%" if goal.is_share else "")


def leads(lead: "pd.Series[int]", first: str, second: str) -> go.Figure:
    """Count the answers by `lead`: the guesses that the second strategy saves on each."""
    counts = lead.value_counts().sort_index()
    sides = {
        f"{first} is quicker: {(lead < 0).sum():,}": counts[counts.index < 0],
        f"They tie: {(lead == 0).sum():,}": counts[counts.index == 0],
        f"{second} is quicker: {(lead > 0).sum():,}": counts[counts.index > 0],
    }
    axis = f"Guesses saved on one answer<br>(on balance, {abs(lead.mean()):.3f} a game)"
    chart = bars(sides, axis, "Answers", colours=(BLUE, GREY, RED))
    chart.update_xaxes(labelalias={str(saved): str(abs(saved) or "tie") for saved in counts.index})
    chart.update_layout(barmode="overlay", showlegend=True, legend_y=1.12)
    return chart.update_traces(texttemplate="%{y:,}", textposition="outside", cliponaxis=False)
