"""A player is whoever holds a key. The database knows only its hash."""

import base64
import hashlib
import re
import textwrap

from wordle_core.errors import InputError
from wordle_core.i18n import _

_KEY = re.compile(r"[0-9a-f]{32}")
_KEY_BYTES, _CHECK_BYTES = 16, 4


def is_key(value: object) -> bool:
    return isinstance(value, str) and _KEY.fullmatch(value) is not None


def player_id(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def private_code(key: str) -> str:
    """Spell the key with a checksum, so that even a server that was just wiped catches a slip."""
    raw = bytes.fromhex(key)
    encoded = base64.b32encode(raw + _checksum(raw)).decode()
    return "-".join(textwrap.wrap(encoded, 4))


def key_from_code(code: str) -> str:
    """Read a private code. Digits that look like its letters (0, 1 and 8) are taken for them."""
    typed = "".join(filter(str.isalnum, code)).upper()
    try:
        raw = base64.b32decode(typed.replace("8", "B"), map01=b"I")
    except ValueError:
        raw = b""
    key, check = raw[:_KEY_BYTES], raw[_KEY_BYTES:]
    if check != _checksum(key):
        raise InputError(_("That private code is incomplete or mistyped: it has 8 groups of 4."))
    return key.hex()


def _checksum(key: bytes) -> bytes:
    return hashlib.sha256(key).digest()[:_CHECK_BYTES]
