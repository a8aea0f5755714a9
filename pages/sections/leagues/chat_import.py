"""Taking in a chat or a score sheet, for a new league or for one that exists."""

import streamlit as st

from pages.sections.leagues.questions import Draft, ask_questions
from pages.shared.text import counted, plain
from wordle_core.errors import InputError
from wordle_core.leagues.entering import ImportReport
from wordle_core.leagues.limits import MOST_ENTERED, MOST_PEOPLE
from wordle_core.readers.chats.messages import PAGE_LIMITS
from wordle_core.readers.chats.posts import Result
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


def chat_results(league: str) -> list[Result]:
    """Ask for a chat, and then for what it leaves unclear. Return its results once all is clear."""
    draft: Draft | None = st.session_state.get(f"chat-{league}")
    if draft is None:
        _ask_for_chat(league)
        return []
    results = ask_questions(draft)
    st.button("Use another file", type="tertiary", on_click=forget_chat, args=(league,))
    return results


def forget_chat(league: str) -> None:
    st.session_state.pop(f"chat-{league}", None)


def report_import(report: ImportReport) -> None:
    """Leave a note of what an import did, for the top of the league."""
    news = f"Added {counted(report.added, 'result')}."
    if report.known:
        news += f" The league already had {report.known:,}."
    if report.other_game:
        news += f" Left out {report.other_game:,} from another game."
    if report.barred:
        news += f" Left out {', '.join(report.barred)}, who left or was removed."
    st.session_state["league_news"] = news


def _ask_for_chat(league: str) -> None:
    turn = st.session_state.get("chats_read", 0)
    file_key, text_key = f"chat-file-{turn}", f"chat-text-{turn}"
    st.file_uploader(
        "A chat's export, or a score sheet",
        max_upload_size=PAGE_LIMITS.file // MB,
        help=_HOW,
        key=file_key,
        on_change=_read,
        args=(league, file_key),
    )
    st.caption(
        "Only names and Wordle results are kept, never the messages. A league holds up to "
        f"{MOST_PEOPLE} people and {MOST_ENTERED:,} imported results."
    )
    with st.form("pasting-a-chat", border=False):
        st.text_area(
            "Or paste messages copied from a chat",
            placeholder="Ada: Wordle 1,234 3/6\nBashir: Wordle 1,234 4/6",
            key=text_key,
        )
        st.form_submit_button("Read them", on_click=_read, args=(league, text_key))
    if problem := st.session_state.pop("chat_problem", None):
        st.error(plain(problem), title="Nothing was read")


def _read(league: str, widget: str) -> None:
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
        st.session_state[f"chat-{league}"] = Draft(chat)
    except InputError as error:
        st.session_state["chat_problem"] = str(error)
