"""What was read from a chat, and the questions that it leaves: who sent this, and on what day."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

import pandas as pd
import streamlit as st

from pages.shared.charts.display import controls
from pages.shared.text import counted, plain
from wordle_core.readers.chats.posts import SERIES_NAMES, Chat, Result, players_of
from wordle_core.readers.tables import described
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.share import squares

_SHIFTS = {-1: "A day earlier", 0: "As inferred", 1: "A day later"}


@dataclass
class Draft:
    """A chat that is not in a league yet, with the visitor's answers. It lives in their session."""

    chat: Chat
    senders: list[str] = field(default_factory=list)  # of the unsigned results, in order
    shift: int | None = None  # of the inferred dates, once they are confirmed

    def confirm(self, shift: int) -> None:
        self.shift = shift

    def take_back(self) -> None:
        del self.senders[-1]


def ask_questions(draft: Draft) -> list[Result]:
    """Say what was found, and return the results. There are none while a sender is unknown."""
    chat = draft.chat.signed(draft.senders)
    results = chat.results(draft.shift)
    st.markdown(f"From {chat.source}: {_found(chat, results)}.")
    if chat.unused:
        st.caption(plain(" ".join(described(chat.unused))))
    if chat.unsigned:
        _ask_who_sent(draft, players_of(results))
    if chat.inferred:
        _confirm_dates(draft)
    if chat.skipped:
        _show_skipped(chat, expanded=not results)
    return [] if chat.unsigned else results


def _found(chat: Chat, results: Sequence[Result]) -> str:
    if results:
        people = counted(len(players_of(results)), "person", "people")
        return f"**{counted(len(results), 'result')}** by {people}"
    if chat.unsigned:
        return f"**{counted(len(chat.unsigned), 'result')}** with no names"
    return "**no dated results**" if chat.inferred else "**no results that count**"


def _show_skipped(chat: Chat, *, expanded: bool) -> None:
    label = f"Skipped {counted(len(chat.skipped), 'message')} that looked like a result"
    with st.expander(label, expanded=expanded):
        for reason, count in Counter(one.reason for one in chat.skipped).most_common():
            st.caption(f"**{count:,}** × {plain(reason)}")
        headings = {"where": "Where", "player": "Sender", "reason": "Why"}
        skipped = pd.DataFrame(map(asdict, chat.skipped)).rename(columns=headings)
        st.dataframe(skipped, hide_index=True, alt="Skipped messages")


def _ask_who_sent(draft: Draft, players: Sequence[str]) -> None:
    unsigned, turn = draft.chat.unsigned, len(draft.senders)
    result = unsigned[turn].result
    place = f" ({turn + 1:,} of {len(unsigned):,})" if len(unsigned) > 1 else ""
    day = puzzle_day(result.puzzle)
    heading = f"{SERIES_NAMES[result.series]} {result.puzzle:,} {result.guesses or 'X'}/6"
    with st.container(border=True):
        where = plain(unsigned[turn].where)
        st.markdown(f"**Who sent this result?** It has no name, in {where}{place}.")
        st.text("\n".join([f"{heading}, {day.day} {day:%b %Y}", *map(squares, result.patterns)]))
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
            answer = draft.senders.append
            st.button("Count it", type="primary", disabled=not name, on_click=answer, args=(name,))
            st.button("Leave it out", on_click=answer, args=("",))
            if turn:
                st.button("Back", type="tertiary", on_click=draft.take_back)
            if (left := len(unsigned) - turn) > 1:
                label = f"Leave out all {left:,}"
                st.button(
                    label, type="tertiary", on_click=draft.senders.extend, args=([""] * left,)
                )


def _confirm_dates(draft: Draft) -> None:
    inferred = draft.chat.inferred
    waiting = draft.shift is None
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
                default=draft.shift or 0,
                required=True,
            )
            st.button(
                "Confirm the dates",
                type="primary",
                disabled=shift == draft.shift,
                on_click=draft.confirm,
                args=(shift,),
            )
        rows = [
            (puzzle_day(r.puzzle + shift), r.puzzle + shift, r.player, f"{r.guesses or 'X'}/6")
            for r in reversed(inferred)
        ]
        dated = pd.DataFrame(rows, columns=["Day", "Puzzle", "Player", "Score"])
        st.dataframe(dated, hide_index=True, alt="Inferred dates")
