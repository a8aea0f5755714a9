"""Charts of one player's games and reviews."""

from datetime import date, timedelta
from html import escape
from itertools import cycle

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, GREY, PEOPLE, RED, VIOLET, figure
from wordle_core.coach.review import Review, Turn
from wordle_core.i18n import _
from wordle_core.share import squares


def score_distribution(counts: pd.DataFrame) -> go.Figure:
    traces = [
        go.Bar(
            x=rows["guesses"],
            y=rows["games"],
            name=escape(str(who), quote=False),
            marker_color=colour,
            hovertemplate="%{x}: %{y:,}",
        )
        for (who, rows), colour in zip(
            counts.groupby("who", sort=False), cycle(PEOPLE), strict=False
        )
    ]
    whole = {"dtick": 1} if counts["games"].max() < 8 else {}
    return figure(
        traces, _("Guesses (X is a loss)"), _("Games"), 300, xaxis_type="category", yaxis=whole
    )


def rolling_mean(games: pd.DataFrame, window: int) -> go.Figure:
    hover = "%{x:,}. %{text}: %{y:.2f}<extra></extra>"
    mode = "lines+markers" if len(games) < 40 else "lines"
    line = go.Scatter(x=games["game"], y=games["mean"], text=games["answer"], hovertemplate=hover)
    chart = figure(
        [line],
        _("Game"),
        _("Mean of the last {window}", window=window),
        300,
        xaxis=_whole_numbers(games),
    )
    return chart.update_traces(mode=mode, line_color=BLUE)


def calendar(days: pd.DataFrame, last: date, weeks: int) -> go.Figure:
    first = last - timedelta(days=last.weekday() + 7 * (weeks - 1))
    frame = days.set_index("day").reindex(pd.date_range(first, last))
    dates = pd.DatetimeIndex(frame.index)
    where = {
        "x": (dates - pd.to_timedelta(dates.weekday, "D")).date,
        "y": [_("Mon Tue Wed Thu Fri Sat Sun").split()[day] for day in dates.weekday],
        "text": dates.strftime("%Y-%m-%d"),
        "xgap": 3,
        "ygap": 3,
        "hoverongaps": False,
    }
    faint = [[0, "rgba(138,148,160,0.15)"], [1, "rgba(138,148,160,0.15)"]]
    empty = go.Heatmap(
        **where, z=[0] * len(frame), colorscale=faint, showscale=False, hoverinfo="skip"
    )
    played = go.Heatmap(
        **where,
        z=frame["mean"],
        zmin=2,
        zmax=7,
        colorscale=[[0, "#a5b8fc"], [0.5, BLUE], [0.8, VIOLET], [1, RED]],
        colorbar={"title": _("Guesses"), "thickness": 8, "outlinewidth": 0, "dtick": 1},
        hovertemplate="%{text}: %{z:.1f}<extra></extra>",
    )
    days_axis = {"autorange": "reversed", "showgrid": False, "dtick": 1}
    return figure([empty, played], _("Week"), height=250, yaxis=days_axis, xaxis_tickformat="%Y-%m")


def waterfall(review: Review) -> go.Figure:
    """From par to the guesses taken. Luck takes guesses away, so good luck points down."""
    steps = [("Par", review.par)]
    for number, turn in enumerate(review.turns, 1):
        word = f"{number}. {turn.row.word.upper()}"
        steps += [(f"{word} cost", turn.cost), (f"{word} luck", -turn.luck)]
    names, values = zip(*steps, strict=True)
    end = sum(values)
    trace = go.Waterfall(
        orientation="h",
        y=[*names, "Guesses taken" if review.won else "Taken and still needed"],
        x=[*values, 0],
        measure=["absolute", *["relative"] * (len(steps) - 1), "total"],
        text=[
            f"{review.par:.2f}",
            *(f"{round(value, 2) + 0.0:+.2f}" for value in values[1:]),
            f"{end:.2f}",
        ],
        textposition="outside",
        cliponaxis=False,
        increasing_marker_color=RED,
        decreasing_marker_color=BLUE,
        totals_marker_color=GREY,
        connector_line={"color": GREY, "width": 1},
        hovertemplate="%{y}: %{text} guesses<extra></extra>",
    )
    furthest = pd.Series(values).cumsum().max()
    chart = figure([trace], _("Guesses"), height=100 + 26 * len(steps), yaxis_autorange="reversed")
    return chart.update_xaxes(range=[0, furthest * 1.18])


def outcomes(turn: Turn) -> go.Figure:
    """Every colouring that the guess could have had, luckiest first, as wide as it was likely."""
    frame = pd.DataFrame(turn.outcomes).sort_values(["still_needed", "words"])
    chance = frame["words"] / len(turn.before)
    real = frame["pattern"] == turn.row.pattern
    middle = chance.cumsum() - chance / 2
    trace = go.Bar(
        x=middle,
        y=frame["still_needed"],
        width=chance,
        marker={"color": [BLUE if is_real else GREY for is_real in real], "cornerradius": 0},
        customdata=list(zip(frame["pattern"].map(squares), frame["words"], strict=True)),
        hovertemplate="%{customdata[0]} leaves %{customdata[1]:,}: %{y:.2f} more guesses",
        name="",
    )
    axis = {"tickformat": ".0%", "range": [0, 1]}
    chart = figure([trace], "Outcomes, luckiest first", "Guesses to go", 200, xaxis=axis)
    where = {"x": middle[real].iloc[0], "y": frame.loc[real, "still_needed"].iloc[0]}
    return chart.add_annotation(**where, text="Yours", ax=0, ay=-22, arrowcolor=BLUE, arrowwidth=2)


def cost_and_luck(games: pd.DataFrame) -> go.Figure:
    hover = "%{text}: %{y:+.2f}"
    shared = {"x": games["game"], "text": games["answer"], "hovertemplate": hover}
    traces = [
        go.Bar(**shared, y=games["cost"], name=_("Cost"), marker_color=RED),
        go.Scatter(**shared, y=games["luck"], name=_("Luck"), mode="markers", marker_color=BLUE),
    ]
    return figure(traces, _("Game, oldest first"), _("Guesses"), xaxis=_whole_numbers(games))


def _whole_numbers(games: pd.DataFrame) -> dict[str, int]:
    return {"dtick": 1} if len(games) < 12 else {}
