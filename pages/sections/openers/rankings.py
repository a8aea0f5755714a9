"""Openers > Best openers: words or pairs on the classic list, or words in the real game."""

from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.openers import charts
from pages.sections.openers.standing import (
    Question,
    best_few,
    every_opener,
    ranked_pairs,
    real_ranking,
)
from pages.shared.address import chosen
from pages.shared.charts.display import Column, choose_everyday, finding, table
from pages.shared.text import spelt_out
from wordle_core.analysis.openers import ranked
from wordle_core.rules.hard_mode import ordinal

_KINDS = {"Words": "Words", "Pairs": "Pairs"}
_FORMER_LEADERS = 5
_COLUMNS: dict[str, Column] = {"rank": "Rank", "name": "Opener", "mean": ("Mean guesses", "%.4f")}


def show_best(question: Question) -> None:
    mine, pairs, everyday = spelt_out(question.words, question.typed), None, False
    if ranked_pairs(question) is not None:
        with st.container(horizontal=True, vertical_alignment="center"):
            options = {"required": True, "label_visibility": "collapsed"}
            widget = partial(st.segmented_control, "Kind", list(_KINDS), **options)
            if (
                chosen("of", _KINDS, "Pairs" if len(question.typed) > 1 else "Words", widget)
                == "Pairs"
            ):
                pairs = ranked_pairs(question, everyday := choose_everyday())
    if question.real:
        _show_real_game(question, mine)
    elif pairs is not None:
        _show_pairs(question, pairs, mine, everyday)
    elif (openers := every_opener(question.words, question.hard)) is not None:
        _show_words(question, openers, mine)


def _show_words(question: Question, openers: pd.DataFrame, mine: str) -> None:
    rated = ranked(openers).assign(name=lambda rows: rows["word"].map(question.words.capitals))
    best, top = rated.iloc[0], best_few(rated, mine)
    among = f"of {len(openers):,} openers" if best["proven"] else "opener found"
    finding(
        f"{best['name']} is the best {among}",
        f"With perfect play it takes **{best['mean']:.3f}** guesses a game.",
        charts.leaders(top, mine),
        top,
        "best-openers",
        f"{question.method} {len(rated):,} openers were played out. {rated['proven'].sum():,} "
        "means are proven, and any others are upper bounds.",
    )
    columns: dict[str, Column] = {
        "status": "Status",
        "entropy": ("Entropy (bits)", "%.3f"),
        "expected": ("Words left, expected", "%.1f"),
        "worst": "Words left, at worst",
        "answer": "Can be the answer",
    }
    table(rated, _COLUMNS | columns, "openers", height=530)


def _show_pairs(question: Question, pairs: pd.DataFrame, mine: str, everyday: bool) -> None:
    best, top = pairs.iloc[0], best_few(pairs, mine)
    kind = "pair of everyday words" if everyday else "fixed pair"
    finding(
        f"{best['name']} is the best {kind} found",
        f"With perfect play after both words, it takes **{best['mean']:.3f}** guesses a game.",
        charts.leaders(top, mine),
        top,
        "best-pairs",
        f"{question.method} Each mean is proven; not every pair was tried.",
    )
    table(pairs, {**_COLUMNS, "total": ("Total", "localized")}, "pairs")


def _show_real_game(question: Question, mine: str) -> None:
    ranking = real_ranking(question.words)
    former = ranking.nsmallest(_FORMER_LEADERS, "was")
    best, classic, top = ranking.iloc[0], former.iloc[0], best_few(ranking, mine, *former["name"])
    headline = f"{best['name']} is the estimated best opener in today's game"
    if classic["rank"] > 1:
        headline += f"; {classic['name']} falls to {ordinal(classic['rank'])}"
    elif (riser := top.nlargest(1, "rose").iloc[0])["rose"] > 0:
        climb = f"from {ordinal(riser['was'])} to {ordinal(riser['rank'])}"
        headline += f", as before; {riser['name']} rises {climb}"
    finding(
        headline,
        "Words that have been the answer seldom come again, which changes the order.",
        charts.leaders(top, mine),
        top,
        "real-game-openers",
        f"{question.method} Arrows are places gained or lost against the classic list, among "
        f"{len(ranking)} strong or popular openers.",
    )
    columns = {**_COLUMNS, "was": "Classic rank", "rose": "Places gained"}
    table(ranking, columns, "real-game-ranking", height=530)
