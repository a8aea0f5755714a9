"""One look for every chart. Green and yellow mean tiles, so no chart uses them."""

from collections.abc import Iterable
from typing import Any

import plotly.graph_objects as go

# Mid tones, which stand out on both the light and the dark background.
BLUE, RED, GREY, VIOLET = "#4c6ef5", "#f0595a", "#8a94a0", "#9c5fe0"
PEOPLE = [BLUE, GREY, RED, VIOLET, "#22a7c9", "#f27a2c", "#e864b4", "#a9795a"]
SCALE = [[0, "rgba(76,110,245,0.06)"], [1, BLUE]]
HUMAN = "#b0457a"

_LAYOUT = {
    "colorway": [BLUE, RED, VIOLET, GREY],
    "margin": {"l": 8, "r": 8, "t": 12, "b": 8},
    "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
    "dragmode": False,  # or a finger on a chart could not scroll the page
    "barcornerradius": 3,
    "xaxis": {"automargin": True, "title": {"standoff": 8}},
    "yaxis": {"automargin": True, "title": {"standoff": 8}},
}


def figure(
    traces: Iterable[Any], x: str = "", y: str = "", height: int = 340, **layout: Any
) -> go.Figure:
    chart = go.Figure(list(traces), layout={**_LAYOUT, "height": height})
    return chart.update_layout(xaxis_title_text=x, yaxis_title_text=y, **layout)
