"""Group: taking in a chat, and the visitor's corrections to what was read."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

import pandas as pd
import streamlit as st

from pages.shared.display import controls, table
from pages.shared.text import counted, plain
from wordle_core.errors import InputError
from wordle_core.readers.chats.posts import Chat, Result, merge_names
from wordle_core.readers.chats.reading import read_chat
from wordle_core.readers.chats.unpacking import PAGE_LIMITS
from wordle_core.readers.text import MB
from wordle_core.rules.daily import puzzle_day

_SHIFTS = {-1: "A day earlier", 0: "As inferred", 1: "A day later"}
_HOW = """
- **WhatsApp:** in the chat's menu, Export chat, without media.
- **Telegram Desktop:** Export chat history, as JSON.
- **Discord:** DiscordChatExporter, as JSON, CSV or text.

Zip a file that is too large.
"""


@dataclass
class Imported:
    """One visitor's chat. It lives in their session, and nowhere else."""

    chat: Chat
    merged: dict[str, str] = field(default_factory=dict)
    shift: int | None = None  # of the inferred dates, once they are confirmed

    def results(self) -> list[Result]:
        return merge_names(self.chat.results(self.shift), self.merged)

    def merge(self, name: str, into: str) -> None:
        moved = {old: into for old, new in self.merged.items() if new == name}
        self.merged |= {**moved, name: into}


def imported() -> Imported | None:
    current: Imported | None = st.session_state.get("chat")
    return current


def ask_for_chat() -> None:
    turn = st.session_state.get("chats_read", 0)
    upload = st.file_uploader(
        "A WhatsApp, Telegram or Discord export. Only names and results are kept, for you alone.",
        max_upload_size=PAGE_LIMITS.file // MB,
        help=_HOW,
        key=f"chat-file-{turn}",
    )
    with st.expander("Or paste share texts"), st.form("pasting", border=False):
        text = st.text_area(
            "Share texts, each after its player's name",
            placeholder="Ada: Wordle 1,234 3/6\nBashir: Wordle 1,234 4/6",
            key=f"chat-text-{turn}",
        )
        pasted = st.form_submit_button("Read them", type="primary")
    if pasted and not text.strip():
        st.error("The box is empty: paste a share text first.")
    elif pasted or upload:
        with st.spinner("Reading the chat"):
            _read(upload.getvalue() if upload and not pasted else text.encode(errors="replace"))
        # New widgets make Streamlit let go of the chat's text.
        st.session_state["chats_read"] = turn + 1
        st.rerun()
    if problem := st.session_state.pop("chat_problem", None):
        st.error(plain(problem), title="Nothing was read")


def preview(current: Imported) -> list[Result]:
    """Says what was found and takes corrections. Gives the results that count."""
    chat, results = current.chat, current.results()
    players = sorted({result.player for result in results}, key=str.casefold)
    with st.container(horizontal=True, vertical_alignment="center"):
        if results:
            found = f"**{counted(len(results), 'result')}** by {counted(len(players), 'player')}"
        else:
            found = "**no dated results**" if chat.inferred else "**no Wordle results**"
        st.markdown(f"From {chat.source}: {found}.")
        st.button("Forget this chat", icon=":material/close:", on_click=_forget)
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
    return results


def _read(data: bytes) -> None:
    try:
        st.session_state["chat"] = Imported(read_chat(data))
    except InputError as error:
        st.session_state["chat_problem"] = str(error)


def _forget() -> None:
    st.session_state.pop("chat", None)
    st.session_state.pop("claimed", None)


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
            if st.button("Confirm the dates", type="primary", disabled=shift == current.shift):
                current.shift = shift
                st.rerun()
        rows = [
            (puzzle_day(r.puzzle + shift), r.puzzle + shift, r.player, f"{r.guesses or 'X'}/6")
            for r in reversed(inferred)
        ]
        columns = {"day": "Day", "puzzle": "Puzzle", "player": "Player", "score": "Score"}
        table(pd.DataFrame(rows, columns=list(columns)), columns, "inferred-dates")
