"""Choosing the word to race on."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from pages.sections.watch.entries import Entries
from pages.sections.watch.hidden import start_hidden_game
from pages.shared.address import set_parameter
from pages.shared.text import plain
from wordle_core.errors import quoted
from wordle_core.results.simulations import Simulation
from wordle_core.rules.words import WordList
from wordle_core.watch.choosing import random_answer, widest_gap
from wordle_core.watch.opening import OPENING_WORD


def answer_in_address(words: WordList, solvers: Mapping[str, Simulation]) -> str:
    """Return the word that the address names or, failing that, one on which the solvers differ."""
    typed = st.query_params.get("word", "")
    if words.spell(typed) in words.answers:
        return words.spell(typed)
    if typed:
        problem = f"{quoted(typed)} is not one of this list's answers, so here is another word."
        st.warning(plain(problem))
    if words.language == "en" and OPENING_WORD in words.answers:
        return OPENING_WORD
    runs = list(solvers.values())
    return widest_gap(words, runs[0], runs[-1])


def race_word(entries: Entries, word: str) -> None:
    """Point the address at another word. A player's own game was on the old one, so it goes."""
    if "game" in st.query_params:
        st.query_params.from_dict(entries.link_parameters())
    set_parameter("word", word)


def offer_words(entries: Entries, solvers: Mapping[str, Simulation], answer: str) -> None:
    """Draw the ways to choose another word."""
    words = entries.conditions.words
    with (
        st.form("word-form", clear_on_submit=True, border=False),
        st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"),
    ):
        st.text_input("Type any answer", key="typed_word", max_chars=30, autocomplete="off")
        st.form_submit_button("Race", type="primary", on_click=_race_typed_word, args=[entries])
    offer_random_word(entries, answer, key="random-word-choice")
    if len(solvers) > 1:
        _offer_widest_gap(entries, solvers, words)
    offer_hidden_word(entries, key="hidden-word-choice")


def offer_random_word(entries: Entries, answer: str, key: str) -> None:
    def draw() -> None:
        race_word(entries, random_answer(entries.conditions.words, other_than=answer))

    st.button("A random word", key=key, icon=":material/casino:", on_click=draw)


def offer_hidden_word(entries: Entries, key: str) -> None:
    start = partial(start_hidden_game, entries)
    label = "Play a hidden word against them"
    st.button(label, key=key, icon=":material/visibility_off:", on_click=start)


def _race_typed_word(entries: Entries) -> None:
    words, typed = entries.conditions.words, st.session_state["typed_word"].strip()
    if words.spell(typed) in words.answers:
        race_word(entries, typed.lower())
    elif typed:
        problem = f"{quoted(typed)} is not one of the {words.full_label}'s answers."
        st.toast(plain(problem), icon=":material/error:")


def _offer_widest_gap(entries: Entries, solvers: Mapping[str, Simulation], words: WordList) -> None:
    names = list(solvers)
    with st.container(border=True, gap="xsmall"):
        one = st.selectbox("Compare", names, index=0)
        other = st.selectbox("With", [name for name in names if name != one], index=0)

        def find() -> None:
            race_word(entries, widest_gap(words, solvers[one], solvers[other]))

        st.button("Where these two differ most", icon=":material/call_split:", on_click=find)
