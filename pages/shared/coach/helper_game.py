"""The game that is open in the Helper, which waits there while the visitor looks at other pages.

It is kept as the part of the Helper's address that says which game it is. The session has it, and
the rows' editor keeps a copy in the browser's tab, from which a reloaded page gets it back.
"""

from collections.abc import Mapping, Sequence

import streamlit as st

_PARAMETERS = ("rows", "using", "length", "hard", "nyt", "puzzle")
_KEY = "helper_game"
_LONGEST_VALUE = 1000
_FORGET_IN_BROWSER = "<script>sessionStorage.removeItem('wordle-helper-game')</script>"


def kept_game() -> dict[str, str] | None:
    """Return the game's parameters: empty if there is none, and None if only the tab may know."""
    kept: dict[str, str] | None = st.session_state.get(_KEY)
    return kept


def keep_game(parameters: Mapping[str, object]) -> None:
    """Keep those of the parameters that say which game it is, if they have rows."""
    game = {
        name: str(parameters[name])[:_LONGEST_VALUE] for name in _PARAMETERS if name in parameters
    }
    st.session_state[_KEY] = game if game.get("rows") else {}


def game_leading_to(guesses: Sequence[str]) -> dict[str, str]:
    """Return the kept game's parameters if these guesses start with its words, or else none."""
    game = kept_game() or {}
    words = [row.partition(":")[0] for row in game.get("rows", "").split()]
    return game if list(guesses[: len(words)]) == words else {}


def make_way_after(guesses: Sequence[str]) -> None:
    """Empty the Helper if its game is the one that is being reviewed."""
    if game_leading_to(guesses):
        keep_game({})
    if kept_game() == {}:
        st.html(_FORGET_IN_BROWSER, unsafe_allow_javascript=True)
