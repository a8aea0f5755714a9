"""Strategies ranked on seeded games of several boards. Numba is loaded only to play them."""

import math

import numpy as np
import pandas as pd

from wordle_core.results.openers import table_key
from wordle_core.results.shipped import usual_opener
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

GAMES = {2: 300, 4: 150}  # by the number of boards: as many as a job has time for
_FIXED_STARTS = (("chomp", "grind", "salty"), ("cones", "trial", "dumpy"))
_STANDARD_ERRORS_FOR_95 = 1.96


def board_ranking_key(conditions: Conditions) -> TableKey:
    entrants = (" ".join([strategy, *openers]) for strategy, openers in _entrants(conditions))
    detail = f"{GAMES[conditions.boards]} games of {', '.join(entrants)}"
    return table_key(conditions, f"boards-{conditions.boards}", detail)


def stored_board_ranking(conditions: Conditions) -> pd.DataFrame | None:
    """Return what `run_board_ranking` found, if that is shipped or was kept."""
    table = read_table(board_ranking_key(conditions))
    return table.frame if table else None


def run_board_ranking(conditions: Conditions, stop: Stop) -> pd.DataFrame:
    """Play the same games with each strategy, and keep the table. The best comes first.

    A row has the `strategy`, its `openers` with spaces between, its `mean` guesses, the 95%
    `margin` of that mean, and the games `lost`.
    """
    from wordle_core.solver.boards.games import play_games, seeded_answers
    from wordle_core.solver.matrix import matrix_for

    matrix = matrix_for(conditions)
    games = seeded_answers(conditions.words, conditions.boards, GAMES[conditions.boards], seed=0)
    rows = []
    for strategy, openers in _entrants(conditions):
        played = play_games(matrix, games, strategy, openers, stop)
        lengths = np.array([len(game.guesses) for game in played])
        standard_error = lengths.std(ddof=1) / math.sqrt(len(lengths))
        row = {
            "strategy": strategy,
            "openers": " ".join(openers),
            "mean": lengths.mean(),
            "margin": _STANDARD_ERRORS_FOR_95 * standard_error,
            "lost": sum(game.lost for game in played),
        }
        rows.append(row)
    ranking = pd.DataFrame(rows).sort_values("mean", kind="stable", ignore_index=True)
    keep_table(board_ranking_key(conditions), Table(ranking))
    return ranking


def _entrants(conditions: Conditions) -> list[tuple[str, tuple[str, ...]]]:
    """List each strategy with its openers: the usual one, or a fixed start that the list has."""
    words = conditions.words
    usual = (usual_opener(Conditions(words)),)
    starts = [start for start in _FIXED_STARTS if all(word in words for word in start)]
    return [("lookahead", usual), *(("entropy", start) for start in [usual, *starts])]
