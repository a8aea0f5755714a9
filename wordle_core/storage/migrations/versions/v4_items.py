"""Versioned items for all that a player keeps besides games; retired keys; titles for lists."""

import json

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_FIRST_VERSION = 1  # newer than a browser's unversioned copy, older than any later choice


def upgrade() -> None:
    op.add_column("players", sa.Column("since", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("word_lists", sa.Column("title", sa.Text, nullable=False, server_default=""))
    op.add_column("word_lists", sa.Column("dictionary", sa.Text))
    op.add_column("word_lists", sa.Column("saved_on", sa.Date))
    op.create_table(
        "retired_keys",
        sa.Column("player_id", sa.String(64), primary_key=True),
        sa.Column("note", sa.Text, nullable=False),
    )
    items = op.create_table(
        "items",
        sa.Column("player_id", sa.String(64), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("value", sa.Text),
    )
    op.bulk_insert(items, [*_profiles(), *_claims()])
    op.drop_table("chat_results")


def _profiles() -> list[dict[str, object]]:
    query = sa.text("SELECT id, name, on_leaderboard FROM players WHERE name <> ''")
    return [
        _item(player, "profile", "", [name, bool(listed)])
        for player, name, listed in op.get_bind().execute(query)
    ]


def _claims() -> list[dict[str, object]]:
    query = sa.text("SELECT player_id, series, puzzle, guesses, hard, archive FROM chat_results")
    return [
        _item(player, "claim", f"{series}-{puzzle}-", [guesses, bool(hard), bool(archive)])
        for player, series, puzzle, guesses, hard, archive in op.get_bind().execute(query)
    ]


def _item(player: str, kind: str, key: str, value: object) -> dict[str, object]:
    place = {"player_id": player, "kind": kind, "key": key}
    return {**place, "version": _FIRST_VERSION, "value": json.dumps(value)}
