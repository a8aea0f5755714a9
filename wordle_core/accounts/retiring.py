"""Joining and deleting histories. Either retires a key, and leaves a note that names its heir.

Any device that still holds the key follows the note. Browsers keep the notes that they have
followed, and show them to a wiped server: so a joined history stays one, and a deleted one gone.
"""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from wordle_core.accounts.identity import player_id
from wordle_core.accounts.merging import move
from wordle_core.sealing import SealError, seal, unseal
from wordle_core.storage import retired_keys
from wordle_core.storage.database import Database
from wordle_core.storage.history import History, locked_history
from wordle_core.storage.items import Kind, now

MOST_NOTES = 100
_PURPOSE = "retired key"


class Note(NamedTuple):
    key: str
    heir: str
    deleted_at: int  # nothing from before it passes to the heir; 0 for a join


class Order(NamedTuple):
    """What a browser must do before it says hello again."""

    adopt: str
    erase: bool
    notes: list[str]  # sealed


@dataclass(frozen=True)
class Keys:
    """Notes change one at a time, or two devices that join each other would make a loop."""

    database: Database
    secret: bytes

    def join(self, key: str, other: str) -> Order | None:
        """Make two histories one. The other keeps its name, if it has one."""
        self.follow(key)
        with self.database.exclusive() as connection:
            mine, theirs = self._last(connection, key), self._last(connection, other)
            if mine != theirs:
                retired_keys.add(connection, player_id(mine), self._seal(Note(mine, theirs, 0)))
                _keep_profile(locked_history(connection, player_id(theirs)))
        return self.follow(key)

    def delete(self, key: str) -> Order:
        """This device starts afresh. Joined ones keep only what they play from now on."""
        with self.database.exclusive() as connection:
            last = self._last(connection, key)
            note = self._seal(Note(last, secrets.token_hex(16), now()))
            retired_keys.add(connection, player_id(last), note)
            chain = self._chain(connection, key)
            for step in chain:
                locked_history(connection, player_id(step.key)).erase()
        return Order(secrets.token_hex(16), True, list(map(self._seal, chain)))

    def is_retired(self, key: str) -> bool:
        with self.database.transaction() as connection:
            return bool(self._chain(connection, key))

    def follow(self, key: str) -> Order | None:
        """If the key is retired, pass on all that has been stored under it since."""
        if not self.is_retired(key):
            return None
        with self.database.exclusive() as connection:
            chain = self._chain(connection, key)
            deleted_at = max(note.deleted_at for note in chain)
            move(connection, player_id(key), player_id(chain[-1].heir), after=deleted_at)
        return Order(chain[-1].heir, deleted_at > 0, list(map(self._seal, chain)))

    def learn(self, sealed: Iterable[object]) -> None:
        """Act on those of a browser's notes that are news."""
        notes = {player_id(note.key): note for note in map(self._open, sealed) if note}
        if not notes:
            return
        with self.database.transaction() as connection:
            settled = retired_keys.settled(connection, notes)
        for retired, note in notes.items():
            if self._open(settled.get(retired)) != note:
                self.follow(self._record(note))

    def _record(self, note: Note) -> str:
        """Returns the key to follow. Since a wipe, this one may have been given another heir."""
        with self.database.exclusive() as connection:
            last = self._last(connection, note.key)
            if last == self._last(connection, note.heir) or (last != note.key and note.deleted_at):
                return note.key
            retired_keys.add(connection, player_id(last), self._seal(note._replace(key=last)))
            return last

    def _chain(self, connection: sa.Connection, key: str) -> list[Note]:
        chain = []
        while note := self._open(retired_keys.note(connection, player_id(key))):
            chain.append(note)
            key = note.heir
        return chain

    def _last(self, connection: sa.Connection, key: str) -> str:
        chain = self._chain(connection, key)
        return chain[-1].heir if chain else key

    def _seal(self, note: Note) -> str:
        return seal(self.secret, _PURPOSE, json.dumps(note).encode())

    def _open(self, sealed: object) -> Note | None:
        if not isinstance(sealed, str):
            return None
        try:
            return Note(*json.loads(unseal(self.secret, _PURPOSE, sealed)))
        except SealError:
            return None


def _keep_profile(history: History) -> None:
    """Date it now, so that the joining device's own does not count as newer."""
    profile = history.profile()
    if profile and profile.name:
        history.items.put(Kind.PROFILE, {"": [profile.name, profile.on_leaderboard]})
