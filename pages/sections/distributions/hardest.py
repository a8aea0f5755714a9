"""Distributions > Hard words: the hardest and easiest answers for people, and why."""

from functools import partial

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pages.shared import estimates
from pages.shared.background import in_background
from pages.shared.charts.basic import ranked_bars
from pages.shared.charts.display import Column, finding, table
from pages.shared.charts.results import cached
from pages.shared.text import about_list, counted
from wordle_core.analysis import answers
from wordle_core.human_model.predictions import is_calibrated, predict_from_opener
from wordle_core.human_model.reasons import SMALLEST_TRAP
from wordle_core.rules.words import OFFICIAL_LISTS, WordList

_AT_EACH_END, _FAMILIES_CHARTED = 5, 12
_HARD, _EASY = "#c92a2a", "#3b5bdb"  # dark enough for white text


def people_method(words: WordList, hard: bool, opener: str = "") -> str:
    fitted = "fitted to real games" if is_calibrated(words) else "uncalibrated for this list"
    method = f"Simulated players, {fitted}, on {about_list(words, hard)}. A loss counts 7."
    if opener:
        method += f" All open with {words.capitals(opener)}; mid-table figures are rough."
    return method


def show_hard_words(words: WordList, hard: bool, opener: str) -> None:
    if (means := _means(words, hard, opener)) is None:
        return
    ranked = _causes(words).assign(mean=means).sort_values("mean", ascending=False)
    ranked = ranked.rename_axis("word").reset_index()
    polite = ranked[~ranked["word"].isin([*words.offensive, opener])]
    if len(polite) < 2:
        st.info("This list has too few answers to compare.")
        return
    few = min(_AT_EACH_END, len(polite) // 2)
    hardest, easiest = polite.head(few), polite.tail(few)
    easiest = easiest.assign(why=[_why_easy(words, word, opener) for word in easiest["word"]])
    both = [rows.assign(word=rows["word"].map(words.capitals)) for rows in (hardest, easiest)]
    between = pd.DataFrame([{"word": f"{len(ranked) - 2 * few:,} more", "why": ""}])
    ends = pd.concat([both[0], between, both[1]])[["word", "mean", "why"]]
    top, bottom = ends.iloc[0], ends.iloc[-1]
    who = f"after {words.capitals(opener)}" if opener else "for people"
    method = people_method(words, hard, opener)
    finding(
        f"{top['word']} is the estimated hardest word {who}, and {bottom['word']} the easiest",
        f"Simulated players need **{top['mean']:.1f}** and **{bottom['mean']:.1f}** guesses. "
        f"An average answer takes {means.mean():.1f}.",
        _extremes(ends),
        ends.dropna(),
        "hardest-and-easiest",
        method,
    )
    estimates.show_label(words, hard)
    _show_causes(words, means, method)
    with st.expander("Every answer"):
        columns: dict[str, Column] = {"word": "Answer", "mean": ("Guesses (simulated)", "%.2f")}
        table(ranked, {**columns, "why": "What makes it hard"}, "hardest-answers", height=400)


def _extremes(ends: pd.DataFrame) -> go.Figure:
    """Draw the hardest words over the easiest, each with its reason inside its bar."""
    few, axis = len(ends) // 2, "Guesses that people need (simulated)"
    figure = ranked_bars(ends.set_index("word")["mean"], axis, "~g", ends["why"])
    return figure.update_layout(bargap=0.12, margin_t=0, height=52 + 22 * len(ends)).update_traces(
        marker_color=[_HARD] * few + [_EASY] * (few + 1),
        texttemplate="<b>%{x:.1f}</b> (%{customdata})",
        constraintext="none",
        textposition="inside",
        insidetextanchor="start",
        textfont={"color": "white", "size": 12},
    )


def _show_causes(words: WordList, means: "pd.Series[float]", method: str) -> None:
    if len(effects := answers.cause_effects(means, _causes(words))):
        cause, _, extra = effects.iloc[0]
        notes = effects["words"].map("{:,} answers".format)
        figure = ranked_bars(effects.set_index("cause")["extra"], "Extra guesses", "+.2f", notes)
        headline = f"{cause} is the costliest snag, at an estimated {extra:+.2f} guesses"
        detail = "Each bar sets the answers with that snag against the answers with none."
        finding(headline, detail, figure, effects, "causes", method)
    least = SMALLEST_TRAP if words.name in OFFICIAL_LISTS else 3
    if len(families := answers.trap_families(words, means, least)):
        top = families.head(_FAMILIES_CHARTED)
        shapes = top["family"].map(words.capitals)
        values = top["mean"].set_axis(shapes + " (" + top["size"].astype(str) + ")")
        figure = ranked_bars(values, "Mean guesses (simulated)", ".2f", top["members"])
        headline = f"{shapes.iloc[0]} is the largest trap, with {top['size'].iloc[0]} answers"
        detail = f"Trying near twins in turn burns guesses. The average is {means.mean():.2f}."
        finding(headline, detail, figure, families, "trap-families", method)


def _means(words: WordList, hard: bool, opener: str) -> "pd.Series[float] | None":
    if opener:
        work = partial(predict_from_opener, words, opener, hard=hard)
        label = f"Simulating players who open with {words.capitals(opener)}"
        known = in_background("people", ("opening", words, opener, hard), work, label, words.length)
    else:
        known = estimates.every_answer(words, hard)
    return None if known is None else known.set_index("word")["mean"]


def _causes(words: WordList) -> pd.DataFrame:
    return cached("causes", words, None, partial(answers.causes, words))


def _why_easy(words: WordList, word: str, opener: str) -> str:
    count = answers.helpful_letters(words, word, opener)
    if opener:
        return f"{counted(count, 'letter')} of {words.capitals(opener)}"
    return counted(count, "common letter")
