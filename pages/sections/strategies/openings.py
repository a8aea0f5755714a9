"""Strategies > Opener or strategy? The same few strategies, from the same few openers."""

from functools import partial

import pandas as pd

from pages.sections.strategies import charts
from pages.sections.strategies.scope import NAMES, Scope
from pages.shared.background import in_background
from pages.shared.charts import results
from pages.shared.charts.display import finding
from pages.shared.text import spelt_out
from wordle_core.results.grid import run_grid, stored_grid


def show_openings(scope: Scope) -> None:
    if (cells := _grid(scope)) is None:
        return
    goal = scope.goal
    cells = cells.assign(
        strategy=cells["strategy"].map(NAMES),
        openers=[spelt_out(scope.words, openers.split()) for openers in cells["openers"]],
    )
    values = cells.pivot_table(goal.measure, "strategy", "openers", sort=False)
    singles = values[[name for name in values.columns if "+" not in name]]
    ranges = {"strategy": _mean_range(singles), "opener": _mean_range(singles.T)}
    more, less = sorted(ranges, key=ranges.__getitem__, reverse=True)
    matters = "more than" if ranges[more] > 1.2 * ranges[less] else "about as much as"
    detail = (
        f"From best to worst here, the strategy is worth **{goal.amount(ranges['strategy'])}**, "
        f"and a one-word opener **{goal.amount(ranges['opener'])}**."
    )
    method = f"{goal.axis}; darker is better. {scope.method}"
    if scope.hard:
        method += " Hard mode skips a pair's second word where it would be illegal."
    figure = charts.opener_grid(values, goal)
    finding(f"The {more} matters {matters} the {less}", detail, figure, cells, "openings", method)


def _mean_range(values: pd.DataFrame) -> float:
    """From the least to the greatest within a column, averaged over the columns."""
    return float((values.max() - values.min()).mean())


def _grid(scope: Scope) -> pd.DataFrame | None:
    words, hard, everyday = scope.words, scope.hard, scope.everyday
    read = partial(stored_grid, words, hard=hard, everyday=everyday)
    if (stored := results.cached("grid", words, (hard, everyday), read)) is not None:
        return stored
    work = partial(run_grid, words, hard=hard, everyday=everyday)
    label = "Playing each strategy from each opener"
    return in_background("lineup", ("grid", words, hard, everyday), work, label, words.length)
