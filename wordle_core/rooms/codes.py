"""Room codes: short enough to read aloud, and too many to find by trying."""

import secrets

from wordle_core.errors import InputError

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
    """Return the code in a whole link, or in one typed in any case or spacing."""
    return "".join(filter(str.isalnum, typed.rpartition("room=")[2][:40])).upper()
