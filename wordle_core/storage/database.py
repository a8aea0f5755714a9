"""Connections and transactions, on SQLite or PostgreSQL. The first use applies migrations."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.i18n import _
from wordle_core.storage.upgrading import bring_up_to_date

_WAIT_SECONDS = 5
_MIGRATION_LOCK = 0x776F72646C65  # any number that other users of the database will not pick

_log = logging.getLogger(__name__)
_migrating = threading.Lock()  # Alembic keeps its context in a global


class Database:
    def __init__(self, url: str, *, flush_commits: bool = True) -> None:
        """Without `flush_commits`, a power cut may undo SQLite's last commits; a crash may not."""
        self.engine = _create_engine(url)
        self._sqlite = self.engine.dialect.name == "sqlite"
        if self._sqlite and not flush_commits:
            sa.event.listen(self.engine, "connect", _flush_at_checkpoints_only)
        self._migrated = False
        # SQLite has one writer and makes the others poll. A queue in the process is far quicker.
        self._writers = threading.Semaphore(1 if self._sqlite else 1000)

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sa.Connection]:
        """Commits on leaving. Any failure of the database is a StorageError."""
        try:
            self._migrate()
            with self._begin(write) as connection:
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            _log.warning("The database failed: %s", getattr(error, "orig", error))
            raise StorageError(_("The game database cannot be reached just now.")) from error

    @contextmanager
    def _begin(self, write: bool) -> Iterator[sa.Connection]:
        if write and not self._writers.acquire(timeout=_WAIT_SECONDS):
            raise TimeoutError("too many writers are waiting")
        try:
            with self.engine.begin() as connection:
                if self._sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                yield connection
        finally:
            if write:
                self._writers.release()

    def _migrate(self) -> None:
        if self._migrated:
            return
        if self._sqlite and self.engine.url.database:
            Path(self.engine.url.database).parent.mkdir(parents=True, exist_ok=True)
        with _migrating, self._begin(write=True) as connection:
            if not self._sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            bring_up_to_date(connection)
        self._migrated = True


def open_database(*, flush_commits: bool = True) -> Database:
    """The database that the settings name."""
    url = settings.database_url() or sqlite_url(settings.home() / "wordle.sqlite")
    return _database_at(url, flush_commits)


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


@cache
def _database_at(url: str, flush_commits: bool) -> Database:
    return Database(url, flush_commits=flush_commits)


def _create_engine(text: str) -> sa.Engine:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        # The cause is left out because it would repeat the password.
        raise StorageError("WORDLE_DATABASE_URL is not a database URL.") from None
    # Parameters are hidden so that no log ever holds an answer.
    options: dict[str, Any] = {"hide_parameters": True, "pool_timeout": _WAIT_SECONDS}
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        engine = sa.create_engine(url, connect_args={"timeout": _WAIT_SECONDS}, **options)
        sa.event.listen(engine, "connect", _prepare_sqlite)
        return engine
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise StorageError("WORDLE_DATABASE_URL must name a PostgreSQL database or an SQLite file.")
    waits = {"connect_timeout": _WAIT_SECONDS, "tcp_user_timeout": 2000 * _WAIT_SECONDS}
    unprepared = {"prepare_threshold": None}  # a pooler hands each transaction another connection
    try:
        url = url.set(drivername="postgresql+psycopg")
        return sa.create_engine(url, connect_args=waits | unprepared, pool_pre_ping=True, **options)
    except ImportError as error:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]".') from error


def _flush_at_checkpoints_only(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = NORMAL")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves
    connection.execute("PRAGMA foreign_keys = ON")
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            # This one statement ignores the busy timeout when two processes create the file.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
