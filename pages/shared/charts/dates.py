"""An axis of days."""

import pandas as pd

_DAY_IN_MILLISECONDS = 86_400_000


def day_axis(days: pd.Series) -> dict[str, object]:
    """Settings that keep the ticks to whole days: over a few, Plotly would count in hours."""
    brief = days.max() - days.min() < pd.Timedelta(days=7)
    return {"dtick": _DAY_IN_MILLISECONDS, "tickformat": "%d %b"} if brief else {}
