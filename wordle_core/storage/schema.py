"""The tables as they are today. Any change needs a migration; a test compares the two."""

from functools import lru_cache
from importlib import import_module
from typing import Any, cast

import sqlalchemy as sa

metadata = sa.MetaData()

# The name and the leaderboard's choice follow from the items. `since` is when the row was made.
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("on_leaderboard", sa.Boolean, nullable=False),
    sa.Column("since", sa.BigInteger, nullable=False, server_default="0"),
)


def _game_columns() -> list[sa.Column[Any]]:
    return [
        *(sa.Column(name, sa.Text, nullable=False) for name in ("list", "variant", "mode")),
        sa.Column("puzzle", sa.Integer),
        sa.Column("day", sa.Date, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("difficulty", "answer", "guesses")),
        sa.Column("gave_up", sa.Boolean, nullable=False),
    ]


games = sa.Table(
    "games",
    metadata,
    sa.Column("player_id", sa.String(64), sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    *_game_columns(),
    sa.Column("verified", sa.Boolean, nullable=False),
)
_one_daily_game = sa.Index(
    "one_daily_game", *games.c["list", "variant", "puzzle", "player_id"], unique=True
)


@sa.event.listens_for(games, "before_create")
def _index_daily_games_only(_table: sa.Table, connection: sa.Connection, **_: object) -> None:
    # Said in the index itself, this would import PostgreSQL's slow dialect for SQLite too.
    _one_daily_game.dialect_options[connection.dialect.name]["where"] = sa.text("mode = 'daily'")


# The HTTP API's anonymous games. The serial says which are the oldest.
guest_games = sa.Table(
    "guest_games",
    metadata,
    sa.Column("serial", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("id", sa.String(32), nullable=False, unique=True),
    *_game_columns(),
    sa.Index("ix_guest_games_day", "day"),
)

word_lists = sa.Table(
    "word_lists",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("answers", sa.Text, nullable=False),
    sa.Column("guesses", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False, server_default=""),
    sa.Column("dictionary", sa.Text),
    sa.Column("saved_on", sa.Date),
)


def _room_code() -> sa.Column[str]:
    return sa.Column(
        "code", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
    )


# Times are seconds since 1970.
rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("list", sa.Text, nullable=False),
    sa.Column("difficulty", sa.Text, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("seconds", sa.Integer),
    sa.Column("touched_at", sa.Double, nullable=False, index=True),
)

room_seats = sa.Table(
    "room_seats",
    metadata,
    _room_code(),
    sa.Column("player_id", sa.String(64), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("joined_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
)

room_games = sa.Table(
    "room_games",
    metadata,
    _room_code(),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.String(64), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("game_id", sa.String(32), nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("finished_at", sa.Double),
)

wrong_codes = sa.Table(
    "wrong_codes",
    metadata,
    sa.Column("who", sa.Text, nullable=False, index=True),
    sa.Column("tried_at", sa.Double, nullable=False),
)

# The value is JSON, or null once deleted.
items = sa.Table(
    "items",
    metadata,
    sa.Column("player_id", sa.String(64), sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("value", sa.Text),
)

# Who keeps items of each league. Only the server has these rows, so a wipe unconfirms everyone.
league_holders = sa.Table(
    "league_holders",
    metadata,
    sa.Column("player_id", sa.String(64), primary_key=True),
    sa.Column("league", sa.String(20), primary_key=True, index=True),
    sa.Column("confirmed", sa.Boolean, nullable=False),
)

# Keys whose history was deleted, or joined to another's. `note` holds the sealed redirect.
retired_keys = sa.Table(
    "retired_keys",
    metadata,
    sa.Column("player_id", sa.String(64), primary_key=True),
    sa.Column("note", sa.Text, nullable=False),
)

# One row, and only where WORDLE_DATABASE_URL is set and WORDLE_SECRET is not.
generated_secret = sa.Table(
    "generated_secret",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("secret", sa.LargeBinary, nullable=False),
)


@lru_cache(maxsize=20)  # building a statement takes longer than running it
def upsert(dialect: sa.Dialect, table: sa.Table, *replaced: str) -> sa.Insert:
    """Build an insert that locks a row which exists, and replaces only the named columns."""
    insert = import_module(f"sqlalchemy.dialects.{dialect.name}").insert(table)
    changes = {name: insert.excluded[name] for name in replaced}
    if not changes:
        # Setting a column to itself takes the lock, which DO NOTHING would not.
        last_column = list(table.c)[-1]
        changes = {last_column.name: last_column}
    key = table.primary_key
    return cast(sa.Insert, insert.on_conflict_do_update(index_elements=key, set_=changes))
