"""Distributions > Hard words: the hardest and easiest answers for people, and why."""

from functools import partial

import pandas as pd
import streamlit as st

from pages.sections.distributions import charts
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
    ends = [rows.assign(word=rows["word"].map(words.capitals)) for rows in (hardest, easiest)]
    top, bottom = ends[0].iloc[0], ends[1].iloc[-1]
    who = f"after {words.capitals(opener)}" if opener else "for people"
    method = people_method(words, hard, opener)
    finding(
        f"{top['word']} is the estimated hardest word {who}, and {bottom['word']} the easiest",
        f"Simulated players need **{top['mean']:.1f}** and **{bottom['mean']:.1f}** guesses. "
        f"An average answer takes {means.mean():.1f}.",
        charts.extremes(ends[0], len(ranked) - 2 * few, ends[1]),
        pd.concat(ends)[["word", "mean", "why"]],
        "hardest-and-easiest",
        method,
    )
    estimates.show_label(words, hard)
    _show_causes(words, means, method)
    with st.expander("Every answer"):
        columns: dict[str, Column] = {"word": "Answer", "mean": ("Guesses (simulated)", "%.2f")}
        table(ranked, {**columns, "why": "What makes it hard"}, "hardest-answers", height=400)


def _show_causes(words: WordList, means: "pd.Series[float]", method: str) -> None:
    if len(effects := answers.cause_effects(means, _causes(words))):
        top, notes = effects.iloc[0], effects["words"].map("{:,} answers".format)
        finding(
            f"{top['cause']} is the costliest snag, at an estimated {top['extra']:+.2f} guesses",
            "Each bar sets the answers with that snag against the answers with none.",
            ranked_bars(
                effects["cause"], effects["extra"], notes, x="Extra guesses", number="+.2f"
            ),
            effects,
            "causes",
            method,
        )
    least = SMALLEST_TRAP if words.name in OFFICIAL_LISTS else 3
    if (families := answers.trap_families(words, means, least)).empty:
        st.info("No three of this list's answers differ in just one letter.")
        return
    largest = families.head(_FAMILIES_CHARTED)
    shapes = largest["family"].map(words.capitals)
    names = shapes + " (" + largest["size"].astype(str) + ")"
    finding(
        f"{shapes.iloc[0]} is the largest trap, with {largest['size'].iloc[0]} answers",
        f"Trying near twins in turn burns guesses. An average answer takes {means.mean():.2f}.",
        ranked_bars(names, largest["mean"], largest["members"], x="Mean guesses", number=".2f"),
        families,
        "trap-families",
        method,
    )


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
