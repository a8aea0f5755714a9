"""The server's secret: the key to the daily order, challenge links and browsers' sealed games.

It is `WORDLE_SECRET` if the host has set that. Otherwise it is generated once, and kept where the
games are: in the database that `WORDLE_DATABASE_URL` names, or else in the data folder.
"""

import secrets
from typing import NamedTuple
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from wordle_core import settings
from wordle_core.storage.database import Database
from wordle_core.storage.schema import generated_secret, upsert


class _Remembered(NamedTuple):
    secret: bytes
    generation: int  # of the database that it was read from


_remembered = WeakKeyDictionary[Database, _Remembered]()


def server_secret(database: Database) -> bytes:
    """Return the secret. The database is asked once, and again only after it has been wiped."""
    if chosen := settings.chosen_secret():
        return chosen
    if not settings.database_url():
        return settings.secret_in_folder()
    known = _remembered.get(database)
    if known and known.generation == database.last_generation:
        return known.secret
    secret = _stored_secret(database, earlier=known.secret if known else None)
    _remembered[database] = _Remembered(secret, database.last_generation)
    return secret


def _stored_secret(database: Database, earlier: bytes | None) -> bytes:
    """Read the database's secret. If it has none, store the one in use so far, or a new one."""
    query = sa.select(generated_secret.c.secret)
    with database.transaction(write=True) as connection:
        if stored := connection.scalar(query):
            return bytes(stored)
        if earlier is None and settings.has_secret_in_folder():
            # The file stays: the SQLite database beside it may be used again.
            earlier = settings.secret_in_folder()
        row = {"id": 1, "secret": earlier or secrets.token_hex(settings.SECRET_BYTES).encode()}
        # This replaces nothing, so of processes that start together, all take the first one's.
        connection.execute(upsert(connection.dialect, generated_secret), row)
        return bytes(connection.execute(query).scalar_one())
