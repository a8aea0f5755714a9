"""Compare solvers > Ranking, for two or four boards: seeded games, with their sampling error."""

import math
from functools import partial

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.sections.strategies.lineup import in_quotes, opener_for
from pages.shared.address import chosen
from pages.shared.background import in_background
from pages.shared.charts.caption import Caption, name_conditions
from pages.shared.charts.display import finding
from pages.shared.text import spelt_out
from wordle_core.frontends.charts import BLUE, row_figure, wrapped
from wordle_core.results.warmup import Kernels
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import NAMES
from wordle_core.solver.stopping import Stop

_GAMES = {2: 300, 4: 150}  # by the number of boards: as many as a job has time for
_LABELS = {2: "Two boards", 4: "Four boards"}
_FIXED_STARTS = (("chomp", "grind", "salty"), ("cones", "trial", "dumpy"))
_STANDARD_ERRORS_FOR_95 = 1.96


def show_board_ranking(words: WordList) -> None:
    """Offer the ranking, and play its games once a number of boards is chosen."""
    widget = partial(
        st.segmented_control,
        "What if each guess is played on several boards at once?",
        list(_LABELS),
        format_func=_LABELS.__getitem__,
    )
    spellings: dict[int | None, str] = {count: str(count) for count in _LABELS}
    boards = chosen("boards", spellings, default=None, widget=widget)
    if not boards:
        return
    conditions = Conditions(words, boards=boards)
    work = partial(_ranked, conditions, opener_for(Conditions(words)))
    needs = Kernels(words.length, part="heuristics")
    ranked = in_background("boards", ("boards", conditions), work, "Playing games", needs)
    if ranked is not None:
        _draw(conditions, ranked)


def _draw(conditions: Conditions, ranked: pd.DataFrame) -> None:
    boards = conditions.boards
    names = list(map(wrapped, ranked["strategy"]))
    dots = go.Scatter(
        x=ranked["mean"],
        y=names,
        error_x_array=ranked["margin"],
        mode="markers",
        marker={"color": BLUE, "size": 11},
        hovertemplate="%{x:.2f}<extra></extra>",
    )
    figure = row_figure([dots], names, f"Guesses to solve {boards} boards", spare=100)
    best, worst = ranked.iloc[0], ranked.iloc[-1]
    headline = (
        f"On {boards} boards, {in_quotes(best['strategy'])} needs about {best['mean']:.1f} "
        f"guesses a game, and the weakest here {worst['mean']:.1f}"
    )
    detail = (
        "There are too many sets of answers to play them all, so each line shows where the true "
        "average probably lies. Where two lines overlap, either strategy could be the better."
    )
    caption = Caption(
        f"Each strategy plays the same {_GAMES[boards]} random games.",
        name_conditions(conditions),
        "The lines are 95% confidence intervals. Several boards are always played in normal mode, "
        "with any valid word, for the fewest guesses.",
    )
    finding(headline, detail, figure, ranked, name=f"ranking-{boards}-boards", caption=caption)


def _ranked(conditions: Conditions, opener: str, stop: Stop) -> pd.DataFrame:
    """Play the games, and give each `strategy` its `mean`, `margin` of error and games `lost`."""
    from wordle_core.solver.boards.games import play_games, seeded_answers
    from wordle_core.solver.matrix import matrix_for

    words = conditions.words
    entrants: list[tuple[str, tuple[str, ...]]] = [("lookahead", (opener,)), ("entropy", (opener,))]
    for start in _FIXED_STARTS:
        if all(word in words for word in start):
            entrants.append(("entropy", start))
    matrix = matrix_for(conditions)
    games = seeded_answers(words, conditions.boards, _GAMES[conditions.boards], seed=0)
    rows = []
    for strategy, openers in entrants:
        played = play_games(matrix, games, strategy, openers, stop)
        lengths = np.array([len(game.guesses) for game in played])
        standard_error = lengths.std(ddof=1) / math.sqrt(len(lengths))
        row = {
            "strategy": f"{NAMES[strategy]} after {spelt_out(words, openers)}",
            "mean": lengths.mean(),
            "margin": _STANDARD_ERRORS_FOR_95 * standard_error,
            "lost": sum(game.lost for game in played),
        }
        rows.append(row)
    return pd.DataFrame(rows).sort_values("mean")
