"""One tab's handshake with its browser, and what is on its way to the browser's copy."""

import secrets
import threading
import time
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from pages.shared.components import Component, Message
from pages.shared.preferences import restore_preferences
from wordle_core import settings
from wordle_core.accounts.browser_copy import Entry
from wordle_core.accounts.handshake import Handshake, Welcome
from wordle_core.accounts.identity import is_key
from wordle_core.accounts.retiring import Order
from wordle_core.i18n import _
from wordle_core.storage.database import open_database

_VAULT = Component("vault", ("shelf.js", "vault.js"))
_RESEND_SECONDS = 3


@dataclass
class Visit:
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    order: Order | None = None  # for the browser to carry out before it says hello
    notices: list[str] = field(default_factory=list)
    handshake: Handshake | None = None
    welcome: Welcome | None = None
    key: str | None = None  # once the handshake is over
    database_life: int = 0
    entries: dict[str, Entry | None] = field(default_factory=dict)  # not yet sent
    sent: list[tuple[float, dict[str, Any]]] = field(default_factory=list)
    busy: threading.Lock = field(default_factory=threading.Lock)

    def hear(self, message: Message) -> None:
        """A resend starts a new run, which waits here for the work and does not repeat it.

        Nothing in here may touch Streamlit, which would then stop the older run.
        """
        with self.busy:
            entries = message.get("entries")
            if self.handshake is None and is_key(message.get("key")):
                self.handshake = Handshake(open_database(), settings.secret(), message)
            if self.handshake is None or self.welcome:
                return
            if isinstance(entries, dict) or not self.handshake.wanted:
                self.welcome = self.handshake.finish(entries if isinstance(entries, dict) else {})

    def parcels(self) -> list[dict[str, Any]]:
        """The new entries, and the latest again: a run that is cut short delivers nothing."""
        now = time.monotonic()
        self.sent = [(at, parcel) for at, parcel in self.sent if now - at < _RESEND_SECONDS]
        if self.entries:
            self.sent.append((now, {"id": secrets.token_hex(8), "entries": self.entries}))
            self.entries = {}
        return [parcel for _at, parcel in self.sent]


def visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    current: Visit = st.session_state["visit"]
    return current


def meet_again(order: Order | None = None, notice: str | None = None) -> None:
    """Start the handshake over, which also brings the browser's copy up to date."""
    notices = [*visit().notices, notice] if notice else visit().notices
    st.session_state["visit"] = Visit(order=order, notices=notices)
    st.session_state.pop("game_id", None)


def known_key() -> str | None:
    """The browser's key, once its copy is in the database."""
    _VAULT.receive(_handle)
    current = visit()
    if current.welcome and not current.key:
        _admit(current, current.welcome)
    elif current.key and current.database_life != open_database().life():
        meet_again()
    return visit().key


def show_vault() -> None:
    current = visit()
    data: dict[str, object] = {"visit": current.id, "key": current.key}
    if current.handshake and current.handshake.wanted and not current.key:
        data |= {"key": current.handshake.key, "wanted": current.handshake.wanted}
    order = current.order and current.order._asdict()
    _VAULT.show({**data, "order": order, "parcels": current.parcels()})


def show_courier(name: str, **data: object) -> None:
    current = visit()
    parcels = current.parcels() if current.entries else []
    courier = Component(name, ("shelf.js", "courier.js"))
    courier.show({"key": current.key, "parcels": parcels, **data})


def _handle(message: Message) -> None:
    current, kind = visit(), message.get("type")
    if message.get("visit") != current.id:
        return
    if kind in ("hello", "entries"):
        current.hear(message)
    elif kind == "changed":
        meet_again()
    elif kind == "failing" and not st.session_state.get("warned_of_storage"):
        st.session_state["warned_of_storage"] = True
        current.notices.append(
            _(
                "This browser's storage is blocked or full, so it keeps no copy of your games. "
                "Save your private code and an export from My stats."
            )
        )


def _admit(current: Visit, welcome: Welcome) -> None:
    if welcome.order or current.handshake is None:
        deleted = welcome.order and welcome.order.erase
        notice = _("This history was deleted on another device.") if deleted else None
        meet_again(welcome.order, notice)
        return
    restore_preferences(welcome.settings | {"own_lists": welcome.own_lists})
    current.key, current.database_life = current.handshake.key, open_database().life()
    current.entries, welcome.entries = welcome.entries, {}
    if welcome.locked:
        current.notices.append(
            _(
                "Your finished games are back, but the one in progress cannot be opened: "
                "the server's secret has changed since it was sealed."
            )
        )
    if welcome.damaged:
        current.notices.append(_("Part of this browser's copy could not be read, and stayed out."))
    if welcome.listing_waits:
        current.notices.append(
            _(
                "The server was reset. You are off the leaderboard until your other device "
                "visits, or you choose it again."
            )
        )
