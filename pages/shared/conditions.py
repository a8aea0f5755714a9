"""The one place where an analysis page reads its conditions from the address, and links to them.

A page asks for the choices that it offers, and passes the resulting `Conditions` on whole:

    conditions = choose_conditions(Conditions(words), Choice.HARD, Choice.EVERYDAY)
"""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

import streamlit as st

from pages.shared.address import chosen, sticky_choice
from pages.shared.lists import list_in_address
from wordle_core.coach.real_openers import real_game_ranking
from wordle_core.rules.aims import PLAIN, Aim
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import DEFAULT_LIST

AIM_LABELS = {
    PLAIN: "Fewest guesses",
    Aim(within=3): "Win in three",
    Aim(within=5): "Never need six",
}
_AIM_SPELLINGS = {PLAIN: "fewest", Aim(within=3): "three", Aim(within=5): "five"}
_SWITCH_SPELLINGS = {False: "false", True: "true"}


class Choice(Enum):
    """A part of the conditions that a page may let the visitor choose."""

    AIM = auto()
    HARD = auto()
    EVERYDAY = auto()
    REAL_GAME = auto()  # offered only with the NYT's list


def choose_conditions(conditions: Conditions, *choices: Choice) -> Conditions:
    """Draw a widget for each choice, set as the address says, and return the changed conditions."""
    choosers = {
        Choice.AIM: _choose_aim,
        Choice.HARD: _choose_difficulty,
        Choice.EVERYDAY: _choose_everyday,
        Choice.REAL_GAME: _choose_real_game,
    }
    for choice in choices:
        conditions = choosers[choice](conditions)
    return conditions


def link_parameters(conditions: Conditions) -> dict[str, str]:
    """Return the query of a link from which `choose_conditions` would restore these conditions.

    The list and the switches are always named, or the visitor's last choice would fill them in.
    """
    words = conditions.words
    parameters = {
        "list": list_in_address(words.name),
        "hard": _SWITCH_SPELLINGS[conditions.difficulty.is_hard],
        "everyday": _SWITCH_SPELLINGS[conditions.everyday],
    }
    if len(words.lengths) > 1:
        parameters["length"] = str(words.length)
    if conditions.aim != PLAIN and conditions.aim in _AIM_SPELLINGS:
        parameters["aim"] = _AIM_SPELLINGS[conditions.aim]
    if conditions.day:
        parameters["real"] = _SWITCH_SPELLINGS[True]
    return parameters


def _choose_aim(conditions: Conditions) -> Conditions:
    aims = {spelling: aim for aim, spelling in _AIM_SPELLINGS.items()}
    widget = partial(
        st.selectbox,
        "What to play for",
        list(aims),
        format_func=lambda spelling: AIM_LABELS[aims[spelling]],
        width=160,
        label_visibility="collapsed",
    )
    spelling = chosen("aim", {spelling: spelling for spelling in aims}, "fewest", widget)
    return replace(conditions, aim=aims[spelling])


def _choose_difficulty(conditions: Conditions) -> Conditions:
    rule = "Every guess must use the green and yellow letters found so far."
    hard = _sticky_switch("hard", "Hard mode", rule)
    return replace(conditions, difficulty=Difficulty.of(hard=hard))


def _choose_everyday(conditions: Conditions) -> Conditions:
    rule = "After the opener, guess only possible answers and other words that most people know."
    return replace(conditions, everyday=_sticky_switch("everyday", "Everyday words", rule))


def _choose_real_game(conditions: Conditions) -> Conditions:
    """Offer the NYT's game on the day for which its openers were last ranked."""
    if conditions.words.name != DEFAULT_LIST:
        return conditions
    hint = "Allow for the answers that the NYT has already used, which seldom come again."
    switch = partial(st.toggle, "Past answers are unlikely", help=hint)
    if chosen("real", _SWITCH_SPELLINGS, default=False, widget=switch):
        return replace(conditions, day=real_game_ranking().day)
    return conditions


def _sticky_switch(key: str, label: str, rule: str) -> bool:
    widget = partial(st.toggle, label, help=rule)
    return sticky_choice(key, _SWITCH_SPELLINGS, default=False, widget=widget)
