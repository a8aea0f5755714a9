"""Charts of one review."""

import pandas as pd
import plotly.graph_objects as go

from wordle_core.coach.review import Review, Turn
from wordle_core.frontends.charts import BLUE, GREY, RED, figure
from wordle_core.rules.share import squares


def signed(guesses: float) -> str:
    return f"{round(guesses, 2) + 0.0:+.2f}"  # adding 0.0 turns -0.00 into +0.00


def waterfall(review: Review) -> go.Figure:
    """Chart the guesses saved against par, so that kind luck is positive here as everywhere."""
    steps = []
    for turn in review.turns:
        word = f"{turn.number}. {turn.guess.upper()}"
        steps.append((f"{word} cost", -turn.cost, f"{turn.cost:.2f}"))
        steps.append((f"{word} luck", turn.luck, signed(turn.luck)))
    names, values, texts = zip(*steps, strict=True)
    trace = go.Waterfall(
        orientation="h",
        y=[*names, "In all"],
        x=[*values, 0],
        measure=[*["relative"] * len(steps), "total"],
        text=[*texts, signed(sum(values))],
        textposition="outside",
        cliponaxis=False,
        increasing_marker_color=BLUE,
        decreasing_marker_color=RED,
        totals_marker_color=GREY,
        connector_line={"color": GREY, "width": 1},
        hovertemplate="%{y}: %{text} guesses<extra></extra>",
    )
    reached = pd.Series([0, *values]).cumsum()
    room = 0.35 * (reached.max() - reached.min()) + 0.1  # for the figures beside the bars
    height = 120 + 26 * len(steps)
    chart = figure([trace], "Guesses saved against par", height=height, yaxis_autorange="reversed")
    return chart.update_xaxes(range=[reached.min() - room, reached.max() + room])


def outcomes(turn: Turn) -> go.Figure:
    """Chart each colouring that the guess could get, luckiest first, as wide as it was likely."""
    frame = pd.DataFrame(turn.informed.played.outcomes).sort_values(["still_needed", "words"])
    chance = frame["chance"]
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
    for x, y in zip(middle[real], frame.loc[real, "still_needed"], strict=True):
        chart.add_annotation(x=x, y=y, text="Yours", ax=0, ay=-22, arrowcolor=BLUE, arrowwidth=2)
    return chart
