"""Joining and deleting histories. Both retire a key, and store a redirect to its new key.

Any device that still holds the key follows the redirect. Browsers keep the redirects that they have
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
from wordle_core.leagues.leaving import leave_all
from wordle_core.sealing import SealError, seal, unseal
from wordle_core.storage import retired_keys
from wordle_core.storage.database import Database
from wordle_core.storage.history import History, locked_history, writing
from wordle_core.storage.items import Kind, now
from wordle_core.storage.profile import Profile

MOST_REDIRECTS = 100
_PURPOSE = "retired key"


class KeyRedirect(NamedTuple):
    key: str
    new_key: str
    deleted_at: int  # nothing from before it passes to the new key; 0 for a join


class SwitchKey(NamedTuple):
    """What a browser must do before it says hello again."""

    new_key: str
    erase: bool
    redirects: list[str]  # sealed


@dataclass(frozen=True)
class Keys:
    """Retires and follows keys, one at a time: two devices that join each other would loop."""

    database: Database
    secret: bytes

    def join(self, key: str, other: str) -> SwitchKey | None:
        """Make two histories one. It has the other's name, and keeps an opt-out of either."""
        self.follow(key)
        with self.database.exclusive() as connection:
            mine = self._key_in_use(connection, key)
            theirs = self._key_in_use(connection, other)
            if mine != theirs:
                self._store(connection, KeyRedirect(mine, theirs, deleted_at=0))
                _join_profiles(connection, player_id(mine), player_id(theirs))
        switch = self.follow(key)
        if switch and not switch.erase:
            with writing(self.database, player_id(switch.new_key)) as history:
                history.items.put(Kind.CODE_SHOWN, {"": None})  # the expected device has come
        return switch

    def delete(self, key: str) -> SwitchKey:
        """Erase the history and its uploads. Joined devices keep only what they play after."""
        with self.database.exclusive() as connection:
            last = self._key_in_use(connection, key)
            self._store(connection, KeyRedirect(last, secrets.token_hex(16), deleted_at=now()))
            chain = self._chain(connection, key)
            for step in chain:
                history = locked_history(connection, player_id(step.key))
                leave_all(history)
                history.erase_with_uploads()
        return SwitchKey(secrets.token_hex(16), erase=True, redirects=list(map(self._seal, chain)))

    def is_retired(self, key: str) -> bool:
        with self.database.transaction() as connection:
            return bool(self._chain(connection, key))

    def follow(self, key: str) -> SwitchKey | None:
        """Pass on all that has been stored under a retired key, and return where it leads."""
        if not self.is_retired(key):
            return None
        with self.database.exclusive() as connection:
            chain = self._chain(connection, key)
            deleted_at = max(redirect.deleted_at for redirect in chain)
            new_key = chain[-1].new_key
            move(connection, player_id(key), player_id(new_key), deleted_at=deleted_at)
        return SwitchKey(new_key, erase=deleted_at > 0, redirects=list(map(self._seal, chain)))

    def learn(self, sealed: Iterable[object]) -> None:
        """Store and follow those of a browser's sealed redirects that this server has lost."""
        redirects = {player_id(one.key): one for one in map(self._open, sealed) if one}
        if not redirects:
            return
        with self.database.transaction() as connection:
            settled = retired_keys.settled(connection, redirects)
        for retired, redirect in redirects.items():
            if self._open(settled.get(retired)) != redirect:
                self.follow(self._adopt(redirect))

    def _adopt(self, redirect: KeyRedirect) -> str:
        """Store a redirect that a browser has brought, and return the key whose history must move.

        Since the server was wiped, its key may have been joined to another: that one is retired.
        """
        with self.database.exclusive() as connection:
            last = self._key_in_use(connection, redirect.key)
            already_one = last == self._key_in_use(connection, redirect.new_key)
            # A deletion must not reach a history that its key was joined to after the wipe.
            deleted_but_moved_on = redirect.deleted_at and last != redirect.key
            if already_one or deleted_but_moved_on:
                return redirect.key
            self._store(connection, redirect._replace(key=last))
            return last

    def _store(self, connection: sa.Connection, redirect: KeyRedirect) -> None:
        retired_keys.add(connection, player_id(redirect.key), self._seal(redirect))

    def _chain(self, connection: sa.Connection, key: str) -> list[KeyRedirect]:
        """Return the redirects from this key to the one in use. A key in use has none."""
        chain = []
        while redirect := self._open(retired_keys.redirect(connection, player_id(key))):
            chain.append(redirect)
            key = redirect.new_key
        return chain

    def _key_in_use(self, connection: sa.Connection, key: str) -> str:
        """Return the key in use that this one leads to, which may be itself."""
        chain = self._chain(connection, key)
        return chain[-1].new_key if chain else key

    def _seal(self, redirect: KeyRedirect) -> str:
        return seal(self.secret, _PURPOSE, json.dumps(redirect).encode())

    def _open(self, sealed: object) -> KeyRedirect | None:
        if not isinstance(sealed, str):
            return None
        try:
            return KeyRedirect(*json.loads(unseal(self.secret, _PURPOSE, sealed)))
        except SealError:
            return None


def _join_profiles(connection: sa.Connection, joiner: str, joined: str) -> None:
    """Store the profile that the two will share. It is dated now, so it outranks both."""
    target = locked_history(connection, joined)
    mine = _chosen_profile(History(connection, joiner))
    theirs = _chosen_profile(target)
    # An opt-in alone is not dated anew: a wiped server may have yet to hear of an opt-out.
    if theirs or (mine and not mine.on_leaderboard):
        both = [profile for profile in (theirs, mine) if profile]
        name = next((profile.name for profile in both if profile.name), "")
        listed = all(profile.on_leaderboard for profile in both)
        target.items.put(Kind.PROFILE, {"": [name, listed]})


def _chosen_profile(history: History) -> Profile | None:
    """Return the player's profile, or None if they have never saved one."""
    return history.profile() if history.items.read(Kind.PROFILE) else None
