"""All SQL about the redirects from retired keys."""

from collections.abc import Iterable

import sqlalchemy as sa

from wordle_core.storage.schema import players, retired_keys, upsert


def redirect(connection: sa.Connection, player_id: str) -> str | None:
    query = sa.select(retired_keys.c.note).where(retired_keys.c.player_id == player_id)
    sealed: str | None = connection.scalar(query)
    return sealed


def add(connection: sa.Connection, player_id: str, sealed: str) -> None:
    """Store a redirect, replacing one that was sealed under an earlier secret."""
    row = {"player_id": player_id, "note": sealed}
    connection.execute(upsert(connection.dialect, retired_keys, "note"), row)


def settled(connection: sa.Connection, player_ids: Iterable[str]) -> dict[str, str]:
    """Return the redirects of those keys that are retired, and have nothing left to pass on."""
    has_rows = sa.exists().where(players.c.id == retired_keys.c.player_id)
    query = sa.select(retired_keys).where(retired_keys.c.player_id.in_(list(player_ids)), ~has_rows)
    return {row.player_id: row.note for row in connection.execute(query)}
