"""Naming, moving and deleting the cached tables that hold what a player uploaded.

Those are the games of a solver that they loaded from a file, and the analysis of their word lists.
A table's path in the cache is LIST/NAME.parquet. For an uploaded list, LIST is its fingerprint.
"""

import shutil
from contextlib import suppress
from pathlib import Path

from wordle_core import settings
from wordle_core.errors import StorageError
from wordle_core.rules.words import WordList


def cache_dir() -> Path:
    """Return the folder for visitors' tables, of which the oldest are evicted."""
    return settings.home() / "tables" / "cache"


def player_table_name(player_id: str, slot: int = 0) -> str:
    """Name a player's cached table. The name holds their id, so it can be deleted with them.

    A player may keep several tables for one list: `slot` numbers them, from 0.
    """
    return f"file_{player_id}_{slot}" if slot else f"file_{player_id}"


def erase_player_tables(player_id: str) -> None:
    try:
        for path in _player_tables(player_id):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"A loaded solver cannot be deleted: {error.strerror}.") from error


def move_player_tables(from_player: str, into_player: str) -> None:
    """File one player's tables under another. Where both have a slot, the other's table stays."""
    for path in _player_tables(from_player):
        moved = path.with_name(path.name.replace(from_player, into_player))
        with suppress(FileNotFoundError):  # evicted just now
            if not moved.exists():
                path.rename(moved)
    erase_player_tables(from_player)


def erase_list_tables(words: WordList) -> None:
    """Remove the cached analysis of an uploaded list, since it spells out the list's words."""
    for length in words.lengths:
        shutil.rmtree(cache_dir() / words.of_length(length).fingerprint, ignore_errors=True)


def _player_tables(player_id: str) -> list[Path]:
    return list(cache_dir().glob(f"*/{player_table_name(player_id)}*.parquet"))
