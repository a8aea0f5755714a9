"""My stats > Your data: the totals that a player had reached in the NYT's game."""

import streamlit as st

from pages.shared.failures import plain_failures
from pages.shared.forms import as_last_drawn
from pages.shared.sync.player import Player, today
from wordle_core.i18n import _
from wordle_core.rules.daily import FIRST_DAY, puzzle_day, puzzle_number
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.storage.history import History


def edit_totals(player: Player) -> None:
    saved = as_last_drawn("save-totals", player.read(History.totals))
    with st.expander(_("Type in your NYT totals")), st.form("totals", border=False):
        typed = _ask_for_totals(saved or _no_totals())
        with st.container(horizontal=True):
            save = st.form_submit_button(_("Save totals"), key="save-totals")
            remove = saved is not None and st.form_submit_button(_("Remove"), type="tertiary")
        if st.session_state.pop("totals_saved", False):
            st.success(_("Saved."), icon=":material/check:")
        if not (save or remove):
            return
        with plain_failures():
            with player.changing() as history:
                history.set_totals(typed if save else None)
            st.session_state["totals_saved"] = True
            st.rerun()


def _no_totals() -> Totals:
    yesterday = puzzle_number(today()) - 1
    return Totals(yesterday, wins=(0,) * MAX_GUESSES, losses=0, streak=0, best_streak=0)


def _ask_for_totals(old: Totals) -> Totals:
    """Draw a box for each figure, filled in from `old`, and return what the boxes hold."""
    st.caption(_("Copy them from the Statistics screen of the NYT's game."))
    with st.container(horizontal=True):
        wins = tuple(
            _count(_("Won in {count}", count=guesses), games)
            for guesses, games in enumerate(old.wins, start=1)
        )
        losses = _count(_("Lost"), old.losses)
        streak = _count(_("Streak"), old.streak)
        best_streak = _count(_("Best streak"), old.best_streak)
    day = st.date_input(
        _("Last day that they include"),
        min(puzzle_day(old.puzzle), today()),
        min_value=FIRST_DAY,
        max_value=today(),
        width=200,
    )
    return Totals(puzzle_number(day or today()), wins, losses, streak, best_streak)


def _count(label: str, value: int) -> int:
    return st.number_input(label, min_value=0, max_value=99_999, value=value, width=84)
