"""Strategies > Ranking, for two or four boards: seeded games, with their sampling error."""

from functools import partial

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.shared.address import chosen
from pages.shared.background import in_background
from pages.shared.charts.display import finding
from pages.shared.charts.style import BLUE, figure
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
    dots = go.Scatter(
        x=ranked["mean"],
        y=ranked["strategy"].str.replace(", ", ",<br>"),
        error_x={"array": ranked["margin"]},
        mode="markers",
        marker={"color": BLUE, "size": 11},
        hovertemplate="%{x:.2f} guesses<extra></extra>",
    )
    best = ranked.iloc[0]
    finding(
        f"On {boards} boards, the best of these needs about {best['mean']:.1f} guesses",
        "Each line is a 95% interval. Where lines overlap, these games do not settle the order.",
        figure([dots], "Mean guesses", height=320, yaxis_autorange="reversed"),
        ranked,
        f"ranking-{boards}-boards",
        f"The same {_GAMES[boards]} seeded games for each, in normal mode, played to the end.",
    )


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
        name = f"{' '.join(openers).upper()}, then {strategy}"
        rows.append((name, lengths.mean(), margin, sum(g.lost for g in played)))
    return pd.DataFrame(rows, columns=["strategy", "mean", "margin", "lost"]).sort_values("mean")
