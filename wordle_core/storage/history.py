"""All SQL about players and their games."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

import sqlalchemy as sa

from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import ListFinder, Mode, Record, list_or_stand_in
from wordle_core.rules.words import WordList
from wordle_core.storage.database import Database
from wordle_core.storage.items import Kind, now
from wordle_core.storage.lists import HAS_A_MOVE, delete_unkept_lists, find_list, save_list
from wordle_core.storage.player_items import PlayerItems
from wordle_core.storage.profile import Profile
from wordle_core.storage.schema import (
    games,
    items,
    league_holders,
    players,
    room_games,
    room_seats,
    upsert,
)
from wordle_core.storage.table_files import erase_player_tables

RECORD_COLUMNS = [column for column in games.c if column.name != "player_id"]
# What every guess runs is built once: building a statement takes longer than running it.
_MINE = sa.select(*RECORD_COLUMNS).where(games.c.player_id == sa.bindparam("player"))
_BY_ID = _MINE.where(games.c.id == sa.bindparam("game"))
MOVING = ("mode", "difficulty", "answer", "guesses", "gave_up")  # what a move may change
_ADVANCE = games.update().where(
    games.c.player_id == sa.bindparam("player"),
    games.c.id == sa.bindparam("game"),
    *(games.c[name] == sa.bindparam(f"was_{name}") for name in MOVING),
)
# A player with any of these may undo them on one device, so their devices are counted.
KINDS_THAT_AWAIT_DEVICES = (Kind.PROFILE, Kind.LEAGUE, Kind.SEAT, Kind.GONE, Kind.CODE_SHOWN)
_SAVED_AT_ONCE = 2000  # on its way to the database, a game takes twice its own memory
_RESULT_KINDS = [kind.value for kind in (Kind.CLAIM, Kind.ELSEWHERE, Kind.TOTALS)]
_IS_A_RESULT = items.c.kind.in_(_RESULT_KINDS) & items.c.value.is_not(None)


class History(PlayerItems):
    """One player's rows, inside one transaction."""

    def __init__(self, connection: sa.Connection, player_id: str, *, hold: bool = False) -> None:
        """Lock each game that is read if `hold` is true, so that a guess waits for us."""
        super().__init__(connection, player_id)
        self._hold = hold

    def profile(self) -> Profile | None:
        query = sa.select(players.c.name, players.c.on_leaderboard)
        row = self._connection.execute(query.where(players.c.id == self._player_id)).first()
        return Profile(*row) if row else None

    def set_profile(self, profile: Profile) -> None:
        self.items.put(Kind.PROFILE, {"": [profile.name, profile.on_leaderboard]})
        self.items.put(Kind.DEVICE, dict.fromkeys(self._silent_devices()))
        self._show(profile)

    def edit_profile(self, shown: Profile, edited: Profile) -> Profile:
        """Save a form that was filled with `shown`. A box left ticked never undoes an opt-out."""
        if shown.on_leaderboard and not (self.profile() or Profile()).on_leaderboard:
            edited = Profile(edited.name, on_leaderboard=False)
        self.set_profile(edited)
        return edited

    def settle_profile(self) -> bool:
        """Apply the newest profile. Returns whether its place on the leaderboard has to wait.

        After a wipe it waits for every joined device, since any of them may hold an opt-out.
        """
        stored = self.items.read(Kind.PROFILE)
        if not stored:
            return False
        (item,) = stored
        name, listed = item.value or ("", False)
        from_before_wipe = item.version < self._row_made_at()
        waits = bool(listed and from_before_wipe and self._silent_devices())
        self._show(Profile(name, on_leaderboard=listed and not waits))
        return waits

    def check_in(self, device: str) -> None:
        """Note that this device's copy has reached the server."""
        seen = self.items.values(Kind.DEVICE).keys() - self._silent_devices()
        if device not in seen and self.items.read(*KINDS_THAT_AWAIT_DEVICES):
            self.items.put(Kind.DEVICE, {device: True})

    def expect_a_device(self) -> None:
        """Note that the private code was shown, so another device may join unknown to this one."""
        self.items.put(Kind.CODE_SHOWN, {"": True})

    def awaits_a_device(self) -> bool:
        """Say whether some device may hold a later choice than those that this database has."""
        # The leaderboard stops waiting for a device once the player opts in anew. Leagues do not.
        given_up_on = any(device.value is None for device in self.items.read(Kind.DEVICE))
        return bool(given_up_on or self._silent_devices() or self.items.values(Kind.CODE_SHOWN))

    def _row_made_at(self) -> int:
        """Return when this database first met the player. An older item has come through a wipe."""
        query = sa.select(players.c.since).where(players.c.id == self._player_id)
        return self._connection.scalar(query) or 0

    def _silent_devices(self) -> list[str]:
        """Return the player's devices that have not visited since the last wipe."""
        made_at = self._row_made_at()
        devices = self.items.read(Kind.DEVICE)
        return [device.key for device in devices if device.value and device.version < made_at]

    def _show(self, profile: Profile) -> None:
        """Copy a profile to the player's row, which is what the leaderboard reads."""
        mine = players.update().where(players.c.id == self._player_id)
        self._connection.execute(mine.values(**vars(profile)))

    def records(self) -> list[Record]:
        """Return the games played here, oldest first."""
        return self._all(_MINE.order_by(games.c.day, games.c.id))

    def all_records(self) -> list[Record]:
        """Return the games played here and elsewhere, oldest first."""
        return sorted(self.records() + self.elsewhere(), key=lambda record: (record.day, record.id))

    def games_played(self) -> int:
        """Count the games played here or elsewhere, without reading them."""
        here = (games.c.player_id == self._player_id) & (games.c.guesses != "")
        elsewhere = (items.c.player_id == self._player_id) & _IS_A_RESULT
        counts = [sa.select(sa.func.count()).where(mine) for mine in (here, elsewhere)]
        return sum(self._connection.scalars(sa.union_all(*counts)))

    def has_played(self) -> bool:
        """Say whether they have made a move or brought a result."""
        gave_up = sa.exists().where(games.c.player_id == self._player_id, games.c.gave_up)
        return bool(self.games_played() or self._connection.scalar(sa.select(gave_up)))

    def record(self, game_id: str) -> Record | None:
        return next(iter(self._all(_BY_ID, game=game_id)), None)

    def latest(
        self, rules: Rules, mode: Mode, puzzle: int | None = None, answers: Sequence[str] = ()
    ) -> Record | None:
        """Return the newest game of this list, variant, mode and puzzle, and of any `answers`."""
        query = _MINE.where(*of_series(rules, mode), games.c.puzzle == puzzle)
        if answers:
            query = query.where(games.c.answer == " ".join(answers))
        return next(iter(self._all(query.order_by(games.c.id.desc()).limit(1))), None)

    def find_list(self, name: str) -> WordList:
        return find_list(self._connection, name)

    def save_list(self, words: WordList) -> None:
        save_list(self._connection, words)

    def add(self, record: Record) -> Record:
        self.save([record])
        return record

    def save(self, records: Iterable[Record]) -> None:
        """Insert or replace, in order."""
        rows = ({**r.fields(), "day": r.day, "player_id": self._player_id} for r in records)
        while batch := list(islice(rows, _SAVED_AT_ONCE)):
            replaced = (column.name for column in RECORD_COLUMNS)
            self._connection.execute(upsert(self._connection.dialect, games, *replaced), batch)

    def advance(self, old: Record, new: Record) -> bool:
        """Save a move in one statement, unless the game has changed since it was read."""
        was = old.fields()
        changes = new.fields()
        values = {f"was_{name}": was[name] for name in MOVING}
        values |= {name: changes[name] for name in MOVING}
        asked = {"player": self._player_id, "game": old.id, **values}
        return self._connection.execute(_ADVANCE, asked).rowcount == 1

    def erase(self) -> None:
        """Remove the player's rows. What they uploaded stays, as a join needs it to."""
        for table in (room_seats, room_games, league_holders, items, games):
            self._connection.execute(table.delete().where(table.c.player_id == self._player_id))
        self.drop_if_empty()

    def erase_with_uploads(self) -> None:
        """Remove the player's rows, their loaded solvers, and the lists that only they kept."""
        saved = {item.key for item in self.items.read(Kind.LIST)}  # those since removed, too
        my_games = games.c.player_id == self._player_id
        played = self._connection.scalars(sa.select(games.c.list).where(my_games, HAS_A_MOVE))
        list_names = saved.union(played)
        self.erase()
        delete_unkept_lists(self._connection, list_names)
        erase_player_tables(self._player_id)

    def drop_if_empty(self) -> None:
        """Remove the row that locking made, if nothing is kept under it."""
        kept = [~sa.exists().where(table.c.player_id == players.c.id) for table in (items, games)]
        self._connection.execute(players.delete().where(players.c.id == self._player_id, *kept))

    def _all(self, query: sa.Select[Any], **values: str) -> list[Record]:
        query = query.with_for_update() if self._hold else query
        rows = self._connection.execute(query, {"player": self._player_id, **values}).all()
        return [record_from(self.find_list, *row) for row in rows]


@contextmanager
def reading(database: Database, player_id: str) -> Iterator[History]:
    with database.transaction() as connection:
        yield History(connection, player_id)


@contextmanager
def writing(database: Database, player_id: str, *, lock: bool = True) -> Iterator[History]:
    """Open the history for writing. With `lock`, the player's other writers wait until it closes.

    `History.advance` is one statement, so it can do without the lock and its round trips.
    """
    with database.transaction(write=True, atomic=lock) as connection:
        if lock:
            yield locked_history(connection, player_id)
        else:
            yield History(connection, player_id)


def locked_history(connection: sa.Connection, player_id: str) -> History:
    """Create the player if need be, and hold their row: their other writers now wait for us."""
    row = {"id": player_id, "since": now(), **vars(Profile())}
    connection.execute(upsert(connection.dialect, players), row)
    return History(connection, player_id, hold=True)


def active_players(database: Database, most: int) -> list[str]:
    """Return some players who have made a guess or brought a result."""
    guessers = sa.select(games.c.player_id).where(games.c.guesses != "")
    query = guessers.union(sa.select(items.c.player_id).where(_IS_A_RESULT)).limit(most)
    with database.transaction() as connection:
        return list(connection.scalars(query))


def of_series(rules: Rules, mode: Mode) -> list[sa.ColumnElement[bool]]:
    """Return the conditions that pick the games of one mode, list and variant."""
    # The mode as a literal, or the planner cannot tell that the partial index applies.
    same_mode = games.c.mode == sa.literal_column(f"'{mode.value}'")
    return [same_mode, games.c.list == rules.words.name, games.c.variant == rules.variant.value]


def record_from(lists: ListFinder, *row: Any) -> Record:
    """Make a record from the values of `RECORD_COLUMNS`, in their order."""
    game_id, name, variant, mode, puzzle, day, difficulty, answers, guesses, gave_up, verified = row
    words = list_or_stand_in(name, f"{answers} {guesses}", lists)
    rules = Rules(words, Difficulty(difficulty), Variant(variant))
    game = Game(rules, tuple(answers.split()), tuple(guesses.split()), gave_up)
    return Record(game_id, Mode(mode), puzzle, day, game, verified)
