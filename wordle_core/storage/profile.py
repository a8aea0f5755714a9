"""What a player has said about themselves."""

import unicodedata
from dataclasses import dataclass

from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.spelling import INVISIBLE_PARTS, printable

MAX_NAME_LENGTH = 24


@dataclass(frozen=True)
class Profile:
    name: str = ""
    on_leaderboard: bool = False

    @classmethod
    def checked(cls, name: str, *, on_leaderboard: bool) -> "Profile":
        """Tidy a typed name. Raises InputError if it is too long, or blank but to be listed."""
        spaced = " ".join(unicodedata.normalize("NFC", name).split())
        name = printable(spaced)
        if len(name) > MAX_NAME_LENGTH:
            raise InputError(_("A name can have at most {most} characters.", most=MAX_NAME_LENGTH))
        if on_leaderboard and not name.strip(INVISIBLE_PARTS):
            raise InputError(_("Choose a name to appear on the leaderboard."))
        return cls(name, on_leaderboard)
