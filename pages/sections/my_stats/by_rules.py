"""A player's games under each set of conditions, and a solver's on the same words."""

from collections import defaultdict
from collections.abc import Mapping

import pandas as pd

from pages.shared.background import if_ready_soon
from pages.shared.charts.results import stored_simulation
from pages.shared.lists import is_solvable
from wordle_core.analysis.turns import guesses_taken
from wordle_core.human_model.predictions import modelled
from wordle_core.results.shipped import usual_opener
from wordle_core.results.simulations import Simulation, kernels_for, run_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.records import Record
from wordle_core.rules.words import OFFICIAL_LISTS
from wordle_core.solver.catalogue import Setup


def by_conditions(
    games: pd.DataFrame, records: Mapping[str, Record]
) -> dict[Conditions, pd.DataFrame]:
    """Group classic games by their word list and mode. Ultra games go with hard ones."""
    ids = defaultdict(list)
    for game_id in games["id"]:
        ids[modelled(Conditions.of(records[game_id].game.rules))].append(game_id)
    return {conditions: games[games["id"].isin(same)] for conditions, same in ids.items()}


def solver_scores(games: pd.DataFrame, records: Mapping[str, Record]) -> list[int]:
    """Return the solver's guesses on these games' answers, but for lists still being solved."""
    scores: list[int] = []
    for conditions, same in by_conditions(games, records).items():
        if played := _solver_games(conditions):
            taken = guesses_taken(played.turns).reindex(same["answer"])
            scores += taken.dropna().astype(int).tolist()
    return scores


def _solver_games(conditions: Conditions) -> Simulation | None:
    """Return perfect play on an official list, and the much quicker lookahead on any other."""
    if not is_solvable(conditions.words):
        return None
    openers = (usual_opener(conditions),)
    if conditions.words.name in OFFICIAL_LISTS:
        return stored_simulation(Setup("optimal", conditions, openers))
    setup = Setup("lookahead", conditions, openers)
    return stored_simulation(setup) or if_ready_soon(
        setup, lambda stop: run_simulation(setup, stop=stop), kernels_for(setup)
    )
