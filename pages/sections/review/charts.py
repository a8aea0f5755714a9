"""Charts of one review."""

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import BLUE, GREY, RED, figure
from wordle_core.coach.review import Review, Turn
from wordle_core.i18n import _
from wordle_core.rules.share import squares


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
