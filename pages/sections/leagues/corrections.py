"""Leagues: what was read from a chat, and the questions and corrections that it needs."""

from collections.abc import Sequence
from dataclasses import asdict

import pandas as pd
import streamlit as st

from pages.sections.leagues.imported import Imported
from pages.sections.leagues.this_is_me import put_back, remove_result
from pages.shared.charts.display import controls, table
from pages.shared.text import counted, plain
from wordle_core.readers.chats.posts import SERIES_NAMES, Result, players_of
from wordle_core.readers.tables import described
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.feedback import GREEN, GREY, YELLOW

_SHIFTS = {-1: "A day earlier", 0: "As inferred", 1: "A day later"}
_SQUARES = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})


def preview(current: Imported) -> list[Result]:
    """Say what was found, take corrections, and return the results that count."""
    chat, results = current.chat.signed(current.senders), current.results()
    players = players_of(results)
    with st.container(horizontal=True, vertical_alignment="center"):
        if results:
            found = f"**{counted(len(results), 'result')}** by {counted(len(players), 'player')}"
        elif chat.unsigned:
            found = f"**{counted(len(chat.unsigned), 'result')}** with no names"
        else:
            found = "**no dated results**" if chat.inferred else "**no Wordle results**"
        st.markdown(f"From {chat.source}: {found}.")
        st.button("Forget this chat", icon=":material/close:", on_click=_forget)
    if chat.unused:
        st.caption(plain(" ".join(described(chat.unused))))
    if chat.unsigned:
        _ask_who_sent(current, players)
    if chat.inferred:
        _confirm_dates(current)
    if chat.skipped:
        label = f"Skipped {counted(len(chat.skipped), 'message')} that looked like a result"
        with st.expander(label, expanded=not results):
            skipped = pd.DataFrame(map(asdict, chat.skipped))
            for reason, count in skipped["reason"].value_counts().items():
                st.caption(f"**{count:,}** × {reason}")
            table(skipped, {"where": "Where", "player": "Sender", "reason": "Why"}, "skipped")
    if len(players) > 1 or current.merged:
        with st.expander("Merge two names into one person", key="merging"):
            _merge_names(current, players)
    if results or current.removed:
        with st.expander("Remove a wrong result", key="removing"):
            _remove_result(current, results, players)
    return results


def _forget() -> None:
    st.session_state.pop("chat", None)


def _ask_who_sent(current: Imported, players: Sequence[str]) -> None:
    unsigned, turn = current.chat.unsigned, len(current.senders)
    where, result = unsigned[turn].where, unsigned[turn].result
    with st.container(border=True):
        place = f" ({turn + 1:,} of {len(unsigned):,})" if len(unsigned) > 1 else ""
        st.markdown(f"**Who sent this result?** It has no name, in {plain(where)}{place}.")
        st.text(f"{_described(result)}\n" + "\n".join(result.patterns).translate(_SQUARES))
        with controls():
            name = st.selectbox(
                "Sender",
                players,
                index=None,
                placeholder="Type a name",
                accept_new_options=True,
                width=240,
                key=f"sender-{turn}",
            )
            answer = current.senders.append
            st.button("Count it", type="primary", disabled=not name, on_click=answer, args=(name,))
            st.button("Leave it out", on_click=answer, args=("",))
            if turn:
                st.button("Back", type="tertiary", on_click=current.senders.__delitem__, args=(-1,))


def _merge_names(current: Imported, players: Sequence[str]) -> None:
    with controls():
        name = st.selectbox("This name", players, index=None, width=240)
        others = [player for player in players if player != name]
        into = st.selectbox("Is the same person as", others, index=None, width=240)
        st.button("Merge", disabled=not (name and into), on_click=current.merge, args=(name, into))
    for old, new in current.merged.items():
        st.markdown(f"{plain(old)} counts as {plain(new)}.")
    if current.merged:
        st.button("Undo the merges", on_click=current.merged.clear)


def _remove_result(current: Imported, results: Sequence[Result], players: Sequence[str]) -> None:
    st.caption("If you have added it to My stats, it leaves there too.")
    with controls():
        name = st.selectbox("Whose result", players, index=None, width=240)
        own = sorted((r for r in results if r.player == name), key=lambda r: -r.puzzle)
        wrong = st.selectbox("Which one", own, index=None, format_func=_described, width=300)
        st.button("Remove", disabled=wrong is None, on_click=remove_result, args=(current, wrong))
    for result in current.removed:
        st.markdown(f"Removed from {plain(result.player)}: {_described(result)}.")
    if current.removed:
        st.button("Put them back", on_click=put_back, args=(current,))


def _described(result: Result) -> str:
    day, game = puzzle_day(result.puzzle), SERIES_NAMES[result.series].removeprefix("NYT ")
    return f"{game} {result.puzzle:,} {result.guesses or 'X'}/6, {day.day} {day:%b %Y}"


def _confirm_dates(current: Imported) -> None:
    inferred = current.chat.inferred
    waiting = current.shift is None
    state = "confirm the dates" if waiting else "dates confirmed"
    label = f"{counted(len(inferred), 'result')} from Discord summaries: {state}"
    with st.expander(label, expanded=waiting):
        st.markdown(
            "Discord's daily summaries name no puzzle, so these dates are inferred and may be a "
            "day off. Check one against a day that you remember. They count once you confirm them."
        )
        with controls():
            shift = st.segmented_control(
                "Dates",
                list(_SHIFTS),
                format_func=_SHIFTS.__getitem__,
                default=current.shift or 0,
                required=True,
            )
            st.button(
                "Confirm the dates",
                type="primary",
                disabled=shift == current.shift,
                on_click=current.confirm,
                args=(shift,),
            )
        rows = [
            (puzzle_day(r.puzzle + shift), r.puzzle + shift, r.player, f"{r.guesses or 'X'}/6")
            for r in reversed(inferred)
        ]
        columns = {"day": "Day", "puzzle": "Puzzle", "player": "Player", "score": "Score"}
        table(pd.DataFrame(rows, columns=list(columns)), columns, "inferred-dates")
