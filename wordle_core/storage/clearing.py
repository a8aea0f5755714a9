"""Clearing away what holds nothing: games that were opened but never played, and their visitors."""

from datetime import UTC, date, datetime, time, timedelta

import sqlalchemy as sa

from wordle_core.storage.database import Database
from wordle_core.storage.lists import HAS_A_MOVE
from wordle_core.storage.schema import games, items, players, room_games

DAYS_KEPT = 7


def clear_empty_visitors(database: Database, today: date) -> int:
    """Delete week-old games with no move, then players with nothing left. Returns how many players.

    A browser keeps its key, so a visitor who comes back notices nothing.
    """
    oldest_day = today - timedelta(days=DAYS_KEPT)
    oldest_moment = datetime.combine(oldest_day, time.min, UTC).timestamp() * 1000
    unplayed = games.delete().where(
        ~HAS_A_MOVE,
        games.c.day < oldest_day,
        ~sa.exists().where(room_games.c.game_id == games.c.id),  # a room counts it as a loss
    )
    empty = players.delete().where(
        players.c.since < int(oldest_moment),
        ~sa.exists().where(games.c.player_id == players.c.id),
        ~sa.exists().where(items.c.player_id == players.c.id),
    )
    with database.exclusive() as connection:
        connection.execute(unplayed)
        return connection.execute(empty).rowcount
