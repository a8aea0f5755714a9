"""All SQL about rooms."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Record
from wordle_core.storage.history import RECORD_COLUMNS, record_from
from wordle_core.storage.lists import find_list
from wordle_core.storage.schema import games, room_games, room_seats, rooms, wrong_codes


@dataclass(frozen=True)
class Terms:
    """What the host chose for the match."""

    rules: Rules
    rounds: int
    seconds: int | None  # for each round


@dataclass(frozen=True)
class Seat:
    player_id: str
    name: str
    joined_at: float
    seen_at: float


@dataclass(frozen=True)
class Run:
    """One player's game in one round."""

    round: int
    player_id: str
    name: str
    started_at: float
    finished_at: float | None
    record: Record

    @property
    def over(self) -> bool:
        return self.record.game.over


@dataclass(frozen=True)
class Room:
    terms: Terms
    seats: list[Seat]  # in the order of arrival
    runs: list[Run]  # of the current match


class RoomRows:
    """One room's rows, inside one transaction."""

    def __init__(self, connection: sa.Connection, code: str) -> None:
        self.connection = connection
        self._code = code

    def create(self, terms: Terms, now: float) -> None:
        rules = {"list": terms.rules.words.name, "difficulty": terms.rules.difficulty.value}
        row = {"code": self._code, "rounds": terms.rounds, "seconds": terms.seconds, **rules}
        self.connection.execute(rooms.insert().values(**row, touched_at=now))

    def locked(self, touched_since: float) -> Room | None:
        """Load the room, and make its other writers wait for us."""
        self.touch(rooms.c.touched_at)  # an update that changes nothing still takes the lock
        return self.load(touched_since)

    def touch(self, now: float | sa.Column[float]) -> None:
        """Put off the room's expiry."""
        self.connection.execute(rooms.update().where(self._in(rooms)).values(touched_at=now))

    def load(self, touched_since: float = 0) -> Room | None:
        """Return the room, unless there is none or it was last touched before this time."""
        asked = {"code": self._code, "since": touched_since}
        rows: list[Any] = list(self.connection.execute(_whole_room(), asked))
        if not rows:
            return None
        list_name, difficulty, rounds, seconds = rows[0][:4]
        rules = Rules(find_list(self.connection, list_name), Difficulty(difficulty))
        room = Room(Terms(rules, rounds, seconds), seats=[], runs=[])
        for row in rows:
            number, player_id, name, began, latest, game_id, *game = row[4:]
            if number == 0:
                room.seats.append(Seat(player_id, name, joined_at=began, seen_at=latest))
            elif game_id:  # or its player has deleted their games
                record = record_from(lambda _: rules.words, game_id, *game)
                room.runs.append(Run(number, player_id, name, began, latest, record))
        return room

    def seat(self, player_id: str, name: str, now: float) -> None:
        row = {"code": self._code, "player_id": player_id, "name": name}
        self.connection.execute(room_seats.insert().values(**row, joined_at=now, seen_at=now))

    def unseat(self, player_id: str) -> None:
        self.connection.execute(room_seats.delete().where(self._in(room_seats, [player_id])))

    def mark_seen(self, players: Sequence[str], now: float) -> None:
        seats = room_seats.update().where(self._in(room_seats, players))
        self.connection.execute(seats.values(seen_at=now))

    def add_run(self, number: int, seat: Seat, game_id: str, now: float) -> None:
        row = {"code": self._code, "round": number, "player_id": seat.player_id, "name": seat.name}
        self.connection.execute(room_games.insert().values(**row, game_id=game_id, started_at=now))

    def mark_finished(self, players: Sequence[str], now: float) -> None:
        running = self._in(room_games, players) & room_games.c.finished_at.is_(None)
        self.connection.execute(room_games.update().where(running).values(finished_at=now))

    def clear_runs(self) -> None:
        self.connection.execute(room_games.delete().where(self._in(room_games)))

    def _in(self, table: sa.Table, players: Sequence[str] | None = None) -> sa.ColumnElement[bool]:
        """Pick this room's rows of a table, and if players are named, only theirs."""
        here = table.c.code == self._code
        return here if players is None else here & table.c.player_id.in_(players)


@cache
def _whole_room() -> sa.Select[Any]:
    """Select the room in one statement, since every player polls it. A seat is a row of round 0."""
    seats = sa.select(
        sa.literal_column("0", sa.Integer).label("round"),
        *room_seats.c["player_id", "name", "joined_at", "seen_at"],
        sa.null().label("game_id"),
    ).where(room_seats.c.code == sa.bindparam("code"))
    runs = sa.select(
        *room_games.c["round", "player_id", "name", "started_at", "finished_at", "game_id"]
    ).where(room_games.c.code == sa.bindparam("code"))
    parts = seats.union_all(runs).subquery()
    same_game = (games.c.player_id == parts.c.player_id) & (games.c.id == parts.c.game_id)
    return (
        sa.select(*rooms.c["list", "difficulty", "rounds", "seconds"])
        .add_columns(*parts.c["round", "player_id", "name", "joined_at", "seen_at"])
        .add_columns(*RECORD_COLUMNS)
        .select_from(rooms.outerjoin(parts, sa.true()).outerjoin(games, same_game))
        .where(rooms.c.code == sa.bindparam("code"), rooms.c.touched_at >= sa.bindparam("since"))
        .order_by(parts.c.round, parts.c.joined_at)
    )


def rooms_of(connection: sa.Connection, player_id: str, touched_since: float) -> list[str]:
    """Return the codes of the live rooms in which a player has a seat, the last joined first."""
    query = (
        sa.select(rooms.c.code)
        .join_from(room_seats, rooms)
        .where(room_seats.c.player_id == player_id, rooms.c.touched_at >= touched_since)
        .order_by(room_seats.c.joined_at.desc())
    )
    return list(connection.scalars(query))


def move_seats(connection: sa.Connection, from_player: str, into_player: str) -> None:
    """Pass on one player's seats and rounds, in every room where the other has neither."""
    tables = (room_seats, room_games)
    theirs = (sa.select(table.c.code).where(table.c.player_id == into_player) for table in tables)
    taken = connection.scalars(sa.union(*theirs)).all()
    for table in tables:
        moving = table.update().where(table.c.player_id == from_player, table.c.code.not_in(taken))
        connection.execute(moving.values(player_id=into_player))


def expire_rooms(connection: sa.Connection, touched_before: float) -> None:
    connection.execute(rooms.delete().where(rooms.c.touched_at < touched_before))


def wrong_codes_by(connection: sa.Connection, player_id: str, since: float) -> int:
    recent = (wrong_codes.c.who == player_id) & (wrong_codes.c.tried_at >= since)
    return connection.scalar(sa.select(sa.func.count()).where(recent)) or 0


def count_wrong_code(
    connection: sa.Connection, player_id: str, now: float, forget_before: float
) -> None:
    connection.execute(wrong_codes.delete().where(wrong_codes.c.tried_at < forget_before))
    connection.execute(wrong_codes.insert().values(who=player_id, tried_at=now))
