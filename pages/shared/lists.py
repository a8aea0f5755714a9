"""Choosing a word list, on any page."""

from functools import partial

import streamlit as st

from pages.shared.address import carried
from pages.shared.preferences import prefer, preferences
from wordle_core.errors import InputError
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
    own = preferences().own_list
    return [*LIST_NAMES, own] if own else list(LIST_NAMES)


def choose_list(
    default: str = DEFAULT_LIST, key: str = "list", label: str = "Word list"
) -> WordList:
    prefer({"own_list": st.query_params.get(key)})  # so that a link to an own list opens it
    labels = {name: list_label(name) for name in offered_lists()}
    widget = partial(st.selectbox, label, list(labels), format_func=list_label, width=210)
    return word_list(carried(key, labels, default, widget))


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
