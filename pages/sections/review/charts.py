"""Charts of one review."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict

import pandas as pd
import plotly.graph_objects as go

from wordle_core.coach.review import Review, Turn
from wordle_core.frontends.charts import BLUE, GREY, HUMAN, RED, figure
from wordle_core.human_model.percentiles import Estimate
from wordle_core.rules.share import squares

_LINES = {
    "You": {"color": BLUE, "width": 4},
    "Typical people": {"color": HUMAN, "width": 2, "dash": "dot"},
    "Perfect play": {"color": GREY, "width": 2, "dash": "dash"},
}
_SOLVED = 0.25  # where a solved game stands on the scale of words left, which cannot show 0


def signed(guesses: float) -> str:
    return f"{guesses:+.2f}" if round(guesses, 2) else "0.00"


def words_left(counts: Mapping[str, Sequence[int]]) -> go.Figure:
    """Chart the words left at the start and after each turn, for those of _LINES that are given."""
    traces = [_words_left_line(name, counts[name]) for name in _LINES if name in counts]
    most_turns = max(map(len, counts.values())) - 1
    most_words = max(max(line) for line in counts.values())
    powers = [10**power for power in range(len(str(most_words)))]
    words = {
        "type": "log",
        "tickvals": [_SOLVED, *powers],
        "ticktext": ["Solved", *(f"{power:,}" for power in powers)],
        "range": [math.log10(_SOLVED) - 0.3, math.log10(most_words) + 0.8],
    }
    turns = {
        "tickvals": list(range(most_turns + 1)),
        "ticktext": ["Start", *map(str, range(1, most_turns + 1))],
        "range": [-0.3, most_turns + 0.4],
    }
    return figure(traces, x="Turn", height=250, xaxis=turns, yaxis=words, showlegend=True)


def _words_left_line(name: str, counts: Sequence[int]) -> go.Scatter:
    is_player = name == "You"
    return go.Scatter(
        x=list(range(len(counts))),
        y=[count or _SOLVED for count in counts],
        name=name,
        mode="lines+markers+text" if is_player else "lines+markers",
        line=_LINES[name],
        marker_size=9 if is_player else 5,
        zorder=1 if is_player else 0,
        text=[f"{count:,}" if count else "" for count in counts],
        textposition="top right",
        cliponaxis=False,
        hovertext=[f"{count:,} left" if count else "solved" for count in counts],
        hovertemplate=f"{name}: %{{hovertext}}<extra></extra>",
    )


def place_among_people(people: Estimate, score: int) -> go.Figure:
    """Chart the share of people with each score, 7 being a loss, and mark the player's."""
    scores = range(1, len(people.shares) + 1)
    labels = [f"{share:.0%}" if share >= 0.005 else "" for share in people.shares]
    labels[score - 1] = f"<b>You</b><br>{labels[score - 1]}"
    trace = go.Bar(
        x=[*map(str, scores[:-1]), "Lost"],
        y=people.shares,
        marker_color=[BLUE if one == score else GREY for one in scores],
        text=labels,
        textposition="outside",
        cliponaxis=False,
        hovertemplate="%{x}: %{y:.0%} of people<extra></extra>",
    )
    shares = {"visible": False, "range": [0, 1.55 * max(people.shares)]}
    return figure([trace], x="Guesses", height=170, xaxis_type="category", yaxis=shares)


def waterfall(review: Review) -> go.Figure:
    """Chart the guesses saved against par, so that kind luck is positive here as everywhere."""
    steps = []
    for turn in review.turns:
        word = f"{turn.number}. {turn.guess.upper()}"
        steps.append((f"{word} cost", -turn.cost, signed(-turn.cost)))
        if round(turn.memory, 2):
            steps.append((f"{word} memory", -turn.memory, signed(-turn.memory)))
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
    columns = asdict(turn.informed.played.outcomes)
    frame = pd.DataFrame(columns).sort_values(["still_needed", "words"])
    chance = frame["chances"]
    real = frame["patterns"] == turn.row.pattern
    middle = chance.cumsum() - chance / 2
    trace = go.Bar(
        x=middle,
        y=frame["still_needed"],
        width=chance,
        marker={"color": [BLUE if is_real else GREY for is_real in real], "cornerradius": 0},
        customdata=list(zip(frame["patterns"].map(squares), frame["words"], strict=True)),
        hovertemplate="%{customdata[0]} leaves %{customdata[1]:,}: %{y:.2f} more guesses",
        name="",
    )
    axis = {"tickformat": ".0%", "range": [0, 1]}
    chart = figure([trace], "Outcomes, luckiest first", "Guesses to go", height=200, xaxis=axis)
    for x, y in zip(middle[real], frame.loc[real, "still_needed"], strict=True):
        chart.add_annotation(x=x, y=y, text="Yours", ax=0, ay=-22, arrowcolor=BLUE, arrowwidth=2)
    return chart
