"""Openers > Best openers: words or pairs on the classic list, or words in the real game."""

from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.openers import charts, standing
from pages.sections.openers.standing import Question
from pages.shared.address import chosen
from pages.shared.charts.display import Column, choose_everyday, finding, table
from pages.shared.text import counted, spelt_out

_KINDS = {"Words": "Words", "Pairs": "Pairs"}
_CHARTED, _FORMER_LEADERS = 10, 5
_COLUMNS: dict[str, Column] = {
    "rank": "Rank",
    "name": "Opener",
    "mean": ("Mean guesses", "%.4f"),
    "was": "Classic rank",
    "rose": "Places gained",
    "status": "Status",
    "entropy": ("Entropy (bits)", "%.3f"),
    "expected": ("Words left, expected", "%.1f"),
    "worst": "Words left, at worst",
    "answer": "Can be the answer",
}


def show_best(question: Question) -> None:
    pairs, everyday = None, False
    if standing.ranked_pairs(question) is not None:
        with st.container(horizontal=True, vertical_alignment="center"):
            options = {"required": True, "label_visibility": "collapsed"}
            widget = partial(st.segmented_control, "Kind", list(_KINDS), **options)
            usual = "Pairs" if len(question.typed) > 1 else "Words"
            if chosen("of", _KINDS, usual, widget) == "Pairs":
                pairs = standing.ranked_pairs(question, everyday := choose_everyday())
    if question.real:
        _show_real_game(question)
    elif pairs is not None:
        kind = "pair of everyday words" if everyday else "fixed pair"
        note = "Each mean is proven; not every pair was tried."
        _show(question, pairs, f"is the best {kind} found", note)
    elif (openers := standing.every_opener(question.words, question.hard)) is not None:
        rated = standing.ranked_words(question.words, openers)
        claim = "is the best opener" if rated["proven"].iloc[0] else "is the best opener found"
        note = f"Of {len(rated):,} openers played out, {rated['proven'].sum():,} are proven."
        _show(question, rated, claim, f"{note} Any other mean is an upper bound.")


def _show_real_game(question: Question) -> None:
    ranking = standing.real_ranking(question.words)
    former = ranking.nsmallest(_FORMER_LEADERS, "was")
    risen, fallen = ranking.head(_CHARTED).nlargest(1, "rose"), former.nsmallest(1, "rose")
    claim = "is the estimated best opener today"
    for verb, row in (("rises", risen.iloc[0]), ("falls", fallen.iloc[0])):
        if row["rose"]:
            claim += f"; {row['name']} {verb} {counted(abs(row['rose']), 'place')}"
    note = (
        "Used answers seldom come again, which changes the order. Arrows are places gained or "
        f"lost against the classic list, among {len(ranking)} strong or popular openers."
    )
    _show(question, ranking, claim, note, *former["name"])


def _show(question: Question, ranking: pd.DataFrame, claim: str, note: str, *also: str) -> None:
    """Chart the first few openers, the visitor's and any `also` named, over a table of all."""
    mine, best = spelt_out(question.words, question.typed), ranking.iloc[0]
    columns = {key: column for key, column in _COLUMNS.items() if key in ranking}
    top = ranking.loc[(ranking.index < _CHARTED) | ranking["name"].isin([mine, *also]), [*columns]]
    headline, method = f"{best['name']} {claim}", f"{question.method} {note}"
    detail = f"With perfect play it takes **{best['mean']:.3f}** guesses a game."
    finding(headline, detail, charts.leaders(top, mine), top, "best-openers", method)
    table(ranking, columns, "openers", height=530)
