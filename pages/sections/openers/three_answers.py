"""Why more than one word is called the best opener of the NYT's game."""

import streamlit as st

from pages.shared.charts.results import cached
from wordle_core.coach.real_openers import real_game_ranking
from wordle_core.results.openers import best_opener, offered_openers
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST, OFFICIAL_LISTS, load_list


def explain_best_openers(conditions: Conditions) -> None:
    """Name the best everyday, normal-mode and hard-mode openers. Only the NYT's lists get this."""
    if conditions.words.name not in OFFICIAL_LISTS:
        return
    nyt = load_list(DEFAULT_LIST)
    real_ranking = real_game_ranking().openers["word"]
    everyday = offered_openers(Conditions(nyt, everyday=True), real_ranking)[0].upper()
    real = offered_openers(Conditions(nyt), real_ranking)[0].upper()
    normal = _best(Conditions(nyt))
    hard = _best(Conditions(nyt, Difficulty.HARD))
    original = _best(Conditions(load_list("original")))
    names = _either([everyday, normal, hard])
    in_real_game = "It is also" if real == normal else f"{real} is"
    on_original = "It is also" if original == hard else f"{original} is"
    with st.expander(f"{names}: which is the best opener?"):
        st.markdown(
            "They answer three different questions.\n"
            f"- **{everyday}** is the best *everyday word* for the real game, where used answers "
            "seldom come again. The Helper advises it.\n"
            f"- **{normal}** is the best of *all valid words*, with each of the NYT list's "
            f"{len(nyt.answers):,} answers equally likely. {in_real_game} the best of them in the "
            "real game.\n"
            f"- **{hard}** is the best in *hard mode*. {on_original} the best in normal mode on "
            "the game's original list, which many articles used."
        )


def _either(words: list[str]) -> str:
    """Join the words without repeats, as in "TASER, TARSE or SALET"."""
    distinct = list(dict.fromkeys(words))
    if len(distinct) == 1:
        return distinct[0]
    return f"{', '.join(distinct[:-1])} or {distinct[-1]}"


def _best(conditions: Conditions) -> str:
    return cached(("best opener", conditions), lambda: best_opener(conditions) or "").upper()
