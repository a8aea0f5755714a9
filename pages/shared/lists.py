"""Choosing a word list, on any page."""

from functools import partial
from typing import Any

import streamlit as st

from pages.shared.address import chosen, sticky_choice
from pages.shared.sync.preferences import prefer, preferences
from pages.shared.text import plain
from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.words import (
    DEFAULT_LIST,
    LIST_NAMES,
    OWN_LIST_NAME,
    WordList,
    list_label,
    load_list,
)
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import find_list

# Lower than the solver's own limit: a server may hold two tables, and everyone's games besides.
MOST_TABLE_BYTES = 96 << 20


def word_list(name: str) -> WordList:
    if not OWN_LIST_NAME.fullmatch(name):
        return load_list(name)
    with open_database().transaction() as connection:
        return find_list(connection, name)


def offered_lists() -> list[str]:
    return [*LIST_NAMES, *preferences().own_lists]


def label_of(name: str) -> str:
    try:
        return list_label(name) if name in LIST_NAMES else word_list(name).label
    except InputError:  # a list that this server has lost
        return list_label(name)


def choose_list(
    default: str = DEFAULT_LIST, key: str = "list", label: str = "Word list", **options: Any
) -> WordList:
    """One choice for every page. `default` serves a visitor who has kept the usual list.

    A list that is picked here becomes the player's own. One that came in a link is followed from
    page to page too, but leaves their daily game alone.
    """
    asked = st.query_params.get(key, "")
    names = [*offered_lists(), asked, _followed()]
    spellings = {
        name: list_label(name) if name in LIST_NAMES else name
        for name in names
        if name in LIST_NAMES or OWN_LIST_NAME.fullmatch(name)
    }
    labels: dict[str, str] = {}
    for name in spellings:  # the box tells its entries apart by their labels alone
        title = label_of(name)
        labels[name] = f"{title} {name[-4:]}" if title in labels.values() else title
    widget = partial(st.selectbox, label, list(labels), 0, labels.get, width=190, **options)
    usual = default if _followed() == DEFAULT_LIST else _followed()
    name = chosen(key, spellings, default, widget, unless_named=usual, on_change=_pick)
    if asked in (name, spellings[name]):
        _follow(name)
    elif asked:
        problem = _(
            "The word list in this link is unknown, or cut short. This is {list}.",
            list=labels[name],
        )
        st.warning(plain(problem))
    return _at_chosen_length(word_list(name))


def _at_chosen_length(words: WordList) -> WordList:
    if len(words.lengths) == 1:
        return words
    lengths = {length: str(length) for length in words.lengths}
    widget = partial(st.selectbox, _("Letters"), list(lengths), width=90)
    return words.of_length(sticky_choice("length", lengths, words.length, widget))


def _pick(name: str) -> None:
    prefer({"list_name": name})
    _follow(name)


def _follow(name: str) -> None:
    st.session_state["followed_list"] = {preferences().list_name: name}


def _followed() -> str:
    """The list that was last shown, unless the player has since chosen another on Play."""
    preferred = preferences().list_name
    return str(st.session_state.get("followed_list", {}).get(preferred, preferred))


def is_solvable(words: WordList) -> bool:
    cell_bytes = 1 if words.length <= 5 else 2 if words.length <= 10 else 4
    return len(words.answers) * len(words.guesses) * cell_bytes <= MOST_TABLE_BYTES


def solvable(words: WordList) -> WordList:
    """The list itself, unless it is too large to search on a shared server."""
    if not is_solvable(words):
        raise InputError(
            f"{len(words.answers):,} answers and {len(words.guesses):,} guesses are too many for "
            f"the solver here: their table would pass {MOST_TABLE_BYTES >> 20} MB. "
            "You can still play this list, and explore it under Letters."
        )
    return words
