"""Strategies that the visitor adds to the comparison. They live in the address."""

import streamlit as st

from pages.sections.strategies.lineup import in_quotes, name_of, spelling_of, usual_setups
from pages.shared.text import plain
from wordle_core.errors import InputError
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import OFFICIAL_LISTS
from wordle_core.solver.catalogue import NAMES, STRATEGIES, Setup

MOST_ADDED = 9
_TOO_MANY = f"You can add {MOST_ADDED} strategies at most. Remove one to add another."


def added_setups(conditions: Conditions) -> list[Setup]:
    """Read the added strategies from the address, and warn of any that cannot be played."""
    labels = st.query_params.get_all(_parameter(conditions))
    if len(labels) > MOST_ADDED:
        st.warning(_TOO_MANY)
    setups = []
    for label in labels[:MOST_ADDED]:
        strategy, _dot, openers = label.partition(" · ")  # as `spelling_of` writes it
        try:
            setups.append(Setup.checked(conditions, strategy, openers))
        except InputError as error:
            st.warning(plain(str(error)))
    return list(dict.fromkeys(setups))


def offer_more(conditions: Conditions, added: list[Setup]) -> None:
    """Draw a form to add a strategy, and a button to take away each one that was added."""
    with st.container(horizontal=True):
        popover = st.popover("Add a strategy", icon=":material/add:", size="small")
        with popover, st.form("add-strategy", border=False):
            st.selectbox(
                "Strategy",
                list(STRATEGIES),
                index=list(STRATEGIES).index("entropy"),
                format_func=NAMES.__getitem__,
                key="new_strategy",
            )
            st.text_input(
                "Its opener, or its first two guesses",
                placeholder="Leave empty to let it choose",
                key="new_openers",
            )
            st.form_submit_button("Add", type="primary", on_click=_add, args=(conditions, added))
        for setup in added:
            others = [other for other in added if other != setup]
            st.button(
                plain(name_of(setup)),
                key=f"remove-{spelling_of(setup)}",
                help="Take it out of the comparison",
                icon=":material/close:",
                size="small",
                on_click=_write_address,
                args=(conditions, others),
            )
    if reason := st.session_state.pop("not_added", None):
        st.toast(plain(reason), icon=":material/error:", duration="long")


def _add(conditions: Conditions, added: list[Setup]) -> None:
    try:
        setup = _submitted(conditions, added)
    except InputError as error:
        st.session_state["not_added"] = str(error)
    else:
        _write_address(conditions, [*added, setup])


def _submitted(conditions: Conditions, added: list[Setup]) -> Setup:
    """Return the form's strategy, or raise an error that says why it cannot be added."""
    setup = Setup.checked(conditions, st.session_state.new_strategy, st.session_state.new_openers)
    name = name_of(setup)
    if name in map(name_of, [*usual_setups(conditions), *added]):
        raise InputError(f"{in_quotes(name)} is already in the comparison, with that opener.")
    if len(added) >= MOST_ADDED:
        raise InputError(_TOO_MANY)
    return setup


def _write_address(conditions: Conditions, added: list[Setup]) -> None:
    st.query_params[_parameter(conditions)] = [spelling_of(setup) for setup in added]


def _parameter(conditions: Conditions) -> str:
    """Name the parameter of the address, which only lists with the same openers share."""
    list_name = conditions.words.name
    return "compare" if list_name in OFFICIAL_LISTS else f"compare-{list_name}"
