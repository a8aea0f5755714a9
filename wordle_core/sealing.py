"""Authenticated encryption under the server's secret, for what must pass through a browser."""

import base64
import hmac
import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

_NONCE_BYTES = 12
_PADDING = 32  # so that the length of a seal says nothing about the letters inside


class SealError(Exception):
    """The seal is damaged, or was made under another secret or for another purpose."""


def seal(secret: bytes, purpose: str, content: bytes) -> str:
    padded = content + b"\1" + b"\0" * (-(len(content) + 1) % _PADDING)
    nonce = secrets.token_bytes(_NONCE_BYTES)
    sealed = nonce + _cipher(secret).encrypt(nonce, padded, purpose.encode())
    return base64.urlsafe_b64encode(sealed).decode().rstrip("=")


def unseal(secret: bytes, purpose: str, text: str) -> bytes:
    try:
        sealed = base64.urlsafe_b64decode(text + "==")
        nonce, body = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
        return _cipher(secret).decrypt(nonce, body, purpose.encode()).rstrip(b"\0")[:-1]
    except (InvalidTag, ValueError) as error:
        raise SealError from error


def _cipher(secret: bytes) -> AESGCMSIV:
    return AESGCMSIV(hmac.digest(secret, b"seal", "sha256"))
