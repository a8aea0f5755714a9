"""The figure of one game: what each guess was expected to tell, beside what it told."""

from html import escape
from typing import Any

import pandas as pd

from wordle_core.frontends import charts
from wordle_core.rules.share import squares

TRACE_COLUMNS = frozenset({"guess", "pattern", "before", "after", "bits_expected", "bits_gained"})


def trace_chart(turns: pd.DataFrame) -> Any:
    """Draw a result of `trace`, with a pair of bars for each turn."""
    labels = [
        f"{turn}. <b>{escape(row['guess'].upper())}</b> {squares(row['pattern'])}"
        f"<br>words left: {row['before']:,} → {row['after']:,}"
        for turn, row in turns.to_dict("index").items()
    ]
    colour = charts.COLOURS.get(turns.attrs.get("strategy", ""), charts.BLUE)
    bars = [
        _bars("Expected", turns["bits_expected"].tolist(), labels, charts.GREY),
        _bars("Gained", turns["bits_gained"].tolist(), labels, colour),
    ]
    figure = charts.row_figure(bars, labels, "Bits of information: each halves the words left")
    return figure.update_layout(barmode="group", height=100 + 56 * len(labels))


def _bars(name: str, bits: list[float], labels: list[str], colour: str) -> dict[str, Any]:
    return {
        "type": "bar",
        "name": name,
        "x": bits,
        "y": labels,
        "orientation": "h",
        "marker": {"color": colour},
        "texttemplate": "%{x:.2f}",
        "textposition": "outside",
        "cliponaxis": False,
        "hovertemplate": f"{name}: %{{x:.2f}} bits<extra></extra>",
    }
