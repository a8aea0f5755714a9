"""Playing every answer from Python."""

from collections.abc import Mapping, Sequence

import pandas as pd

from wordle_core.analysis.turns import games_of
from wordle_core.errors import InputError
from wordle_core.frontends.python.arguments import chosen_list, several_words
from wordle_core.results import simulations
from wordle_core.results.own_strategy import OwnStrategy, play_every_answer
from wordle_core.rules.words import DEFAULT_LIST, WordList
from wordle_core.solver.catalogue import Setup

# By name, for `losses`. A result cannot hold its list: pandas copies `attrs` and saves it as JSON.
simulated_lists: dict[str, WordList] = {}


def simulate(
    strategy: str | OwnStrategy,
    opener: str | Sequence[str] = (),
    *,
    words: str | WordList = DEFAULT_LIST,
    hard: bool = False,
    seed: int = 0,
    seconds: float | None = None,
    within: int | None = None,
    limit: int | None = None,
    weights: Mapping[str, float] | None = None,
    ultra: bool = False,
    everyday: bool = False,
) -> pd.DataFrame:
    """Play every answer with one of our strategies, or with your function of a position."""
    chosen, openers = chosen_list(words), " ".join(several_words(opener))
    name = strategy if isinstance(strategy, str) else "random"  # only to check the openers
    aim = _aim(chosen, weights, within=within, limit=limit, ultra=ultra, everyday=everyday)
    setup = Setup.checked(chosen, name, openers, hard=hard, seed=seed, aim=aim)
    if isinstance(strategy, str):
        setup = simulations.with_proven_opener(chosen, setup)
        run = simulations.stored_simulation(chosen, setup) or simulations.run_simulation(
            chosen, setup, threads=None, seconds=seconds
        )
        games, facts = games_of(run.turns), {"exact": run.exact}
        if limit or ultra:
            facts["limit_kept"] = bool(run.limit_kept)
    elif limit or ultra or everyday:
        raise InputError("Your strategy picks its own guesses: drop limit, ultra and everyday.")
    else:
        games = play_every_answer(chosen, strategy, setup.openers, hard=hard)
        facts = {"exact": False}
    frame = pd.DataFrame(
        {"turns": [*map(len, games.values())], "guesses": [*games.values()]},
        index=pd.Index(list(games), name="answer"),
    )
    frame.attrs.update({**facts, **aim.figures(games)}.items())
    simulated_lists[chosen.name] = chosen
    rules = {"words": chosen.name, "hard": setup.hard, "ultra": ultra, "everyday": everyday}
    ours = setup.strategy if isinstance(strategy, str) else None
    frame.attrs["setup"] = {"strategy": ours, "openers": list(setup.openers), **rules}
    return frame
