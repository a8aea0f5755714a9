"""All SQL about games that belong to nobody. No statistic or leaderboard reads their table."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

import sqlalchemy as sa

from wordle_core.rules.game import Rules
from wordle_core.rules.records import Mode, Record
from wordle_core.rules.words import WordList, load_list
from wordle_core.storage.history import MOVING, record_from
from wordle_core.storage.schema import guest_games

DAYS_KEPT = 7
MOST_KEPT = 500_000
GAMES_BETWEEN_SWEEPS = 100
_GUEST_ID = re.compile(r"[0-9a-f]{32}")

# Built once: making a statement costs more than running it.
_COLUMNS = [column for column in guest_games.c if column.name != "serial"]
_IS_WANTED = guest_games.c.id == sa.bindparam("wanted")
_IS_RECENT = guest_games.c.day >= sa.bindparam("oldest")
_READ = sa.select(*_COLUMNS, sa.false().label("verified")).where(_IS_WANTED, _IS_RECENT)
_READ_AND_LOCK = _READ.with_for_update()
_INSERT = guest_games.insert()
_UPDATE = guest_games.update().where(_IS_WANTED)


class GuestGames:
    """Inside one transaction. A writer holds each game that it reads, so others wait their turn."""

    def __init__(self, connection: sa.Connection, today: date, *, write: bool) -> None:
        self._connection = connection
        self._oldest = today - timedelta(days=DAYS_KEPT)
        self._read = _READ_AND_LOCK if write else _READ

    def record(self, game_id: str) -> Record | None:
        if not _GUEST_ID.fullmatch(game_id):  # a driver would choke on a NUL
            return None
        asked = {"wanted": game_id, "oldest": self._oldest}
        row = self._connection.execute(self._read, asked).first()
        return record_from(load_list, *row) if row else None

    def latest(
        self, rules: Rules, mode: Mode, puzzle: int | None = None, answers: Sequence[str] = ()
    ) -> Record | None:
        """Find nothing, since a guest has no past to resume."""
        return None

    def find_list(self, name: str) -> WordList:
        return load_list(name)

    def add(self, record: Record) -> Record:
        """Store a new game under an id of 128 random bits, which is all that guards it."""
        record = replace(record, id=secrets.token_hex(16), verified=False)
        fields = {**record.fields(), "day": record.day}
        row = {column.name: fields[column.name] for column in _COLUMNS}
        inserted = self._connection.execute(_INSERT, row).inserted_primary_key
        if inserted and inserted.serial % GAMES_BETWEEN_SWEEPS == 0:
            surplus = guest_games.c.serial <= inserted.serial - MOST_KEPT
            expired = guest_games.c.day < self._oldest
            self._connection.execute(guest_games.delete().where(surplus | expired))
        return record

    def advance(self, old: Record, new: Record) -> bool:
        changes = {name: value for name, value in new.fields().items() if name in MOVING}
        self._connection.execute(_UPDATE, {"wanted": old.id, **changes})
        return True
