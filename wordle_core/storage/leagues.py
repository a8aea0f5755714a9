"""All SQL that looks across players: for a league's items, and for its members' own results."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode
from wordle_core.storage.history import of_series
from wordle_core.storage.items import Item, Kind
from wordle_core.storage.league_items import LEAGUE_KINDS, Entry
from wordle_core.storage.schema import games, items, league_holders, players, upsert

Results = dict[str, dict[int, Entry]]  # by player, and then by puzzle

_KEPT = items.c.value.is_not(None)


class Holding(NamedTuple):
    """One of a league's items, and who keeps it."""

    player: str
    confirmed: bool  # that none of the player's devices can know of a later change
    item: Item


def holdings(connection: sa.Connection, league: str) -> list[Holding]:
    """Return every player's items of this league, oldest first, deleted ones included."""
    query = (
        sa.select(items.c.player_id, league_holders.c.confirmed, *items.c[Item._fields])
        .join_from(league_holders, items, items.c.player_id == league_holders.c.player_id)
        .where(league_holders.c.league == league, items.c.key.startswith(league))
        .where(items.c.kind.in_([kind.value for kind in LEAGUE_KINDS]))
        .order_by(items.c.version, items.c.key, items.c.player_id)
    )
    return [
        Holding(player, confirmed, Item(Kind(kind), key, version, value and json.loads(value)))
        for player, confirmed, kind, key, version, value in connection.execute(query)
    ]


def note_holder(
    connection: sa.Connection, player: str, leagues: Iterable[str], *, confirmed: bool
) -> None:
    """Record that the player keeps items of these leagues. One who was confirmed stays so."""
    rows = [{"player_id": player, "league": one, "confirmed": confirmed} for one in sorted(leagues)]
    replaced = ["confirmed"] if confirmed else []
    if rows:
        connection.execute(upsert(connection.dialect, league_holders, *replaced), rows)


def move_holder(connection: sa.Connection, from_player: str, into_player: str) -> None:
    held = sa.select(league_holders).where(league_holders.c.player_id == from_player)
    for row in connection.execute(held).all():
        note_holder(connection, into_player, [row.league], confirmed=row.confirmed)


def listed_players(connection: sa.Connection) -> dict[str, str]:
    """Return the names of those who have opted in to the leaderboard, by player."""
    query = sa.select(players.c.id, players.c.name).where(players.c.on_leaderboard)
    return {row.id: row.name for row in connection.execute(query.order_by(players.c.id))}


def keenest_listed(connection: sa.Connection, rules: Rules, since: int, most: int) -> list[str]:
    """Return the opted-in players with the most daily games from puzzle `since` on."""
    query = (
        sa.select(games.c.player_id)
        .join_from(games, players)
        .where(*of_series(rules, Mode.DAILY), games.c.verified, players.c.on_leaderboard)
        .group_by(games.c.player_id)
        .order_by(sa.func.count().filter(games.c.puzzle >= since).desc(), games.c.player_id)
    )
    return list(connection.scalars(query.limit(most)))


def daily_results(
    connection: sa.Connection,
    rules: Rules,
    *,
    of: Collection[str] | None = None,
    puzzle: int | None = None,
    verified_only: bool = False,
    mode: Mode = Mode.DAILY,
) -> Results:
    """Return finished games of our own puzzles: `of` some players, of one `puzzle`, or both."""
    columns = games.c["player_id", "puzzle", "difficulty", "answer", "guesses", "gave_up"]
    query = sa.select(*columns).where(*of_series(rules, mode))
    if of is not None:
        query = query.where(games.c.player_id.in_(of))
    if puzzle is not None:
        query = query.where(games.c.puzzle == puzzle)
    if verified_only:
        query = query.where(games.c.verified)
    found: Results = defaultdict(dict)
    limit = rules.max_guesses
    for player, number, difficulty, answer, words, gave_up in connection.execute(query).all():
        entry = _entry(number, difficulty, answer, words)
        if entry.guesses or gave_up or len(words.split()) >= limit:
            found[player][number] = entry
    return found


def saved_results(connection: sa.Connection, of: Collection[str]) -> Results:
    """Return the NYT games that these players have saved with their words."""
    found: Results = defaultdict(dict)
    for player, key, value in _values(connection, of, Kind.ELSEWHERE):
        _list, difficulty, answer, words, _gave_up = json.loads(value)
        found[player][int(key)] = _entry(int(key), difficulty, answer, words)
    return found


def claimed_results(
    connection: sa.Connection, of: Collection[str], series: str, grids: range
) -> Results:
    """Return these players' pasted and claimed results. Only the puzzles in `grids` have rows."""
    found: Results = defaultdict(dict)
    parsed = cache(json.loads)  # there are only a few different values
    in_series = items.c.key.startswith(f"{series}-")
    for player, key, value in _values(connection, of, Kind.CLAIM, in_series):
        puzzle = int(key.split("-")[1])
        if puzzle not in found[player]:
            found[player][puzzle] = Entry(puzzle, *parsed(value))
    wanted = items.c.key.in_([f"{series}-{puzzle}" for puzzle in grids])
    for player, key, value in _values(connection, of, Kind.GRID, wanted):
        puzzle = int(key.split("-")[1])
        guesses, patterns, words = json.loads(value)
        claimed = found[player].get(puzzle)
        if claimed and claimed.guesses == guesses:
            found[player][puzzle] = claimed._replace(patterns=patterns, words=words)
    return found


def _values(
    connection: sa.Connection, of: Collection[str], kind: Kind, *more: sa.ColumnElement[bool]
) -> Iterable[tuple[str, str, str]]:
    """Return the player, key and JSON of their items of one kind, oldest first."""
    query = sa.select(*items.c["player_id", "key", "value"]).order_by(items.c.version)
    query = query.where(items.c.player_id.in_(of), items.c.kind == kind.value, _KEPT, *more)
    return connection.execute(query).all()


def _entry(puzzle: int, difficulty: str, answer: str, words: str) -> Entry:
    played = words.split()
    won = set(answer.split()).issubset(played)
    hard = difficulty != Difficulty.NORMAL
    return Entry(puzzle, len(played) if won else None, hard, words=words, answer=answer)
