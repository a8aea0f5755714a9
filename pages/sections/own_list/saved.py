"""Lists that have been saved: the way to each, and one in full."""

from itertools import groupby

import pandas as pd
import streamlit as st

from pages.shared.charts.display import section, table
from pages.shared.failures import plain_failures
from pages.shared.links import app_link
from pages.shared.lists import label_of, word_list
from pages.shared.navigation import link_to
from pages.shared.sync.player import Player
from pages.shared.sync.preferences import preferences
from pages.shared.text import counted, plain
from wordle_core import settings
from wordle_core.errors import InputError
from wordle_core.rules.languages import LANGUAGES
from wordle_core.rules.words import WordList

_MOST_WORDS_IN_PROSE = 200


def offer_saved_lists() -> None:
    if names := preferences().own_lists:
        with st.container(horizontal=True):
            for name in names:
                label = plain(label_of(name))
                st.button(label, key=name, icon=":material/list:", on_click=open_list, args=(name,))
        st.subheader("Add a list", anchor=False)


def open_list(name: str | None) -> None:
    st.query_params.from_dict({"words": name} if name else {})


def show_list(name: str, player: Player | None) -> None:
    try:
        words = word_list(name)
    except InputError as error:
        if player:  # until then, the browser's copy may yet bring the list back
            st.error(plain(str(error)), icon=":material/error:")
    else:
        _describe(words)
    with st.container(horizontal=True):
        st.button("Add another list", icon=":material/add:", on_click=open_list, args=(None,))
        if player and name in preferences().own_lists and _asks_to_remove():
            with plain_failures():
                player.forget_list(name)
                open_list(None)
                st.rerun()


def show_words(words: WordList) -> None:
    answers = sorted(words.every_answer, key=lambda word: (len(word), words.alphabetical(word)))
    if len(answers) > _MOST_WORDS_IN_PROSE:
        table(pd.DataFrame({"word": answers}), {"word": "Answer"}, "kept-words", height=300)
        return
    lines = []
    for length, group in groupby(answers, len):
        in_capitals = ", ".join(map(words.of_length(length).capitals, group))
        lines.append(f"**{length} letters:** {plain(in_capitals)}")
    st.markdown("  \n".join(lines))


def _describe(words: WordList) -> None:
    facts = f"{counted(len(words.every_answer), 'word')}."
    if words.source and words.source.dictionary:
        language = LANGUAGES[words.source.dictionary].name
        facts += f" Guesses may also come from the {language} dictionary."
    section(plain(words.label), facts)
    with st.container(horizontal=True):
        link_to("play", "Play it", words=words.name)
        link_to("strategies", "Compare solvers on it", list=words.name)
        link_to("letters", "Explore its letters", list=words.name)
    same_word = "" if settings.secret_may_be_lost() else ", with the same daily word as you"
    st.caption(f"Anyone with this link can see and play the list{same_word}.")
    st.code(app_link(words=words.name), language=None, wrap_lines=True)
    show_words(words)


def _asks_to_remove() -> bool:
    return st.button(
        "Remove from my lists",
        icon=":material/delete:",
        type="tertiary",
        help="Your games on it stay, and so does its link while this server has the list.",
    )
