"""Whose history a command is about."""

from contextlib import suppress

from wordle_core import settings
from wordle_core.accounts.identity import is_key, key_from_code, player_id, private_code
from wordle_core.accounts.retiring import Keys
from wordle_core.errors import InputError, StorageError
from wordle_core.storage.database import Database
from wordle_core.storage.history import active_players, reading
from wordle_core.storage.secret import server_secret


def local_player(database: Database, code: str | None) -> str:
    """Return the id of the private code's owner, or with no code, of this machine's own player."""
    if not code:
        return _owner_of_key(database, settings.local_key())
    owner = _owner_of_key(database, key_from_code(code))
    with reading(database, owner) as history:
        if history.profile() is None:
            raise InputError("Nobody has played here with that private code.")
    return owner


def chosen_player(database: Database, code: str | None) -> str:
    """Return the id of the player whose history a command should show or add to.

    That is the code's owner, or this machine's own player. While the latter has played nothing,
    it is the one person who has: someone who plays in a browser needs no code.
    """
    if code:
        return local_player(database, code)
    with suppress(StorageError):  # a data folder that cannot hold a key has no player of its own
        own = local_player(database, code=None)
        with reading(database, own) as history:
            if history.has_played():
                return own
    players = active_players(database, most=2)
    if len(players) > 1:
        raise InputError("Several people have played here: give --code, from My stats > Your data.")
    return players[0] if players else local_player(database, code=None)


def local_code() -> str:
    """Return the private code of this machine's own player."""
    key = settings.local_key()
    if not is_key(key):
        raise StorageError("The player-key file in the data folder is damaged.")
    return private_code(key)


def _owner_of_key(database: Database, key: str) -> str:
    """Return the id of the key's history, which a browser may have joined to another."""
    with suppress(StorageError):  # with no secret to open it, there is no redirect to follow
        if switch := Keys(database, server_secret(database)).follow(key):
            key = switch.new_key
    return player_id(key)
