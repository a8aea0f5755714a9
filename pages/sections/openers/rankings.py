"""Openers > Best openers: words or pairs on a fixed list, or words in the real game."""

from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.openers import charts, real_game, tables
from pages.sections.openers.question import Question
from pages.sections.openers.three_answers import explain_best_openers
from pages.sections.openers.wording import PERFECT_PLAY
from pages.shared.address import chosen
from pages.shared.charts.caption import Caption, name_conditions
from pages.shared.charts.display import Column, finding, table
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.text import counted, spelt_out
from wordle_core.coach.real_openers import real_game_ranking
from wordle_core.rules.conditions import Conditions

_KINDS = {"Words": "Words", "Pairs": "Pairs"}
_CHARTED = 10
_FORMER_LEADERS = 5  # of the fixed list, which the real game's chart shows wherever they now are
_COLUMNS: dict[str, Column] = {
    "rank": "Rank",
    "name": "Opener",
    "mean": ("Guesses a game", "%.4f"),
    "was": "Rank if none were used",
    "rose": "Places gained",
    "status": "Status",
    "entropy": ("Information (bits)", "%.3f"),
    "expected": ("Words left, on average", "%.1f"),
    "worst": "Words left, at worst",
    "answer": "Can be the answer",
}


def show_best(question: Question) -> None:
    if question.conditions.day:
        _show_real_game(question)
    elif pair_conditions := _choose_pairs(question):
        _show_pairs(question, pair_conditions)
    else:
        _show_words(question)


def _choose_pairs(question: Question) -> Conditions | None:
    """Offer pairs where they are ranked, and return their conditions if they are chosen."""
    if tables.ranked_pairs(question.conditions) is None:
        return None
    widget = partial(
        st.segmented_control,
        "Rank single words or pairs",
        list(_KINDS),
        required=True,
        label_visibility="collapsed",
    )
    usual = "Pairs" if question.is_pair else "Words"
    with st.container(horizontal=True, vertical_alignment="center"):
        if chosen("of", _KINDS, usual, widget) == "Words":
            return None
        return choose_conditions(question.conditions, Choice.EVERYDAY)


def _show_words(question: Question) -> None:
    conditions = question.conditions
    openers = tables.every_opener(conditions)
    if openers is None:
        return
    ranking = tables.ranked_words(conditions.words, openers)
    best = ranking.iloc[0]
    claim = "is the best opener" if best["proven"] else "is the best opener found"
    if conditions.difficulty.is_hard:
        claim += " in hard mode"
    headline = f"{best['name']} {claim}, at {best['mean']:.3f} guesses a game"
    method = (
        f"{PERFECT_PLAY} Of the {len(ranking):,} openers, {ranking['proven'].sum():,} are proven. "
        "Any other has the best play found, which perfect play might beat by a little."
    )
    what = f"The best of {counted(len(ranking), 'opener')}, each played against every answer."
    caption = Caption(what, conditions=name_conditions(conditions), method=method)
    detail = f"That is with perfect play after the first guess. {_runner_up(ranking)}"
    _show(question, ranking, headline, detail, caption)


def _show_pairs(question: Question, conditions: Conditions) -> None:
    pairs = tables.ranked_pairs(conditions)
    if pairs is None:
        st.info("Pairs of everyday words have not been ranked for this list.")
        return
    best = pairs.iloc[0]
    kind = "pair of everyday words" if conditions.everyday else "pair"
    headline = f"{best['name']} is the best {kind} found, at {best['mean']:.3f} guesses a game"
    detail = "Both words are played whatever the first one shows, and perfect play follows."
    caption = Caption(
        f"The best of {counted(len(pairs), 'pair')}, each played against every answer.",
        conditions=name_conditions(conditions),
        method=f"{PERFECT_PLAY} Each figure is proven, but only promising pairs were tried.",
    )
    _show(question, pairs, headline, detail, caption)


def _show_real_game(question: Question) -> None:
    real = real_game_ranking()
    ranking = real_game.with_ranks(real)
    best = ranking.iloc[0]
    former_leaders = ranking.nsmallest(_FORMER_LEADERS, "was")
    risen = ranking.head(_CHARTED).nlargest(1, "rose").iloc[0]
    fallen = former_leaders.nsmallest(1, "rose").iloc[0]
    moves = []
    if risen["rose"] > 0:
        moves.append(f"{risen['name']} rises {counted(risen['rose'], 'place')}")
    if fallen["rose"] < 0:
        moves.append(f"{fallen['name']} falls {counted(-fallen['rose'], 'place')}")
    detail = f"With perfect play it needs **{best['mean']:.3f}** guesses a game."
    if moves:
        detail += f" Used answers seldom come again, so {' and '.join(moves)}."
    headline = f"{best['name']} is the estimated best opener in {real_game.game_name(real)}"
    what = "Arrows are places gained or lost, against treating every listed answer as unused."
    caption = real_game.caption(real, what)
    _show(question, ranking, headline, detail, caption, also=former_leaders["name"].tolist())


def _runner_up(ranking: pd.DataFrame) -> str:
    if len(ranking) < 2:
        return ""
    second = ranking.iloc[1]
    return f"Next is {second['name']}, at {second['mean']:.3f}."


def _show(
    question: Question,
    ranking: pd.DataFrame,
    headline: str,
    detail: str,
    caption: Caption,
    also: Sequence[str] = (),
) -> None:
    """Chart the first few openers, the visitor's and any `also` named, over a table of all."""
    mine = spelt_out(question.conditions.words, question.typed)
    columns = {key: column for key, column in _COLUMNS.items() if key in ranking}
    is_charted = (ranking.index < _CHARTED) | ranking["name"].isin([mine, *also])
    charted = ranking.loc[is_charted, list(columns)]
    figure = charts.leaders(charted, mine)
    finding(headline, detail, figure, charted, name="best-openers", caption=caption)
    explain_best_openers(question.conditions)
    table(ranking, columns, "openers", conditions=caption.conditions, height=530)
