"""One tab's handshake with its browser, and what is on its way to the browser's copy."""

import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from pages.shared.components import Component, Message
from pages.shared.sync.preferences import restore_preferences
from wordle_core.accounts.browser_copy import Entry
from wordle_core.accounts.handshake import Handshake, HandshakeResult
from wordle_core.accounts.identity import is_key
from wordle_core.accounts.retiring import SwitchKey
from wordle_core.errors import StorageError
from wordle_core.i18n import _
from wordle_core.storage.database import open_database
from wordle_core.storage.secret import server_secret

_SYNC_HANDSHAKE = Component("sync_handshake", ("local_store.js", "sync_handshake.js"))
_SYNC_WRITER = Component("sync_writer", ("local_store.js", "sync_writer.js"))
_RESEND_SECONDS = 3


@dataclass
class Visit:
    """One handshake, from the browser's hello on. `restart_sync` replaces it with a new one."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    switch: SwitchKey | None = None  # for the browser to carry out before it says hello
    notices: list[str] = field(default_factory=list)
    handshake: Handshake | None = None
    result: HandshakeResult | None = None
    key: str | None = None  # once the handshake is over
    database_generation: int = 0
    entries: dict[str, Entry | None] = field(default_factory=dict)  # not yet sent
    sent: list[tuple[float, dict[str, Any]]] = field(default_factory=list)
    last_read: dict[str, object] = field(default_factory=dict)  # see `fresh_or_last`
    busy: threading.Lock = field(default_factory=threading.Lock)

    def receive(self, message: Message) -> None:
        """Take the browser's hello, or the entries that were wanted from it.

        A resend starts a new run, which waits here for the work and does not repeat it.
        Nothing in here may touch Streamlit, which would then stop the older run.
        """
        with self.busy:
            entries = message.get("entries")
            if self.handshake is None and is_key(message.get("key")):
                database = open_database()
                self.handshake = Handshake(database, server_secret(database), message)
            if self.handshake is None or self.result:
                return
            if isinstance(entries, dict) or not self.handshake.wanted:
                self.result = self.handshake.finish(entries if isinstance(entries, dict) else {})

    def pending_writes(self) -> list[dict[str, Any]]:
        """Return the new entries and the latest again: a run cut short delivers nothing."""
        now = time.monotonic()
        self.sent = [(at, write) for at, write in self.sent if now - at < _RESEND_SECONDS]
        if self.entries:
            self.sent.append((now, {"id": secrets.token_hex(8), "entries": self.entries}))
            self.entries = {}
        return [write for _at, write in self.sent]


def visit() -> Visit:
    current: Visit = st.session_state.setdefault("visit", Visit())
    return current


def restart_sync(switch: SwitchKey | None = None, notice: str | None = None) -> None:
    """Start the handshake over, which also brings the browser's copy up to date."""
    notices = [*visit().notices, notice] if notice else visit().notices
    st.session_state["visit"] = Visit(switch=switch, notices=notices)
    st.session_state.pop("game_id", None)
    if switch and switch.erase:
        st.session_state.pop("followed_list", None)  # an uploaded one has gone


def known_key() -> str | None:
    """Return the browser's key, once its copy is in the database."""
    _SYNC_HANDSHAKE.receive(_handle)
    current = visit()
    if current.result and not current.key:
        _finish_handshake(current, current.result)
    with suppress(StorageError):  # a known player stays known while the database is away
        if current.key and current.database_generation != open_database().generation():
            restart_sync()
    return visit().key


def show_sync_handshake(*, only_if_seated: bool) -> None:
    current = visit()
    data: dict[str, object] = {"visit": current.id, "key": current.key}
    data["only_if_seated"] = only_if_seated
    if current.handshake and current.handshake.wanted and not current.key:
        data |= {"key": current.handshake.key, "wanted": current.handshake.wanted}
    switch = current.switch and current.switch._asdict()
    _SYNC_HANDSHAKE.show({**data, "switch": switch, "pending_writes": current.pending_writes()})


def show_sync_writer(pages: list[str]) -> None:
    current = visit()
    pending_writes = current.pending_writes() if current.entries else []
    _SYNC_WRITER.show({"key": current.key, "pending_writes": pending_writes, "pages": pages})


def _handle(message: Message) -> None:
    current = visit()
    kind = message.get("type")
    if message.get("visit") != current.id:
        return
    if kind in ("hello", "entries"):
        current.receive(message)
    elif kind == "changed":
        restart_sync()
    elif kind == "failing" and not st.session_state.get("warned_of_storage"):
        st.session_state["warned_of_storage"] = True
        current.notices.append(
            _(
                "This browser's storage is blocked or full, so its copy of your history has gaps. "
                "Save your private code and an export from My stats."
            )
        )


def _finish_handshake(current: Visit, result: HandshakeResult) -> None:
    if result.switch or current.handshake is None:
        deleted = result.switch and result.switch.erase
        notice = _("This history was deleted on another device.") if deleted else None
        restart_sync(result.switch, notice)
        return
    restore_preferences(result.settings | {"own_lists": result.own_lists})
    current.database_generation = open_database().generation()
    current.key = current.handshake.key
    current.entries = result.entries
    result.entries = {}  # a whole history, which need not stay in memory once it is sent
    if result.locked:
        current.notices.append(
            _(
                "Your finished games are back, but the one in progress cannot be opened: "
                "the server's secret has changed since it was sealed."
            )
        )
    if result.damaged:
        current.notices.append(_("Part of this browser's copy could not be read, and stayed out."))
    if result.listing_waits:
        current.notices.append(
            _(
                "The server was reset. You are off the leaderboard until your other device "
                "visits, or you choose it again."
            )
        )
