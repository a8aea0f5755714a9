"""Choosing a word list, on any page."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from pages.shared.address import set_parameter, sticky_choice
from pages.shared.navigation import script_of
from pages.shared.sync.preferences import preferences
from pages.shared.text import plain
from wordle_core.errors import InputError, WordleError
from wordle_core.i18n import _
from wordle_core.rules.languages import LANGUAGES
from wordle_core.rules.words import (
    DEFAULT_LIST,
    HELPER_LIST,
    LIST_NAMES,
    OWN_LIST_NAME,
    WordList,
    list_label,
    load_list,
)
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import list_named

# Lower than the solver's own limit: a server may hold two tables, and everyone's games besides.
MOST_TABLE_BYTES = 96 << 20
_OTHER_ENGLISH = ("original", "likely", "en-5")


def word_list(name: str) -> WordList:
    """Load a shipped list, or a visitor's own from the database."""
    return list_named(open_database(), name)


def offered_lists() -> list[str]:
    return [*LIST_NAMES, *preferences().own_lists]


def label_of(name: str) -> str:
    """Return what people call the list of this name, even if it cannot be loaded."""
    try:
        return list_label(name) if name in LIST_NAMES else word_list(name).label
    except WordleError:  # the server has lost the list, or its database
        return list_label(name)


def list_in_address(name: str) -> str:
    """Spell a list's name as addresses do: "Español 5" for a shipped list, else the name itself."""
    return list_label(name) if name in LIST_NAMES else name


def choose_list(default: str = DEFAULT_LIST, key: str = "list") -> WordList:
    """Draw the list picker. `default` serves a visitor who has kept the usual list.

    The choice follows the visitor from page to page, and never changes the list that they play.
    """
    asked = st.query_params.get(key, "")
    followed = _followed()
    linked = [asked] if OWN_LIST_NAME.fullmatch(asked) else []
    names = list(dict.fromkeys([*offered_lists(), followed, *linked]))
    named = next((name for name in names if asked in (name, list_in_address(name))), None)
    unless_named = default if followed == DEFAULT_LIST else followed
    name = named or unless_named
    words = word_list(name)
    if named and named != followed:
        st.session_state["followed_list"] = named
    if named or not asked:
        set_parameter(key, None if name == default else list_in_address(name))
    else:
        problem = _(
            "The word list in this link is unknown, or cut short. This is {list}.", list=words.label
        )
        st.warning(plain(problem))
    # Where the likely words are the usual list, they are simply what English means.
    label = LANGUAGES["en"].name if name == default == HELPER_LIST else words.label
    with st.popover(plain(_("Word list: {list}", list=label)), key="list-picker"):
        _offer_lists(key, names, name)
        words = _at_chosen_length(words)
        st.page_link(script_of("own_list"), label=_("Your own list"), icon=":material/upload_file:")
    return words


def _offer_lists(key: str, names: Sequence[str], name: str) -> None:
    """Ask for a language, then a length. The lists that few people need come last."""
    language = None if OWN_LIST_NAME.fullmatch(name) else load_list(name).language
    languages = {_list_for(code): one.name for code, one in LANGUAGES.items()}
    _offer(key, "language", _("Language"), languages, _list_for(language) if language else "")

    if language and len(LANGUAGES[language].lengths) > 1:
        lengths = {_list_for(language, n): str(n) for n in LANGUAGES[language].lengths}
        _offer(key, "length", _("Letters"), lengths, name)

    if own := [other for other in names if other not in LIST_NAMES]:
        # The pills tell their entries apart by their labels alone.
        titles = {other: plain(f"{place}: {label_of(other)}") for place, other in enumerate(own, 1)}
        _offer(key, "own", _("Your lists"), titles, name)

    if language == "en":
        with st.expander(_("Other English lists"), expanded=name in _OTHER_ENGLISH):
            labels = {other: list_label(other) for other in _OTHER_ENGLISH}
            meanings = _(
                "NYT has the 2,309 answers that the New York Times began with, and Original "
                "those from before it bought the game. Likely adds other words that the NYT "
                "might choose. English 5 is our own list of common words."
            )
            _offer(key, "other", _("Five letters"), labels, name, hint=meanings)


def _offer(
    key: str,
    part: str,
    title: str,
    labels: Mapping[str, str],
    current: str,
    hint: str | None = None,
) -> None:
    """Draw a row of pills, one for each list in `labels`. A tap writes the address's `key`."""
    # Each list has pills of its own. Those in a shut popover miss a change of address, such as
    # Back, and would send their old value with the next click.
    pills = f"{key}-{part}-{current}"

    def pick() -> None:
        # Streamlit may also call this for pills that have just gone, with the value that they
        # had. That is no choice, and must not bring their list back.
        picked = st.session_state.get(pills)
        if picked and picked != current:
            set_parameter(key, list_in_address(picked))

    st.session_state[pills] = current if current in labels else None
    st.pills(title, labels, format_func=labels.__getitem__, key=pills, help=hint, on_change=pick)


def _list_for(language: str, length: int = 5) -> str:
    """Name the usual list of a language at one length."""
    return DEFAULT_LIST if (language, length) == ("en", 5) else f"{language}-{length}"


def _at_chosen_length(words: WordList) -> WordList:
    """Offer the lengths of an own list that has several, and return it at the chosen one."""
    if len(words.lengths) == 1:
        return words
    lengths = {length: str(length) for length in words.lengths}
    widget = partial(st.pills, _("Letters"), list(lengths), required=True)
    return words.of_length(sticky_choice("length", lengths, words.length, widget))


def _followed() -> str:
    """Return the list that the visitor last chose to look at, or else the one that they play."""
    return str(st.session_state.get("followed_list", preferences().list_name))


def is_solvable(words: WordList) -> bool:
    """Whether the table of every guess against every answer is small enough for this server."""
    cell_bytes = next(size for size in (1, 2, 4) if 3**words.length <= 256**size)
    return len(words.answers) * len(words.guesses) * cell_bytes <= MOST_TABLE_BYTES


def solvable(words: WordList) -> WordList:
    """Return the list itself, unless it is too large to search on a shared server."""
    if not is_solvable(words):
        raise InputError(
            f"{len(words.answers):,} answers and {len(words.guesses):,} guesses are too many for "
            f"the solver here: their table would pass {MOST_TABLE_BYTES >> 20} MB. "
            "You can still play this list, and explore it under Letters."
        )
    return words
