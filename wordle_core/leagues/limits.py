"""How large a league may be, and the checks on its names. Browsers must be able to copy it all."""

import unicodedata

from wordle_core.errors import InputError
from wordle_core.rules.spelling import INVISIBLE_PARTS, printable

MOST_LEAGUES = 20  # for one player
MOST_PEOPLE = 100
MOST_ENTERED = 60_000  # results put in for others; members' own have no limit
GRIDS_IMPORTED = 100  # of each person's newest results; older ones keep only their scores
LONGEST_NAME = 70  # a chat's longest, with room for " (2)"


def checked_name(name: str, what: str) -> str:
    """Tidy the name of a person or a league. `what` names it for an error, as in "Your name"."""
    tidy = " ".join(filter(None, map(printable, name.split())))
    tidy = unicodedata.normalize("NFC", tidy)
    if not tidy.strip(INVISIBLE_PARTS):
        raise InputError(f"{what} is missing.")
    if len(tidy) > LONGEST_NAME:
        raise InputError(f"{what} can have at most {LONGEST_NAME} characters.")
    return tidy


def check_people(count: int) -> None:
    if count > MOST_PEOPLE:
        raise InputError(
            f"A league holds up to {MOST_PEOPLE} people, and this would make {count:,}."
        )
