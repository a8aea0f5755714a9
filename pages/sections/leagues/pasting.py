"""The box for a share: one's own, or that of someone who never opens the app."""

import streamlit as st

from pages.sections.leagues.access import changing
from pages.shared.address import set_parameter
from pages.shared.navigation import link_to
from pages.shared.sync.player import Player, today
from pages.shared.text import counted, plain
from wordle_core.errors import InputError, WordleError
from wordle_core.leagues.entering import add_for, add_own, shares_in
from wordle_core.leagues.ledger import Ledger
from wordle_core.leagues.opening import League
from wordle_core.rules.daily import puzzle_number
from wordle_core.storage.league_items import Entry

_PROMPTS = {  # by whether the viewer's own result is in
    False: "Paste your result here: the coloured squares from Wordle's Share button",
    True: "Paste someone else's result",
}


def offer_pasting(player: Player, league: League) -> None:
    board = league.scoreboard
    me = board.viewer or ""
    others = sorted(league.people.keys() - {me}, key=str.casefold)
    has_played = board.puzzle in board.results[me]
    if board.series == "lab" and not board.viewer_has_finished:
        link_to("play", "Play today's puzzle", words=board.rules.words.name)
    turn = st.session_state.get("shares_added", 0)  # new keys give an empty box
    with st.form(f"pasting-{turn}", border=False):
        st.text_area(
            "Paste a share",
            placeholder=_PROMPTS[has_played],
            height=68,
            label_visibility="collapsed",
            key=f"share-{turn}",
        )
        with st.container(horizontal=True, wrap=False, gap="xsmall"):
            st.selectbox(
                "Whose share",
                [me, *others],
                # Once they have played, a paste must not overwrite their result by default.
                index=None if has_played else 0,
                format_func=lambda name: f"{name} (you)" if name == me else name,
                placeholder="Whose? Pick or type a name",
                accept_new_options=not league.wait,
                label_visibility="collapsed",
                key=f"sharer-{turn}-{has_played}",
            )
            keys = (f"share-{turn}", f"sharer-{turn}-{has_played}")
            st.form_submit_button(
                "Add", type="primary", on_click=_add, args=(player, league, *keys)
            )
    if problem := st.session_state.pop("share_problem", None):
        st.error(plain(problem))


def _add(player: Player, league: League, text_key: str, name_key: str) -> None:
    board = league.scoreboard
    name = st.session_state.get(name_key) or ""
    try:
        entries = shares_in(st.session_state.get(text_key, ""), board.series)
        if not name.strip():
            raise InputError("Say whose share it is: pick a name, or type a new one.")
        name = next((one for one in league.people if one.casefold() == name.casefold()), name)
        _check_not_outranked(league, name, entries)
        with changing(player) as history:
            ledger = Ledger(history, league.id)
            if name == board.viewer:
                add_own(ledger, entries)
            else:
                add_for(
                    ledger, league.people[name].name if name in league.people else name, entries
                )
    except WordleError as error:
        st.session_state["share_problem"] = str(error)
        return
    st.session_state["shares_added"] = st.session_state.get("shares_added", 0) + 1
    newest, current = entries[-1].puzzle, puzzle_number(today())
    set_parameter("puzzle", str(newest) if newest < current else None)
    early = " It will show when that day starts here." if newest > current else ""
    added = f"Added {counted(len(entries), 'result')} for {name}.{early}"
    if early or len(entries) > 1 or name != board.viewer:  # one's own grid is news enough
        st.toast(plain(added), icon=":material/check:")


def _check_not_outranked(league: League, name: str, entries: list[Entry]) -> None:
    """Refuse a share that would change nothing, since the person's own record of it stands."""
    removable = {entry.puzzle for entry in league.removable.get(name, [])}
    standing = league.scoreboard.results.get(name, {}).keys() - removable
    if all(entry.puzzle in standing for entry in entries):
        raise InputError(
            f"{name} already has a result of their own for that puzzle, and it stands."
        )
