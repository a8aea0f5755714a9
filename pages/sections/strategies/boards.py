"""Strategies > Ranking, for two or four boards: seeded games, with their sampling error."""

from functools import partial

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.sections.strategies.scope import NAMES
from pages.shared.address import chosen
from pages.shared.background import in_background
from pages.shared.charts.display import finding
from pages.shared.text import about_list, spelt_out
from wordle_core.frontends.charts import BLUE, row_figure, wrapped
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop

_GAMES = {2: 300, 4: 150}  # as many as a job has time for
_FIXED_STARTS = (("chomp", "grind", "salty"), ("cones", "trial", "dumpy"))


def show_board_ranking(words: WordList, opener: str) -> None:
    """Offer the ranking, and play its games once a number of boards is chosen."""
    counts = {2: "Two boards", 4: "Four boards"}
    label = "Rank strategies for several boards"
    widget = partial(st.segmented_control, label, list(counts), format_func=counts.__getitem__)
    spellings: dict[int | None, str] = {count: str(count) for count in counts}
    if not (boards := chosen("boards", spellings, None, widget)):
        return
    key, work = ("boards", words, boards, opener), partial(_ranked, words, boards, opener)
    if (ranked := in_background("boards", key, work, "Playing games", words.length)) is None:
        return
    names, best = list(map(wrapped, ranked["strategy"])), ranked["mean"].iloc[0]
    dots = go.Scatter(x=ranked["mean"], y=names, error_x_array=ranked["margin"], mode="markers")
    dots.update(marker={"color": BLUE, "size": 11}, hovertemplate="%{x:.2f}<extra></extra>")
    headline = f"On {boards} boards, the best of these needs an estimated {best:.1f} guesses"
    detail = "Each line is a 95% interval. Where they overlap, these games leave the order open."
    method = f"Each plays out {_GAMES[boards]} seeded games, on {about_list(words, False)}."
    figure = row_figure([dots], names, f"Mean guesses on {boards} boards", 100)
    finding(headline, detail, figure, ranked, f"ranking-{boards}-boards", method)


def _ranked(words: WordList, boards: int, opener: str, stop: Stop) -> pd.DataFrame:
    from wordle_core.solver.boards.games import play_games, seeded_answers
    from wordle_core.solver.matrix import PatternMatrix

    entrants: list[tuple[str, tuple[str, ...]]] = [("lookahead", (opener,)), ("entropy", (opener,))]
    entrants += [("entropy", start) for start in _FIXED_STARTS if all(w in words for w in start)]
    matrix, rows = PatternMatrix(words.answers, words.guesses), []
    games = seeded_answers(words, boards, _GAMES[boards], seed=0)
    for strategy, openers in entrants:
        played = play_games(matrix, games, strategy, openers, stop)
        lengths = np.array([len(game.guesses) for game in played])
        margin = 1.96 * lengths.std(ddof=1) / len(lengths) ** 0.5
        name = f"{spelt_out(words, openers)}, then {NAMES[strategy].lower()}"
        rows.append((name, lengths.mean(), margin, sum(g.lost for g in played)))
    return pd.DataFrame(rows, columns=["strategy", "mean", "margin", "lost"]).sort_values("mean")
