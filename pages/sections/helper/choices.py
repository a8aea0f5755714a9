"""What the advice aims at, and the past answers that it knows of."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from pages.sections.helper.past_answers import choose_day
from pages.shared.address import chosen, set_parameter, sticky_choice
from pages.shared.coach.helper_game import kept_game
from pages.shared.conditions import Choice, choose_conditions
from pages.shared.sync.player import Player
from wordle_core.coach.defaults import with_defaults
from wordle_core.rules.aims import Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import OFFICIAL_LISTS, WordList

# As the address spells each aim: its label, and what it changes in the conditions.
_AIMS: dict[str, tuple[str, dict[str, Any]]] = {
    "fewest": ("Fewest guesses", {}),
    "within-2": ("Best chance to win in 2", {"aim": Aim(within=2)}),
    "within-3": ("Best chance to win in 3", {"aim": Aim(within=3)}),
    "within-4": ("Best chance to win in 4", {"aim": Aim(within=4)}),
    "limit-5": ("Never more than 5 guesses", {"limit": 5}),
    "ultra": ("Only words that fit every clue", {"difficulty": Difficulty.ULTRA}),
}
_SWITCH = {False: "false", True: "true"}


def resume_game() -> None:
    """Put the game that was left in the Helper back in the address, unless that names another."""
    is_back = st.session_state.pop("resuming", False) or st.session_state["arriving"]
    if is_back and "rows" not in st.query_params and (game := kept_game()):
        for name, value in ({"hard": "false"} | game).items():
            set_parameter(name, value)


def choose_conditions_of_game(
    words: WordList, boards: int, player: Player | None, switches: Any, *, started: bool
) -> Conditions:
    """Draw the Helper's choices, with hard mode among the `switches`, and return the conditions."""
    asked = Conditions(words, boards=boards)
    if boards > 1:  # they have no hard mode, aim or day
        return with_defaults(asked)
    with switches:
        asked = choose_conditions(asked, Choice.HARD)
    with st.expander("What to play for"):
        asked = _choose_aim(asked)
        switch = partial(st.toggle, "Everyday words only")
        everyday = chosen("everyday", _SWITCH, default=True, widget=switch)
    day = choose_day(player) if words.name in OFFICIAL_LISTS else None
    if day and started:  # or the rows would become another day's at midnight
        set_parameter("puzzle", str(day.puzzle))
    return with_defaults(asked, everyday=everyday, usual_day=day)


def _choose_aim(conditions: Conditions) -> Conditions:
    radio = partial(
        st.radio,
        "What to play for",
        list(_AIMS),
        format_func=lambda name: _AIMS[name][0],
        label_visibility="collapsed",
    )
    name = sticky_choice("aim", {name: name for name in _AIMS}, default="fewest", widget=radio)
    _label, changes = _AIMS[name]
    return replace(conditions, **changes)
