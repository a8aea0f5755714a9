"""Taking in a chat or a score sheet, for a new league or for one that exists."""

from functools import partial

import streamlit as st

from pages.sections.leagues.questions import Draft, ask_questions
from pages.shared.failures import plain_failures
from pages.shared.sync.player import today
from pages.shared.table_preview import confirmed_reading
from pages.shared.text import counted
from wordle_core.coach.past import record_for_imports
from wordle_core.errors import InputError
from wordle_core.leagues.entering import ImportReport
from wordle_core.leagues.limits import MOST_ENTERED, MOST_PEOPLE
from wordle_core.memory import MB
from wordle_core.readers.chats.messages import PAGE_LIMITS
from wordle_core.readers.chats.posts import Chat, Result
from wordle_core.readers.chats.reading import read_chat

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
    st.button(
        "Use another file",
        icon=":material/close:",
        type="tertiary",
        on_click=forget_chat,
        args=(league,),
    )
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
    upload = st.file_uploader(
        "An export from WhatsApp, Telegram, Discord, Slack or Messenger, or a score sheet",
        max_upload_size=PAGE_LIMITS.file // MB,
        help=_HOW,
        key=f"chat-file-{turn}",
    )
    st.caption(
        "Only names and Wordle results are kept, never the messages. A league holds up to "
        f"{MOST_PEOPLE} people and {MOST_ENTERED:,} imported results."
    )
    if upload:
        chat = confirmed_reading(upload, read_chat, action="Use these results")
    else:
        chat = _pasted_chat(key=f"chat-text-{turn}")
    if chat:
        st.session_state[f"chat-{league}"] = Draft(chat)
        # New widgets make Streamlit let go of the chat's text.
        st.session_state["chats_read"] = turn + 1
        st.rerun()


def _pasted_chat(key: str) -> Chat | None:
    with st.form("pasting-a-chat", border=False):
        text = st.text_area(
            "Or paste messages copied from a chat",
            placeholder="Ada: Wordle 1,234 3/6\nBashir: Wordle 1,234 4/6",
            key=key,
        )
        submitted = st.form_submit_button("Read them")
    if submitted:
        with plain_failures(partial(st.error, title="Nothing was read")):
            if not text.strip():
                raise InputError("The box is empty: paste a share text first.")
            return read_chat(text, record=record_for_imports(today()))
    return None
