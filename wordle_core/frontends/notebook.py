"""The part of the public Python API that studies a result of `simulate`: see docs/python.md."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from wordle_core.analysis.turns import as_lines, branches_after, with_losses
from wordle_core.errors import InputError
from wordle_core.frontends import charts
from wordle_core.frontends.python.simulating import conditions_of
from wordle_core.frontends.trace_chart import TRACE_COLUMNS, trace_chart
from wordle_core.readers.strategies.reading import read_strategy
from wordle_core.results.simulations import loaded_simulation, run_losses
from wordle_core.solver.catalogue import LOADED
from wordle_core.solver.stopping import Stop


def losses(result: pd.DataFrame) -> pd.DataFrame:
    """List the positions where a strategy's guess is not the best, the costliest first."""
    if "guesses" not in result or "setup" not in result.attrs:
        raise InputError("Give losses a result of simulate.")
    conditions = conditions_of(result)
    # The reader refuses games that are not one whole decision tree, and says why.
    lines = as_lines({guesses[-1]: guesses for guesses in result["guesses"]})
    tree = read_strategy(lines.encode(), conditions.words)
    run = loaded_simulation(tree.games, conditions, result.attrs["setup"]["openers"])
    table = run_losses(run, Stop())
    table.attrs["branches"] = branches_after(run.turns, position="").to_dict("list")
    return table


def chart(data: pd.DataFrame | Mapping[str, pd.DataFrame]) -> Any:
    """Make the Plotly figure of a trace, a table of losses, a result, or results by their names."""
    if isinstance(data, pd.DataFrame) and TRACE_COLUMNS.issubset(data.columns):
        return trace_chart(data)
    if isinstance(data, pd.DataFrame) and "branches" in data.attrs:
        branches = pd.DataFrame(data.attrs["branches"])
        return charts.loss_tree(with_losses(branches, data))
    results = data if isinstance(data, Mapping) else {"Your result": data}
    if not results or not all(map(_is_result, results.values())):
        raise InputError(
            "Give chart a trace, a table of losses, a result of simulate, or a dict of results."
        )
    rows = [
        {"strategy": str(name), "mean": result["turns"].mean(), "kind": _kind(result)}
        for name, result in results.items()
    ]
    return charts.ranking(pd.DataFrame(rows).sort_values("mean"))


def _is_result(value: object) -> bool:
    return isinstance(value, pd.DataFrame) and "turns" in value.columns


def _kind(result: pd.DataFrame) -> str:
    """Name the strategy whose colour the result takes."""
    return str(result.attrs.get("setup", {}).get("strategy") or LOADED)
