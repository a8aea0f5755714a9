"""Compare solvers > Ranking, for two or four boards: seeded games, with their sampling error."""

from functools import partial

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.sections.strategies.lineup import in_quotes
from pages.shared.address import chosen
from pages.shared.background import in_background
from pages.shared.charts.caption import Caption, name_conditions
from pages.shared.charts.display import finding
from pages.shared.charts.results import cached
from pages.shared.text import spelt_out
from wordle_core.frontends.charts import BLUE, row_figure, wrapped
from wordle_core.results.board_ranking import GAMES, run_board_ranking, stored_board_ranking
from wordle_core.results.warmup import Kernels
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import NAMES

_LABELS = {2: "Two boards", 4: "Four boards"}


def show_board_ranking(words: WordList) -> None:
    """Offer the ranking, and show it once a number of boards is chosen."""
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
    key = ("boards", conditions)
    ranked = cached(key, partial(stored_board_ranking, conditions))
    if ranked is None:
        work = partial(run_board_ranking, conditions)
        needs = Kernels(words.length, part="heuristics")
        ranked = in_background("boards", key, work, "Playing games", needs)
    if ranked is not None:
        _draw(conditions, _with_names(words, ranked))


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
        f"Each strategy plays the same {GAMES[boards]} random games.",
        name_conditions(conditions),
        "The lines are 95% confidence intervals. Several boards are always played in normal mode, "
        "with any valid word, for the fewest guesses.",
    )
    finding(headline, detail, figure, ranked, name=f"ranking-{boards}-boards", caption=caption)


def _with_names(words: WordList, ranked: pd.DataFrame) -> pd.DataFrame:
    """Name each `strategy` as readers see it, with its openers."""
    names = [
        f"{NAMES[strategy]} after {spelt_out(words, openers.split())}"
        for strategy, openers in zip(ranked["strategy"], ranked["openers"], strict=True)
    ]
    return ranked.assign(strategy=names).drop(columns="openers")
