"""All SQL about players and their games."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from wordle_core.difficulty import Difficulty
from wordle_core.game import Game, Rules
from wordle_core.identity import Profile
from wordle_core.records import Mode, Record
from wordle_core.storage.database import Database
from wordle_core.storage.schema import games, players
from wordle_core.words import load_list

_RECORD_COLUMNS = [column for column in games.c if column.name != "player_id"]
# A literal, or the planner cannot tell that the partial index applies.
_IS_DAILY = games.c.mode == sa.literal_column("'daily'")


class History:
    """One player's rows, inside one transaction."""

    def __init__(self, connection: sa.Connection, player_id: str) -> None:
        self._connection, self._player_id = connection, player_id
        self._mine = sa.select(*_RECORD_COLUMNS).where(games.c.player_id == player_id)

    def profile(self) -> Profile | None:
        query = sa.select(players.c.name, players.c.on_leaderboard)
        row = self._connection.execute(query.where(players.c.id == self._player_id)).first()
        return Profile(*row) if row else None

    def set_profile(self, profile: Profile) -> None:
        mine = players.update().where(players.c.id == self._player_id)
        self._connection.execute(mine.values(**vars(profile)))

    def records(self) -> list[Record]:
        """Oldest first."""
        return self._all(self._mine.order_by(games.c.day, games.c.id))

    def record(self, game_id: str) -> Record | None:
        return self._one(self._mine.where(games.c.id == game_id))

    def daily(self, list_name: str, puzzle: int) -> Record | None:
        query = self._mine.where(_IS_DAILY, games.c.list == list_name, games.c.puzzle == puzzle)
        return self._one(query)

    def latest(self, list_name: str, mode: Mode, puzzle: int | None = None) -> Record | None:
        query = self._mine.where(
            games.c.list == list_name, games.c.mode == mode.value, games.c.puzzle == puzzle
        )
        return self._one(query.order_by(games.c.id.desc()))

    def save(self, records: Iterable[Record]) -> None:
        """Insert or replace, in order."""
        rows = [{**r.fields(), "day": r.day, "player_id": self._player_id} for r in records]
        if rows:
            insert = _insert(self._connection, games)
            changes = {column.name: insert.excluded[column.name] for column in _RECORD_COLUMNS}
            upsert = insert.on_conflict_do_update(index_elements=["player_id", "id"], set_=changes)
            self._connection.execute(upsert, rows)

    def erase(self) -> None:
        self._connection.execute(games.delete().where(games.c.player_id == self._player_id))
        self._connection.execute(players.delete().where(players.c.id == self._player_id))

    def _all(self, query: sa.Select[Any]) -> list[Record]:
        return [_record(*row) for row in self._connection.execute(query)]

    def _one(self, query: sa.Select[Any]) -> Record | None:
        return next(iter(self._all(query.limit(1))), None)


@contextmanager
def reading(database: Database, player_id: str) -> Iterator[History]:
    with database.transaction() as connection:
        yield History(connection, player_id)


@contextmanager
def writing(database: Database, player_id: str) -> Iterator[History]:
    with database.transaction(write=True) as connection:
        yield locked_history(connection, player_id)


def locked_history(connection: sa.Connection, player_id: str) -> History:
    """Create the player if need be, and hold their row: their other writers now wait for us."""
    insert = _insert(connection, players).values(id=player_id, **vars(Profile()))
    connection.execute(
        insert.on_conflict_do_update(index_elements=["id"], set_={"name": players.c.name})
    )
    return History(connection, player_id)


def daily_entries(
    database: Database, list_name: str, puzzle: int
) -> list[tuple[str, Profile, Record]]:
    """Everyone's verified game of one daily puzzle, with the player's id and profile."""
    query = (
        sa.select(players.c.id, players.c.name, players.c.on_leaderboard, *_RECORD_COLUMNS)
        .join_from(games, players)
        .where(_IS_DAILY, games.c.list == list_name, games.c.puzzle == puzzle, games.c.verified)
    )
    with database.transaction() as connection:
        return [
            (row[0], Profile(*row[1:3]), _record(*row[3:])) for row in connection.execute(query)
        ]


def active_players(database: Database, most: int) -> list[str]:
    """Some players who have made a guess."""
    query = sa.select(games.c.player_id).where(games.c.guesses != "").distinct().limit(most)
    with database.transaction() as connection:
        return list(connection.scalars(query))


def _insert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _record(*row: Any) -> Record:
    game_id, list_name, mode, puzzle, day, difficulty, answer, guesses, gave_up, verified = row
    rules = Rules(load_list(list_name), Difficulty(difficulty))
    game = Game(rules, answer, tuple(guesses.split()), gave_up)
    return Record(game_id, Mode(mode), puzzle, day, game, verified)
