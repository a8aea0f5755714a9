"""Charts of first guesses."""

import pandas as pd
import plotly.graph_objects as go

from pages.shared.charts.basic import name_points
from pages.shared.charts.style import BLUE, GREY, figure


def entropy_against_mean(openers: pd.DataFrame, marked: pd.DataFrame) -> go.Figure:
    def dots(rows: pd.DataFrame, name: str, **style: object) -> go.Scatter:
        hover = "%{text}: %{x:.3f} bits, %{y:.4f} guesses"
        columns = {"x": rows["entropy"], "y": rows["mean"], "text": rows["word"].str.upper()}
        return go.Scatter(**columns, name=name, hovertemplate=hover, mode="markers", **style)

    proven = openers["proven"]
    traces = [
        dots(openers[~proven], "Upper bound", marker={"color": GREY, "size": 5, "opacity": 0.5}),
        dots(openers[proven], "Proven", marker={"color": BLUE, "size": 7}),
    ]
    chart = figure(traces, "Entropy of the first guess (bits)", "Mean guesses with best play", 440)
    return name_points(chart, marked, x="entropy", y="mean")
