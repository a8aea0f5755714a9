"""Room codes: short enough to read aloud, and too many to find by trying."""

import secrets

from wordle_core.errors import InputError

SYMBOLS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
# The length alone keeps strangers out, since anyone can become a new player. With 1,000 rooms
# open, 1,000 tries a second would find one of them once in 26 years.
LENGTH = 10
_LONGEST_TYPED = 40

# Each player has their own allowance. One shared by everyone, or by an address (which a proxy's
# visitors all share), would let one visitor's mistakes lock the others out.
MOST_WRONG_CODES = 8
WINDOW_SECONDS = 600


class RoomError(InputError):
    """A room that cannot be entered, or a move that it does not allow."""


def new_code() -> str:
    return "".join(secrets.choice(SYMBOLS) for _place in range(LENGTH))


def tidy_code(typed: str) -> str:
    """Return the code in a whole link, or in one typed in any case or spacing."""
    after_link = typed.rpartition("room=")[2].partition("&")[0]
    return "".join(filter(str.isalnum, after_link[:_LONGEST_TYPED])).upper()


def readable_code(code: str) -> str:
    """Write a code in two halves, such as ABCDE-23456."""
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"
