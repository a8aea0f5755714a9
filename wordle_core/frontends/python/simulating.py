"""Playing every answer from Python."""

from collections.abc import Mapping, Sequence

import pandas as pd

from wordle_core.analysis.turns import Games
from wordle_core.errors import InputError
from wordle_core.frontends.python.arguments import chosen_list, plain_weights, several_words
from wordle_core.results.own_strategy import OwnStrategy, play_every_answer
from wordle_core.results.simulations import simulation_of
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, WordList, load_list
from wordle_core.solver.catalogue import Setup, checked_openers

# By name. A result cannot hold its list, since pandas copies `attrs` and saves it as JSON.
_simulated_lists: dict[str, WordList] = {}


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
    """Play every answer with one of our strategies, or with your function of a position.

    The result has a row for each answer, with its number of `turns` and its `guesses`.
    """
    conditions = Conditions.checked(
        chosen_list(words),
        hard=hard,
        ultra=ultra,
        limit=limit,
        within=within,
        weights=plain_weights(weights),
        everyday=everyday,
    )
    typed_openers = " ".join(several_words(opener))
    if not isinstance(strategy, str):
        if limit or ultra or everyday:
            raise InputError("Your strategy picks its own guesses: drop limit, ultra and everyday.")
        openers = checked_openers(conditions.words, typed_openers)
        games = play_every_answer(conditions, strategy, openers)
        return _result(games, conditions, strategy=None, openers=openers, exact=False)

    setup = Setup.checked(conditions, strategy, typed_openers, seed=seed)
    run = simulation_of(setup, threads=None, seconds=seconds)
    result = _result(
        run.games(),
        conditions,
        strategy=setup.strategy,
        openers=run.setup.openers,
        exact=run.certainty.is_proven,
    )
    if limit or ultra:
        result.attrs["limit_kept"] = bool(run.limit_kept)
    return result


def conditions_of(result: pd.DataFrame) -> Conditions:
    """Return the rules under which a result of `simulate` was played, without its aim."""
    played = result.attrs["setup"]
    words = _simulated_lists.get(played["words"]) or load_list(played["words"])
    return Conditions.checked(
        words,
        hard=played["hard"],
        ultra=played["ultra"],
        limit=played.get("limit"),
        everyday=played["everyday"],
    )


def _result(
    games: Games,
    conditions: Conditions,
    *,
    strategy: str | None,
    openers: Sequence[str],
    exact: bool,
) -> pd.DataFrame:
    """Make the table of the games. Its `attrs` say what made it, in plain data."""
    frame = pd.DataFrame(
        {"turns": [len(guesses) for guesses in games.values()], "guesses": list(games.values())},
        index=pd.Index(list(games), name="answer"),
    )
    _simulated_lists[conditions.words.name] = conditions.words
    frame.attrs.update(conditions.aim.figures(games).items())
    frame.attrs["exact"] = exact
    frame.attrs["setup"] = {
        "strategy": strategy,
        "openers": list(openers),
        "words": conditions.words.name,
        "hard": conditions.difficulty.is_hard,
        "ultra": conditions.difficulty is Difficulty.ULTRA,
        "limit": conditions.limit,
        "everyday": conditions.everyday,
    }
    return frame
