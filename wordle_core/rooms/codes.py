"""Room codes: short enough to read aloud, and too many to find by trying."""

import secrets

import sqlalchemy as sa

from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.storage.rooms import count_wrong_code, wrong_code_counts

_SYMBOLS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
_LENGTH = 8
WINDOW_SECONDS = 600
# Wrong codes allowed in that time. Keys are free, hence the second limit. There is none for an
# address: behind a host's proxy, all visitors can share one.
BY_ONE_PLAYER, BY_EVERYONE = 8, 2000


class RoomError(InputError):
    """A room that cannot be entered, or a move that it does not allow."""


def new_code() -> str:
    return "".join(secrets.choice(_SYMBOLS) for _place in range(_LENGTH))


def tidy_code(typed: str) -> str:
    """The code in a whole link, or in one typed in any case or spacing."""
    return "".join(filter(str.isalnum, typed.rpartition("room=")[2][:40])).upper()


class Attempts:
    """The limits on wrong codes, as they apply to one player now."""

    def __init__(self, player_id: str, now: float) -> None:
        self._now, self._since = now, now - WINDOW_SECONDS
        self._limits = {player_id: BY_ONE_PLAYER, "everyone": BY_EVERYONE}

    def check(self, connection: sa.Connection) -> None:
        counts = wrong_code_counts(connection, self._limits, self._since)
        if any(count >= self._limits[who] for who, count in counts.items()):
            raise RoomError(_("Too many wrong codes have been tried. Wait ten minutes."))

    def count(self, connection: sa.Connection) -> None:
        count_wrong_code(connection, self._limits, self._now, self._since)
