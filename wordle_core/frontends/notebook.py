"""The part of the public Python API that studies a result of `simulate`: see docs/python.md."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from wordle_core.analysis.turns import branches_after, with_losses
from wordle_core.errors import InputError
from wordle_core.frontends import charts
from wordle_core.frontends.python import simulated_lists
from wordle_core.readers.strategies.reading import read_strategy
from wordle_core.results.simulations import loaded_simulation, run_losses
from wordle_core.rules.words import load_list
from wordle_core.solver.aims import Aim
from wordle_core.solver.catalogue import LOADED
from wordle_core.solver.stopping import Stop


def losses(result: pd.DataFrame) -> pd.DataFrame:
    """List the positions where a strategy's guess is not the best, the costliest first."""
    if "guesses" not in result or not (played := result.attrs.get("setup")):
        raise InputError("Give losses a result of simulate.")
    words = simulated_lists.get(played["words"]) or load_list(played["words"])
    # The reader refuses games that are not one whole decision tree, and says why.
    file = read_strategy("\n".join(map(",".join, result["guesses"])).encode(), words)
    run = loaded_simulation(file.games, played["hard"])
    aim = Aim(ultra=played["ultra"], everyday=played["everyday"])
    setup = replace(run.setup, openers=tuple(played["openers"]) or run.setup.openers, aim=aim)
    table = run_losses(words, replace(run, setup=setup), Stop())
    table.attrs["branches"] = branches_after(run.turns, "").to_dict("list")
    return table


def chart(data: pd.DataFrame | Mapping[str, pd.DataFrame]) -> Any:
    """Make the page's Plotly figure of a table of losses, a result, or results by their names."""
    if isinstance(data, pd.DataFrame) and "branches" in data.attrs:
        return charts.loss_tree(with_losses(pd.DataFrame(data.attrs["branches"]), data))
    results = data if isinstance(data, Mapping) else {"Your result": data}
    if not results or not all("turns" in getattr(one, "columns", ()) for one in results.values()):
        raise InputError(
            "Give chart a table of losses, a result of simulate, or a dict of results."
        )
    rows = [
        (str(name), one["turns"].mean(), one.attrs.get("setup", {}).get("strategy") or LOADED)
        for name, one in results.items()
    ]
    ranked = pd.DataFrame(rows, columns=["strategy", "mean", "kind"]).sort_values("mean")
    return charts.ranking(ranked)
