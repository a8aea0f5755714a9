"""Whose history a command is about."""

from wordle_core import settings
from wordle_core.errors import InputError
from wordle_core.identity import key_from_code, player_id
from wordle_core.storage.database import Database
from wordle_core.storage.history import active_players, reading


def chosen_player(database: Database, code: str | None) -> str:
    """The code's owner; or else the only person to have played, or this machine's own player."""
    if code:
        owner = player_id(key_from_code(code))
        with reading(database, owner) as history:
            if history.profile() is None:
                raise InputError("Nobody has played here with that private code.")
        return owner
    players = active_players(database, most=2)
    if len(players) > 1:
        raise InputError("Several people have played here: give --code, from My stats > Your data.")
    return players[0] if players else player_id(settings.local_key())
