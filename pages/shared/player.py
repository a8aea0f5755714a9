"""Who is at this browser, and keeping their browser's copy and the database in step."""

import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import streamlit as st

from pages.shared.components import Component, Message
from pages.shared.page_end import end_page
from pages.shared.preferences import appearance, drop_list, prefer, preferences
from wordle_core import settings
from wordle_core.accounts.browser_copy import Backup, Entry, item_entries
from wordle_core.accounts.identity import is_key, player_id
from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.playing import Play
from wordle_core.rules.daily import local_day
from wordle_core.rules.records import Claim, Record
from wordle_core.rules.words import WordList
from wordle_core.storage.database import open_database
from wordle_core.storage.history import History, reading, writing
from wordle_core.storage.profile import Profile

_VAULT = Component("vault", ("vault.js",))


@dataclass
class Visit:
    """One handshake with the browser, and what came of it."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    key: str | None = None
    order: dict[str, Any] | None = None  # for the browser to carry out before it says hello
    wanted: list[str] | None = None
    entries: dict[str, Entry] = field(default_factory=dict)  # not yet sent
    profile: Profile | None = None  # not yet sent
    notices: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Player:
    key: str

    @property
    def id(self) -> str:
        return player_id(self.key)

    @property
    def play(self) -> Play:
        return Play(open_database(), settings.secret(), self.id, today())

    @property
    def backup(self) -> Backup:
        return Backup(open_database(), settings.secret(), self.id)

    def reading(self) -> AbstractContextManager[History]:
        return reading(open_database(), self.id)

    @contextmanager
    def changing(self) -> Iterator[History]:
        """Whatever items are written go to the browser's copy too."""
        with writing(open_database(), self.id) as history:
            yield history
        visit().entries |= item_entries(history.items.written)

    def records(self) -> list[Record]:
        """The games played here and elsewhere, oldest first."""
        with self.reading() as history:
            return history.all_records()

    def claims(self) -> list[Claim]:
        with self.reading() as history:
            return history.claims()

    def claim(self, claims: list[Claim]) -> int:
        with self.changing() as history:
            return history.claim(claims)

    def keep_list(self, words: WordList) -> None:
        with self.changing() as history:
            history.keep_list(words)
            prefer({"own_list": words.name, "own_lists": history.own_lists()})

    def forget_list(self, name: str) -> None:
        with self.changing() as history:
            history.forget_list(name)
        drop_list(name)

    def profile(self) -> Profile:
        with self.reading() as history:
            return history.profile() or Profile()

    def set_profile(self, profile: Profile) -> None:
        with self.changing() as history:
            history.set_profile(profile)
        visit().profile = profile


def today() -> date:
    return local_day(st.context.timezone)


def visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    current: Visit = st.session_state["visit"]
    return current


def meet_again(order: dict[str, Any] | None = None, notice: str | None = None) -> None:
    """Start the handshake over, which also brings the browser's copy up to date."""
    notices = [notice] if notice else []
    st.session_state["visit"] = Visit(order=order, notices=notices)
    st.session_state.pop("game_id", None)


def recognise() -> Player | None:
    """The player, once their browser's games are in the database. Follow with `sync_browser`."""
    _VAULT.receive(_handle)
    key = visit().key
    return Player(key) if key and visit().wanted is None else None


def sync_browser() -> None:
    if st.session_state["drawn_as"] != appearance():
        st.rerun()
    current = visit()
    _VAULT.show(
        {
            "visit": current.id,
            "key": current.key,
            "order": current.order,
            "wanted": current.wanted,
            "entries": current.entries,
            "profile": vars(current.profile) if current.profile else None,
            "preferences": vars(preferences()) if current.key else None,
        }
    )
    current.entries, current.profile = {}, None


def send_changes() -> None:
    """End a fragment with this if it changes anything: the browser's copy then follows at once."""
    if visit().entries:
        st.rerun()


def require_player() -> Player:
    """For a page that is nothing without its player: it stops until the browser has answered."""
    try:
        player = recognise()
    finally:
        sync_browser()  # even on a failure, so that the browser keeps trying
    if player is None:
        st.skeleton(height=240)
        end_page()
    while visit().notices:
        st.info(visit().notices.pop(0), icon=":material/info:")
    return player


def _handle(message: Message) -> None:
    current, kind = visit(), message.get("type")
    if kind == "hello" and message.get("visit") == current.id and is_key(message.get("key")):
        _welcome(Player(message["key"]), message)
    elif kind == "entries" and current.key and isinstance(message.get("entries"), dict):
        _restore(Player(current.key), message["entries"])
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


def _welcome(player: Player, hello: Message) -> None:
    stamps, current = hello.get("stamps"), visit()
    wanted, entries = player.backup.compare(stamps if isinstance(stamps, dict) else {})
    with reading(open_database(), player.id) as history:
        current.profile = history.profile()
    if current.profile is None:
        with suppress(InputError, KeyError, TypeError):
            kept = hello["profile"]
            player.set_profile(Profile.checked(kept["name"], kept["on_leaderboard"] is True))
    own_list = preferences().own_list  # one chosen in this visit is newer than the browser's
    prefer(hello.get("preferences"))
    prefer({"own_list": own_list} if own_list else {})
    current.key, current.order = player.key, None
    current.wanted, current.entries = wanted or None, entries


def _restore(player: Player, entries: dict[str, Any]) -> None:
    outcome, current = player.backup.restore(entries), visit()
    current.wanted, current.entries = None, current.entries | outcome.entries
    if outcome.locked:
        current.notices.append(
            _(
                "Your finished games are back, but the one in progress cannot be opened: "
                "the server's secret has changed since it was sealed."
            )
        )
    if outcome.damaged:
        current.notices.append(_("Part of this browser's copy could not be read, and stayed out."))
