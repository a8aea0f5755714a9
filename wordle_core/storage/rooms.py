"""All SQL about rooms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Record
from wordle_core.storage.history import RECORD_COLUMNS, record_from
from wordle_core.storage.lists import find_list
from wordle_core.storage.schema import games, room_games, room_seats, rooms, wrong_codes


@dataclass(frozen=True)
class Terms:
    rules: Rules
    rounds: int
    seconds: int | None  # for each round


@dataclass(frozen=True)
class Seat:
    player_id: str
    name: str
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


@dataclass(frozen=True)
class Room:
    terms: Terms
    seats: list[Seat]  # in the order of arrival
    runs: list[Run]  # of the current match


class RoomRows:
    """One room's rows, inside one transaction."""

    def __init__(self, connection: sa.Connection, code: str) -> None:
        self.connection, self._code = connection, code

    def create(self, terms: Terms, now: float) -> None:
        rules = {"list": terms.rules.words.name, "difficulty": terms.rules.difficulty.value}
        row = {"code": self._code, "rounds": terms.rounds, "seconds": terms.seconds, **rules}
        self.connection.execute(rooms.insert().values(**row, touched_at=now))

    def lock(self, now: float) -> None:
        """The room's other writers now wait for us."""
        self.connection.execute(
            rooms.update().where(rooms.c.code == self._code).values(touched_at=now)
        )

    def load(self, touched_since: float = 0) -> Room | None:
        alive = sa.select(rooms).where(
            rooms.c.code == self._code, rooms.c.touched_at >= touched_since
        )
        if (row := self.connection.execute(alive).first()) is None:
            return None
        rules = Rules(find_list(self.connection, row.list), Difficulty(row.difficulty))
        seats = sa.select(*room_seats.c["player_id", "name", "seen_at"]).where(self._in(room_seats))
        run_columns = room_games.c["round", "player_id", "name", "started_at", "finished_at"]
        same_game = (games.c.player_id == room_games.c.player_id) & (
            games.c.id == room_games.c.game_id
        )
        runs = sa.select(*run_columns, *RECORD_COLUMNS).join_from(room_games, games, same_game)
        return Room(
            Terms(rules, row.rounds, row.seconds),
            [
                Seat(*seat)
                for seat in self.connection.execute(seats.order_by(room_seats.c.joined_at))
            ],
            [
                Run(
                    run[0],
                    run[1],
                    run[2],
                    run[3],
                    run[4],
                    record_from(lambda _: rules.words, *run[5:]),
                )
                for run in self.connection.execute(
                    runs.where(self._in(room_games)).order_by("round")
                )
            ],
        )

    def seat(self, player_id: str, name: str, now: float) -> None:
        row = {"code": self._code, "player_id": player_id, "name": name}
        self.connection.execute(room_seats.insert().values(**row, joined_at=now, seen_at=now))

    def unseat(self, player_id: str) -> None:
        self.connection.execute(room_seats.delete().where(self._in(room_seats, [player_id])))

    def mark_seen(self, players: Sequence[str], now: float) -> None:
        self.connection.execute(
            room_seats.update().where(self._in(room_seats, players)).values(seen_at=now)
        )

    def add_run(self, number: int, seat: Seat, game_id: str, now: float) -> None:
        row = {"code": self._code, "round": number, "player_id": seat.player_id, "name": seat.name}
        self.connection.execute(room_games.insert().values(**row, game_id=game_id, started_at=now))

    def mark_finished(self, players: Sequence[str], now: float) -> None:
        running = self._in(room_games, players) & room_games.c.finished_at.is_(None)
        self.connection.execute(room_games.update().where(running).values(finished_at=now))

    def clear_runs(self) -> None:
        self.connection.execute(room_games.delete().where(self._in(room_games)))

    def _in(self, table: sa.Table, players: Sequence[str] | None = None) -> sa.ColumnElement[bool]:
        here = table.c.code == self._code
        return here if players is None else here & table.c.player_id.in_(players)


def expire_rooms(connection: sa.Connection, touched_before: float) -> None:
    connection.execute(rooms.delete().where(rooms.c.touched_at < touched_before))


def wrong_code_counts(
    connection: sa.Connection, who: Iterable[str], since: float
) -> dict[str, int]:
    recent = wrong_codes.c.who.in_(list(who)) & (wrong_codes.c.tried_at >= since)
    query = sa.select(wrong_codes.c.who, sa.func.count()).where(recent).group_by(wrong_codes.c.who)
    return {row[0]: row[1] for row in connection.execute(query)}


def count_wrong_code(
    connection: sa.Connection, who: Iterable[str], now: float, since: float
) -> None:
    connection.execute(wrong_codes.delete().where(wrong_codes.c.tried_at < since))
    connection.execute(wrong_codes.insert(), [{"who": one, "tried_at": now} for one in who])
