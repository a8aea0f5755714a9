"""A player is whoever holds a key. The database knows only its hash."""

import base64
import hashlib
import re
import textwrap
import unicodedata
from dataclasses import dataclass

from wordle_core.errors import InputError
from wordle_core.i18n import _

MAX_NAME_LENGTH = 24
_KEY = re.compile(r"[0-9a-f]{32}")
_KEY_BYTES, _CHECK_BYTES = 16, 4
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji


@dataclass(frozen=True)
class Profile:
    name: str = ""
    on_leaderboard: bool = False

    @classmethod
    def checked(cls, name: str, on_leaderboard: bool) -> "Profile":
        spaced = " ".join(unicodedata.normalize("NFC", name).split())
        name = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
        if len(name) > MAX_NAME_LENGTH:
            raise InputError(_("A name can have at most {most} characters.", most=MAX_NAME_LENGTH))
        if on_leaderboard and not name.strip(_JOINERS):
            raise InputError(_("Choose a name to appear on the leaderboard."))
        return cls(name, on_leaderboard)


def is_key(value: object) -> bool:
    return isinstance(value, str) and _KEY.fullmatch(value) is not None


def player_id(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def private_code(key: str) -> str:
    """The key with a checksum, so that a slip is caught even by a server that was just wiped."""
    raw = bytes.fromhex(key)
    encoded = base64.b32encode(raw + hashlib.sha256(raw).digest()[:_CHECK_BYTES]).decode()
    return "-".join(textwrap.wrap(encoded, 4))


def key_from_code(code: str) -> str:
    typed = "".join(filter(str.isalnum, code)).upper()
    try:
        raw = base64.b32decode(typed.replace("8", "B"), map01=b"I")
    except ValueError:
        raw = b""
    key, check = raw[:_KEY_BYTES], raw[_KEY_BYTES:]
    if check != hashlib.sha256(key).digest()[:_CHECK_BYTES]:
        raise InputError(_("That private code is incomplete or mistyped: it has 8 groups of 4."))
    return key.hex()
