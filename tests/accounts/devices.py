"""Browsers without a browser: what their sync scripts do, against the real handshake."""

import json
import secrets
from contextlib import contextmanager

import sqlalchemy as sa

from tests.making import SECRET, play_as
from wordle_core.accounts.browser_copy import Backup, item_entries
from wordle_core.accounts.handshake import Handshake
from wordle_core.accounts.identity import player_id
from wordle_core.accounts.retiring import Keys
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.history import reading, writing
from wordle_core.storage.schema import metadata


def scratch_database(folder):
    """For tests that write thousands of times: it does not wait for the disk."""
    database = Database(sqlite_url(folder / "games.sqlite"))
    relax = "PRAGMA synchronous = OFF"
    sa.event.listen(database.engine, "connect", lambda opened, _: opened.execute(relax))
    return database


def wipe(database):
    with database.transaction(write=True) as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())


def everything_in(database):
    with database.transaction() as connection:
        return {t.name: connection.execute(sa.select(t)).all() for t in metadata.sorted_tables}


class Device:
    def __init__(self, database, secret=SECRET):
        self.database, self.secret = database, secret
        self.key, self.id = secrets.token_hex(16), secrets.token_hex(16)
        self.entries, self.notes, self.first_format = {}, [], {}

    @property
    def player(self):
        return player_id(self.key)

    def visit(self):
        stamps = {name: entry.get("aside", entry["stamp"]) for name, entry in self.entries.items()}
        hello = {"key": self.key, "device": self.id, "stamps": stamps, "notes": self.notes}
        handshake = Handshake(self.database, self.secret, hello | self.first_format)
        result = handshake.finish({name: self.entries[name] for name in handshake.wanted})
        self._store(result.entries)
        return self._switch_key(result.switch) if result.switch else result

    def reading(self):
        return reading(self.database, self.player)

    @contextmanager
    def changing(self):
        with writing(self.database, self.player) as history:
            yield history
            history.check_in(self.id)
        self._store(item_entries(history.items.written))

    def guess(self, game_id, word):
        view = play_as(self.database, self.player).submit(game_id, word)
        self._store(Backup(self.database, self.secret, self.player).entries(game_id))
        return view

    def join(self, other):
        self._switch_key(Keys(self.database, self.secret).join(self.key, other.key))

    def delete(self):
        self._switch_key(Keys(self.database, self.secret).delete(self.key))

    def _switch_key(self, switch):
        if switch:
            self.key, self.notes = switch.new_key, [*self.notes, *switch.redirects]
            if switch.erase:
                self.entries, self.first_format = {}, {}
        return self.visit()

    def _store(self, entries):
        merged = self.entries | json.loads(json.dumps(entries))
        self.entries = {name: entry for name, entry in merged.items() if entry}
