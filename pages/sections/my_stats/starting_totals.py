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
    old = saved or Totals(puzzle_number(today()) - 1, (0,) * MAX_GUESSES, 0, 0, 0)
    with st.expander(_("Type in your NYT totals")), st.form("totals", border=False):
        with st.container(horizontal=True):
            wins = [_count(_("Won in {count}", count=n), won) for n, won in enumerate(old.wins, 1)]
            losses = _count(_("Lost"), old.losses)
            streaks = _count(_("Streak"), old.streak), _count(_("Best streak"), old.best_streak)
        day = st.date_input(
            _("Last day that they include"),
            min(puzzle_day(old.puzzle), today()),
            FIRST_DAY,
            today(),
            width=200,
        )
        with st.container(horizontal=True):
            save = st.form_submit_button(_("Save totals"), key="save-totals")
            remove = saved is not None and st.form_submit_button(_("Remove"), type="tertiary")
        if st.session_state.pop("totals_saved", False):
            st.success(_("Saved."), icon=":material/check:")
        if not (save or remove):
            return
        totals = Totals(puzzle_number(day or today()), tuple(wins), losses, *streaks)
        with plain_failures():
            with player.changing() as history:
                history.set_totals(totals if save else None)
            st.session_state["totals_saved"] = True
            st.rerun()


def _count(label: str, value: int) -> int:
    return st.number_input(label, 0, 99_999, value, width=84)
