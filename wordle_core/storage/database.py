"""Connections and transactions, on SQLite or PostgreSQL. The first use applies migrations."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.i18n import _
from wordle_core.storage.upgrading import bring_up_to_date

_WAIT_SECONDS = 5
_IDLE_SECONDS = 5  # after which a connection is tested before use
_EXCLUSIVE_LOCK = 0x776F72646C65  # any number that other users of the database will not pick

_log = logging.getLogger(__name__)
_migrating = threading.Semaphore()  # Alembic keeps its context in a global


class Database:
    """One database. It connects on first use, and again after a failure or a wipe."""

    def __init__(self, url: str) -> None:
        self.engine = _create_engine(url)
        self.last_generation = 0  # what `generation` last found, for those who must not connect
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self._file = Path(self.engine.url.database or "")
        self._ready = False
        self._inode = 0
        # SQLite has one writer and makes the others poll. A queue in the process is far quicker.
        self._writers = threading.Semaphore(1 if self.is_sqlite else 1000)
        self._this_thread = threading.local()  # see `one_commit`

    @contextmanager
    def transaction(self, *, write: bool = False, atomic: bool = True) -> Iterator[sa.Connection]:
        """Open a transaction that commits on leaving. Any failure of it is a StorageError.

        On PostgreSQL, each statement of a read, or of a write that is not `atomic`, stands alone.
        That spares the round trips of BEGIN and COMMIT.
        """
        if shared := getattr(self._this_thread, "connection", None):
            yield shared
            return
        with self._failing_plainly():
            self._prepare()
            with self._begin(write=write, atomic=atomic) as connection:
                yield connection

    @contextmanager
    def one_commit(self) -> Iterator[None]:
        """Make this thread's transactions inside the block into one, which commits on leaving."""
        with self.transaction(write=True) as connection:
            self._this_thread.connection = connection
            try:
                yield
            finally:
                self._this_thread.connection = None

    @contextmanager
    def exclusive(self) -> Iterator[sa.Connection]:
        """Open a write that waits for any other exclusive one, in any process."""
        with self.transaction(write=True) as connection:
            self._exclude_others(connection)
            yield connection

    def generation(self) -> int:
        """Return a number that goes up whenever this process finds the database wiped."""
        with self._failing_plainly():
            self._prepare()
        return self.last_generation

    @contextmanager
    def _failing_plainly(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            _log.warning("The database failed: %s", getattr(error, "orig", error))
            if not isinstance(error, sa.exc.TimeoutError | TimeoutError):
                # A connection made in bad times can stay bad, and the tables may be gone.
                self._ready = False
            raise StorageError(_("The game database cannot be reached just now.")) from error

    @contextmanager
    def _begin(self, *, write: bool, atomic: bool = True) -> Iterator[sa.Connection]:
        turn = _in_turn(self._writers) if write else nullcontext()
        with turn, self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            elif not (write and atomic):
                connection.execution_options(isolation_level="AUTOCOMMIT")
            yield connection
            connection.commit()

    def _prepare(self) -> None:
        """Create or upgrade the tables: at first, after a failure, and if the file is new."""
        if self._is_ready():
            return
        with _in_turn(_migrating, seconds=4 * _WAIT_SECONDS):
            if self._is_ready():
                return
            self.engine.dispose()
            if self.is_sqlite:
                self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._begin(write=True) as connection:
                self._exclude_others(connection)
                created = bring_up_to_date(connection)
            if created or self._inode != self._inode_now():
                self.last_generation += 1
            self._inode = self._inode_now()
            self._ready = True

    def _is_ready(self) -> bool:
        return self._ready and self._inode == self._inode_now()

    def _inode_now(self) -> int:
        """Return the file's identity: SQLite would go on writing to one that has been deleted."""
        with suppress(FileNotFoundError):
            return self._file.stat().st_ino if self.is_sqlite else 0
        return -1

    def _exclude_others(self, connection: sa.Connection) -> None:
        if not self.is_sqlite:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_EXCLUSIVE_LOCK)))


@contextmanager
def _in_turn(queue: threading.Semaphore, seconds: float = _WAIT_SECONDS) -> Iterator[None]:
    if not queue.acquire(timeout=seconds):
        raise TimeoutError("too many are waiting")
    try:
        yield
    finally:
        queue.release()


_database_at = cache(Database)


def open_database() -> Database:
    """Open the database that the settings name."""
    url = settings.database_url() or sqlite_url(settings.home() / "wordle.sqlite")
    return _database_at(url)


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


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
    # A host's session pooler may allow only 15 connections.
    options |= {"pool_size": 10, "max_overflow": 0, "pool_use_lifo": True}
    try:
        url = url.set(drivername="postgresql+psycopg")
        engine = sa.create_engine(url, connect_args=waits | unprepared, **options)
    except ImportError as error:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]".') from error
    _ping_idle_connections(engine)
    return engine


def _ping_idle_connections(engine: sa.Engine) -> None:
    """Test a connection that has been idle. A ping before every use would cost a round trip."""

    @sa.event.listens_for(engine, "checkin")
    def note_time(_connection: object, record: Any) -> None:
        record.info["used_at"] = time.monotonic()

    @sa.event.listens_for(engine, "checkout")
    def ping(connection: Any, record: Any, _proxy: object) -> None:
        now = time.monotonic()
        if now - record.info.pop("used_at", now) > _IDLE_SECONDS:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise sa.exc.DisconnectionError from error


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves
    connection.execute("PRAGMA foreign_keys = ON")
    # A commit is on the disk before anyone is told of it. macOS needs the second to mean it.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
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
