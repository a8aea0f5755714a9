"""Who is at this browser, and their history."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from typing import TypeVar, cast

import streamlit as st

from pages.shared.failures import plain_failures
from pages.shared.page_end import end_page
from pages.shared.sync.preferences import appearance, drop_list, prefer, unsaved_choices
from pages.shared.sync.visit import (
    known_key,
    restart_sync,
    show_sync_handshake,
    show_sync_writer,
    visit,
)
from wordle_core.accounts.browser_copy import Backup, item_entries
from wordle_core.accounts.identity import player_id
from wordle_core.accounts.retiring import Keys
from wordle_core.errors import StorageError
from wordle_core.playing import Play
from wordle_core.rules.daily import local_day
from wordle_core.rules.records import Claim, Record
from wordle_core.rules.words import WordList
from wordle_core.storage.database import open_database
from wordle_core.storage.history import History, reading, writing
from wordle_core.storage.profile import Profile
from wordle_core.storage.secret import server_secret

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Player:
    key: str

    @property
    def id(self) -> str:
        return player_id(self.key)

    @property
    def play(self) -> Play:
        database = open_database()
        return Play(database, server_secret(database), self.id, today())

    @property
    def backup(self) -> Backup:
        database = open_database()
        return Backup(database, server_secret(database), self.id)

    @property
    def keys(self) -> Keys:
        database = open_database()
        return Keys(database, server_secret(database))

    def is_retired(self) -> bool:
        """Say whether another device is known to have joined or deleted this history."""
        with suppress(StorageError):
            return self.keys.is_retired(self.key)
        return False

    def read(self, question: Callable[[History], Answer]) -> Answer:
        """Ask the history a question. While the database is away, its last answer stands."""

        def ask() -> Answer:
            with reading(open_database(), self.id) as history:
                return question(history)

        return fresh_or_last(question.__qualname__, ask)

    @contextmanager
    def changing(self) -> Iterator[History]:
        """Open the history for writing. Items that are written go to the browser's copy too."""
        with writing(open_database(), self.id) as history:
            yield history
        visit().entries |= item_entries(history.items.written)

    def records(self) -> list[Record]:
        """Return the games played here and elsewhere, oldest first."""
        return self.read(History.all_records)

    def claims(self) -> list[Claim]:
        return self.read(History.claims)

    def keep_list(self, words: WordList) -> None:
        with self.changing() as history:
            history.keep_list(words)
            prefer({"own_list": words.name, "own_lists": history.own_lists()})

    def forget_list(self, name: str) -> None:
        with self.changing() as history:
            history.forget_list(name)
        drop_list(name)

    def profile(self) -> Profile:
        return self.read(History.profile) or Profile()

    def edit_profile(self, shown: Profile, edited: Profile) -> Profile:
        with self.changing() as history:
            stored = history.edit_profile(shown, edited)
            if handshake := visit().handshake:
                history.check_in(handshake.device)
        return stored


def fresh_or_last(name: str, read: Callable[[], Answer]) -> Answer:
    """Read, or while the database is away repeat the last reading, so a page keeps its forms."""
    readings = visit().last_read
    try:
        readings[name] = read()
    except StorageError:
        if name not in readings:
            raise
    return cast(Answer, readings[name])


def today() -> date:
    return local_day(st.context.timezone)


def recognise() -> Player | None:
    """Return the player, once their browser's copy is stored. Follow with `sync_browser`."""
    key = known_key()
    return Player(key) if key else None


def sync_browser(*, only_if_seated: bool = False) -> None:
    """Save this tab's choices, redraw if the page depends on them, and show the handshake."""
    _save_choices()
    if st.session_state.get("drawn_as", appearance()) != appearance():
        st.rerun()
    st.session_state["handshake_shown"] = True
    show_sync_handshake(only_if_seated=only_if_seated)


def optional_player() -> Player | None:
    """Return the player, or None until the browser has answered and the database has its copy."""
    player = None
    notices = st.empty()
    with plain_failures(notices.warning):
        player = recognise()
    if player and player.is_retired():
        player = None
        restart_sync()
    sync_browser()  # even after a failure, so that the browser keeps trying
    if player and visit().notices:
        notices.info("\n\n".join(visit().notices), icon=":material/info:")
        visit().notices.clear()
    return player


def require_player() -> Player:
    """Return the player, or end the page here until they are known."""
    player = optional_player()
    if player is None:
        st.skeleton(height=240)
        end_page()
    return player


def finish_page(pages: Iterable[str]) -> None:
    """Send what the page has changed to the browser's copy, and share its theme with the others."""
    if not (st.session_state.get("handshake_shown") or visit().key):
        # This page has no use for its player, but one with a seat in a room must hear of a round.
        with suppress(StorageError):
            recognise()
        sync_browser(only_if_seated=True)
    st.session_state["handshake_shown"] = False
    _save_choices()
    show_sync_writer(list(pages))


def _save_choices() -> None:
    if (key := visit().key) and (choices := unsaved_choices()):
        with suppress(StorageError):  # they hold in this tab, and are saved by a later run
            with Player(key).changing() as history:
                history.set_settings(choices)
            choices.clear()
