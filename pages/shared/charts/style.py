"""One look for every chart. Green and yellow mean tiles, so no chart uses them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import plotly.graph_objects as go

from wordle_core.solver.catalogue import LOADED

# Mid tones, which stand out on both the light and the dark background.
BLUE, RED, GREY, VIOLET = "#4c6ef5", "#f0595a", "#8a94a0", "#9c5fe0"
PEOPLE = [BLUE, GREY, RED, VIOLET, "#22a7c9", "#f27a2c", "#e864b4", "#a9795a"]
SCALE = [[0, "rgba(76,110,245,0.06)"], [1, BLUE]]
HUMAN = "#b0457a"
_STRATEGY_COLOURS = {
    "random": GREY,
    "unique-letters": "#a9795a",
    "letter-frequency": "#f27a2c",
    "minimax": RED,
    "expected-size": "#e864b4",
    "most-parts": VIOLET,
    "entropy": "#22a7c9",
    "lookahead": "#8fa5f7",
    "optimal": "#3553d6",
    "human": HUMAN,
    LOADED: "#0c8599",
}
_VARIANTS = [("", "solid"), ("/", "dash"), (".", "dot"), ("x", "dashdot"), ("-", "longdash")]

_LAYOUT = {
    "colorway": [BLUE, RED, VIOLET, GREY],
    "margin": {"l": 8, "r": 8, "t": 12, "b": 8},
    "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
    "dragmode": False,  # or a finger on a chart could not scroll the page
    "barcornerradius": 3,
    "xaxis": {"automargin": True},
    "yaxis": {"automargin": True},
}


@dataclass(frozen=True)
class Pen:
    colour: str
    hatch: str
    dash: str

    @property
    def bar(self) -> dict[str, Any]:
        pattern = {"shape": self.hatch, "fillmode": "overlay", "fgcolor": "white", "size": 6}
        return {"color": self.colour, "pattern": pattern}

    @property
    def line(self) -> dict[str, Any]:
        return {"color": self.colour, "dash": self.dash}


def pens(labels: Iterable[str]) -> dict[str, Pen]:
    """A strategy has one colour everywhere; its other openers and modes are hatched or dashed."""
    chosen: dict[str, Pen] = {}
    for label in dict.fromkeys(labels):
        colour = _STRATEGY_COLOURS[label.split()[0]]
        siblings = sum(pen.colour == colour for pen in chosen.values())
        chosen[label] = Pen(colour, *_VARIANTS[siblings % len(_VARIANTS)])
    return chosen


def figure(
    traces: Iterable[Any], x: str = "", y: str = "", height: int = 340, **layout: Any
) -> go.Figure:
    chart = go.Figure(list(traces), layout={**_LAYOUT, "height": height})
    return chart.update_layout(xaxis_title=x, yaxis_title=y, **layout)


COUNTED_CELLS = {
    "colorscale": [[0, "#dbe4ff"], [1, "#364fc7"]],  # opaque, so that Plotly can pick the ink
    "showscale": False,
    "hoverongaps": False,
    "xgap": 2,
    "ygap": 2,
    "texttemplate": "%{z:,}",
}
