"""Explore statistics > Hardest words: the hardest and easiest answers for people, and why."""

from functools import partial

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.sections.distributions.people import people_caption
from pages.shared import estimates
from pages.shared.background import in_background
from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.caption import Caption
from pages.shared.charts.display import Column, finding, table
from pages.shared.charts.results import cached
from pages.shared.text import counted
from wordle_core.analysis import answers
from wordle_core.human_model.predictions import is_calibrated, predict_from_opener
from wordle_core.human_model.reasons import SMALLEST_TRAP
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import OFFICIAL_LISTS, WordList

_AT_EACH_END = 5
_FAMILIES_CHARTED = 12
_SMALLEST_FAMILY_ON_A_SHORT_LIST = 3
# Both are dark enough for white text.
_HARD_COLOUR = "#c92a2a"
_EASY_COLOUR = "#3b5bdb"
_COLUMNS: dict[str, Column] = {
    "word": "Answer",
    "mean": ("Guesses (simulated)", "%.2f"),
    "why": "What makes it hard",
}


def show_hard_words(conditions: Conditions, opener: str) -> None:
    """Rank the answers for simulated players, who all start with the `opener` if one is given."""
    words = conditions.words
    means = _mean_guesses(conditions, opener)
    if means is None:
        return
    ranked = _causes(words).assign(mean=means).sort_values("mean", ascending=False)
    ranked = ranked.rename_axis("word").reset_index()
    polite = ranked[~ranked["word"].isin([*words.offensive, opener])]
    if len(polite) < 2:
        st.info("This list has too few answers to compare.")
        return
    caption = _caption(conditions, opener)
    ends = _both_ends(words, polite, len(ranked), opener)
    hardest = ends.iloc[0]
    easiest = ends.iloc[-1]
    who = "for simulated players"
    start = "Type a word above to make it their first guess."
    fitted = "They are modelled on real people's games. " if is_calibrated(words) else ""
    if opener:
        who += f" after {words.capitals(opener)}"
        start = ""
    finding(
        f"{hardest['word']} is the hardest word {who}, and {easiest['word']} the easiest",
        f"{fitted}They need **{hardest['mean']:.1f}** and **{easiest['mean']:.1f}** guesses, and "
        f"{means.mean():.1f} for an average answer. {start}",
        _chart_of_ends(ends),
        ends.dropna(),
        name="hardest-and-easiest",
        caption=caption,
    )
    _show_causes(words, means, caption)
    _show_traps(words, means, caption)
    with st.expander("Every answer"):
        table(ranked, _COLUMNS, "hardest-answers", conditions=caption.conditions, height=400)


def _caption(conditions: Conditions, opener: str) -> Caption:
    words = conditions.words
    what = f"Simulated players' guesses on {counted(len(words.answers), 'answer')}"
    if not opener:
        return people_caption(conditions, f"{what}.")
    rough = "Only the hardest and easiest words get many players, so the others' figures are rough."
    return people_caption(conditions, f"{what}, all opening with {words.capitals(opener)}.", rough)


def _both_ends(words: WordList, ranked: pd.DataFrame, total: int, opener: str) -> pd.DataFrame:
    """List the hardest few and the easiest few, around a row that counts the rest of `total`."""
    few = min(_AT_EACH_END, len(ranked) // 2)
    hardest = ranked.head(few)
    easiest = ranked.tail(few)
    easiest = easiest.assign(why=[_why_easy(words, word, opener) for word in easiest["word"]])
    between = pd.DataFrame([{"word": f"{total - 2 * few:,} more", "why": ""}])
    rows = [
        hardest.assign(word=hardest["word"].map(words.capitals)),
        between,
        easiest.assign(word=easiest["word"].map(words.capitals)),
    ]
    return pd.concat(rows)[["word", "mean", "why"]]


def _chart_of_ends(ends: pd.DataFrame) -> go.Figure:
    """Draw the hardest words over the easiest, each with its reason inside its bar."""
    few = len(ends) // 2
    axis = "Guesses (simulated)"
    figure = ranked_bars(ends.set_index("word")["mean"], axis, "~g", ends["why"])
    figure.update_layout(bargap=0.12, margin_t=0, height=52 + 22 * len(ends))
    return figure.update_traces(
        marker_color=[_HARD_COLOUR] * few + [_EASY_COLOUR] * (few + 1),
        texttemplate=[_bar_text(why) for why in ends["why"]],
        constraintext="none",
        textposition="inside",
        insidetextanchor="start",
        textfont={"color": "white", "size": 12},
    )


def _bar_text(why: str) -> str:
    return "<b>%{x:.1f}</b> (%{customdata})" if why else "<b>%{x:.1f}</b>"


def _show_causes(words: WordList, means: "pd.Series[float]", caption: Caption) -> None:
    effects = answers.cause_effects(means, _causes(words))
    if effects.empty:
        return
    worst = effects.iloc[0]
    notes = effects["words"].map("{:,} answers".format)
    finding(
        f"{worst['cause']} costs the most: an estimated {worst['extra']:z.2f} extra guesses",
        "Each bar compares the answers that have that snag with the answers that have none. "
        "Look-alikes are words that differ in one letter only.",
        ranked_bars(effects.set_index("cause")["extra"], "Extra guesses", "+.2f", notes),
        effects,
        name="causes",
        caption=caption,
    )


def _show_traps(words: WordList, means: "pd.Series[float]", caption: Caption) -> None:
    least = SMALLEST_TRAP if words.name in OFFICIAL_LISTS else _SMALLEST_FAMILY_ON_A_SHORT_LIST
    families = answers.trap_families(words, means, least)
    if families.empty:
        return
    top = families.head(_FAMILIES_CHARTED)
    shapes = top["family"].map(words.capitals)
    names = shapes + " (" + top["size"].astype(str) + " words)"
    largest = top.iloc[0]
    finding(
        f"{shapes.iloc[0]} is the largest trap: {largest['size']} answers differ only in the blank",
        f"Trying them one by one uses up guesses. These take **{largest['mean']:.2f}**, and an "
        f"average answer takes {means.mean():.2f}.",
        ranked_bars(top["mean"].set_axis(names), "Guesses (simulated)", ".2f", top["members"]),
        families,
        name="trap-families",
        caption=caption,
    )


def _mean_guesses(conditions: Conditions, opener: str) -> "pd.Series[float] | None":
    """Return each answer's mean guesses, by word, or None while a job simulates them."""
    if opener:
        predictions = in_background(
            "people",
            ("opening", conditions, opener),
            partial(predict_from_opener, conditions, opener),
            f"Simulating players who open with {conditions.words.capitals(opener)}",
            estimates.people_kernels(conditions),
        )
    else:
        predictions = estimates.every_answer(conditions)
    return None if predictions is None else predictions.set_index("word")["mean"]


def _causes(words: WordList) -> pd.DataFrame:
    return cached(("causes", words), partial(answers.causes, words))


def _why_easy(words: WordList, word: str, opener: str) -> str:
    count = answers.helpful_letters(words, word, opener)
    if opener:
        return f"{counted(count, 'letter')} of {words.capitals(opener)}"
    return counted(count, "common letter")
