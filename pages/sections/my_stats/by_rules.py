"""A player's games under each set of rules, and a solver's on the same words."""

from collections.abc import Iterator, Mapping
from functools import partial

import pandas as pd

from pages.shared.background import quietly
from pages.shared.charts.results import cached
from pages.shared.lists import is_solvable
from wordle_core.analysis.turns import guesses_taken
from wordle_core.results.shipped import OPENER, usual_opener
from wordle_core.results.simulations import Simulation, run_simulation, stored_simulation
from wordle_core.rules.records import Record
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.catalogue import Setup


def by_rules(
    games: pd.DataFrame, records: Mapping[str, Record]
) -> Iterator[tuple[WordList, bool, pd.DataFrame]]:
    """Group the games by list and length, and by whether the mode was normal."""
    rules = [records[game_id].game.rules for game_id in games["id"]]
    kinds = [f"{one.words.name} {one.words.length} {one.hard}" for one in rules]
    for _, same in games.groupby(pd.Series(kinds, games.index, "str")):
        first = records[same["id"].iloc[0]].game.rules
        yield first.words, first.hard, same


def solver_scores(games: pd.DataFrame, records: Mapping[str, Record]) -> list[int]:
    """Return the solver's scores on these answers, but for a list that is still being solved."""
    scores: list[int] = []
    for words, hard, same in by_rules(games, records):
        if played := _solved(words, hard):
            taken = guesses_taken(played.turns).reindex(same["answer"])
            scores += taken.dropna().astype(int).tolist()
    return scores


def _solved(words: WordList, hard: bool) -> Simulation | None:
    if words.name in OFFICIAL_LISTS:
        return _stored(words, Setup("optimal", (OPENER,), hard))
    if not is_solvable(words):
        return None
    setup = Setup("lookahead", (usual_opener(words),), hard)
    return _stored(words, setup) or quietly(
        (words, setup), lambda stop: run_simulation(words, setup, stop=stop), words.length
    )


def _stored(words: WordList, setup: Setup) -> Simulation | None:
    return cached("games", words, setup, partial(stored_simulation, words, setup))
