"""Leagues: taking in a chat."""

import streamlit as st

from pages.sections.leagues.imported import Imported
from pages.shared.text import plain
from wordle_core.errors import InputError
from wordle_core.readers.chats.messages import PAGE_LIMITS
from wordle_core.readers.chats.reading import read_chat
from wordle_core.readers.text import MB

_HOW = """
- **WhatsApp:** in the chat's menu, Export chat, without media.
- **Telegram, Slack, Messenger:** their export, as JSON.
- **Discord:** DiscordChatExporter, as JSON, CSV or text.
- **iMessage, or any other chat:** copy the messages, and paste them below.
- **A score sheet:** a row for each day, and a column for each person.

Zip a file that is too large.
"""


def ask_for_chat() -> None:
    turn = st.session_state.get("chats_read", 0)
    file, text = f"chat-file-{turn}", f"chat-text-{turn}"
    st.file_uploader(
        "A chat's export, or a score sheet. Only names and results are kept, for you alone.",
        max_upload_size=PAGE_LIMITS.file // MB,
        help=_HOW,
        key=file,
        on_change=_read,
        args=(file,),
    )
    with st.expander("Or paste share texts"), st.form("pasting", border=False):
        st.text_area(
            "Messages copied from a chat, or share texts each after a name",
            placeholder="Ada: Wordle 1,234 3/6\nBashir: Wordle 1,234 4/6",
            key=text,
        )
        st.form_submit_button("Read them", type="primary", on_click=_read, args=(text,))
    if problem := st.session_state.pop("chat_problem", None):
        st.error(plain(problem), title="Nothing was read")


def _read(widget: str) -> None:
    brought = st.session_state.get(widget)
    if brought is None:
        return
    # New widgets make Streamlit let go of the chat's text.
    st.session_state["chats_read"] = st.session_state.get("chats_read", 0) + 1
    try:
        if isinstance(brought, str) and not brought.strip():
            raise InputError("The box is empty: paste a share text first.")
        with st.spinner("Reading the chat"):
            chat = read_chat(brought if isinstance(brought, str) else brought.getvalue())
        st.session_state["chat"] = Imported(chat)
    except InputError as error:
        st.session_state["chat_problem"] = str(error)
