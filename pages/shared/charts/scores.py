"""Games by the guesses that they took."""

from html import escape
from itertools import cycle

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.style import PEOPLE, figure
from wordle_core.i18n import _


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
