"""People and settings: corrections, the organiser's powers, and the way out."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from pages.sections.leagues.access import change, changing
from pages.sections.leagues.chat_import import chat_results, forget_chat, report_import
from pages.shared.charts.display import controls
from pages.shared.failures import plain_failures, safe_callback
from pages.shared.navigation import link_to
from pages.shared.sync.player import Player
from pages.shared.text import counted, plain
from wordle_core.leagues import entering, joining, leaving
from wordle_core.leagues.ledger import Ledger
from wordle_core.leagues.opening import League
from wordle_core.rules.daily import puzzle_day
from wordle_core.storage.league_items import Entry

_WIDTH = 240


def show_settings(player: Player, league: League) -> None:
    """Each task is behind its own heading, and is drawn only while that is open."""
    st.subheader("People and settings", anchor=False)
    members = [name for name, person in league.people.items() if person.seats]
    people = f"Members: {', '.join(members)}."
    if league.guests:
        people += f" Entered by others: {', '.join(league.guests)}."
    st.caption(plain(people))

    tasks: dict[str, Callable[[Player, League], None]] = {}
    if league.guests or league.other_names:
        tasks["This is me"] = _this_is_me
    if not league.wait and any(league.removable.values()):
        tasks["Remove a wrong result"] = _remove_result
    if league.is_organiser and not league.wait:
        tasks["Add a chat's export"] = _add_chat
        if league.guests or league.has_merges:
            tasks["Merge two names into one person"] = _merge_names
        tasks["Remove someone, or replace the link"] = _remove_person
    tasks["Delete this league" if league.is_organiser else "Leave this league"] = _leave
    with st.container(gap="xsmall"):
        for title, show in tasks.items():
            task = st.expander(title, key=f"task-{title}", on_change="rerun")
            if task.open:
                with task:
                    show(player, league)
    link_to("leagues", "Start another league", new="true")


def _this_is_me(player: Player, league: League) -> None:
    if league.guests:
        st.caption("If one of these names is yours, its results join your own, and My stats too.")
        with controls():
            name = st.selectbox("Your name in the table", league.guests, index=None, width=_WIDTH)
            chosen = (player, league.id, name)
            st.button("This is me", disabled=not name, on_click=_claim, args=chosen)
    for other in league.other_names:
        st.button(
            f"I am not {plain(other)}",
            type="tertiary",
            icon=":material/undo:",
            on_click=change,
            args=(player, league.id, joining.this_is_not_me, other),
        )


@safe_callback
def _claim(player: Player, league: str, name: str) -> None:
    with changing(player) as history:
        added = joining.this_is_me(Ledger(history, league), name)
    st.toast(f"Added {counted(added, 'result')} to My stats.", icon=":material/check:")


def _remove_result(player: Player, league: League) -> None:
    st.caption(
        "You can remove your own pasted results, and any that were entered for someone else. "
        "To correct one, paste the right share."
    )
    names = sorted(filter(league.removable.get, league.removable), key=str.casefold)
    with controls():
        name = st.selectbox("Whose result", names, index=None, width=_WIDTH)
        entries = sorted(league.removable.get(name or "", []), key=lambda entry: -entry.puzzle)
        wrong = st.selectbox("Which one", entries, index=None, format_func=_described, width=_WIDTH)
        details = (league.people[name].name, wrong.puzzle) if name and wrong else ()
        chosen = (player, league.id, entering.withdraw, *details)
        st.button("Remove the result", disabled=not details, on_click=change, args=chosen)


def _described(entry: Entry) -> str:
    day = puzzle_day(entry.puzzle)
    return f"{day.day} {day:%b %Y}: {entry.guesses or 'X'}/6 in puzzle {entry.puzzle:,}"


def _add_chat(player: Player, league: League) -> None:
    st.caption("A newer export adds only what the league lacks.")
    results = chat_results(league.id)
    if results and st.button("Add them to the league", type="primary"):
        with plain_failures():
            with changing(player) as history:
                report = entering.add_import(Ledger(history, league.id), results)
            report_import(report)
            forget_chat(league.id)
            st.rerun()


def _merge_names(player: Player, league: League) -> None:
    with controls():
        name = st.selectbox("This name", league.guests, index=None, width=_WIDTH)
        others = sorted(league.people.keys() - {name}, key=str.casefold)
        into = st.selectbox("Is the same person as", others, index=None, width=_WIDTH)
        chosen = (player, league.id, joining.merge_guest, name, into)
        st.button("Merge", disabled=not (name and into), on_click=change, args=chosen)
    if league.has_merges:
        st.button("Undo the merges", on_click=change, args=(player, league.id, joining.undo_merges))


def _remove_person(player: Player, league: League) -> None:
    people = {name: one for name, one in league.people.items() if name != league.scoreboard.viewer}
    people |= {f"{one.name} (not back yet)": one for one in league.absent}
    st.caption(
        "Removing someone deletes their results from the league. If they are a member, it also "
        "replaces the invitation link, so that they cannot rejoin with the old one."
    )
    with controls():
        name = st.selectbox("Who", sorted(people, key=str.casefold), index=None, width=_WIDTH)
        chosen = (player, league.id, leaving.remove, people.get(name or ""))
        label = f"Remove {plain(name)}" if name else "Remove"
        st.button(label, disabled=not name, on_click=change, args=chosen)
    if league.invitation:
        st.caption("A new link stops the old one from working. Members stay in the league.")
        st.button("Replace the link", on_click=_replace_link, args=(player, league.id))


@safe_callback
def _replace_link(player: Player, league: str) -> None:
    with changing(player) as history:
        leaving.replace_link(Ledger(history, league))
    st.toast("The old link no longer works. The new one is under Share.", icon=":material/check:")


def _leave(player: Player, league: League) -> None:
    if league.is_organiser:
        st.markdown(
            "This ends the league for everyone, and deletes what was imported or entered for "
            "others. Members keep their own results. It cannot be undone."
        )
        label, action = "Delete the league", leaving.delete_league
    else:
        st.markdown("Your results leave the league at once. They stay in My stats.")
        label, action = "Leave", leaving.leave
    st.button(label, type="primary", on_click=partial(_go_out, player, league.id, action))


@safe_callback
def _go_out(player: Player, league: str, action: Callable[[Ledger], None]) -> None:
    with changing(player) as history:
        action(Ledger(history, league))
    st.query_params.clear()
