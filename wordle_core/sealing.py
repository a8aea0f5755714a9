"""Authenticated encryption under the server's secret, for what must pass through a browser."""

import base64
import hmac
import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

_NONCE_BYTES = 12
_BLOCK_BYTES = 32  # content is padded to whole blocks, so a seal's length hides its letters
_END_MARK = b"\1"  # between the content and its padding


class SealError(Exception):
    """The seal is damaged, or was made under another secret or for another purpose."""


def seal(secret: bytes, purpose: str, content: bytes) -> str:
    """Encrypt the content as URL-safe text. It opens only with the same secret and purpose."""
    marked = content + _END_MARK
    to_fill_the_block = -len(marked) % _BLOCK_BYTES
    padded = marked + b"\0" * to_fill_the_block
    nonce = secrets.token_bytes(_NONCE_BYTES)
    sealed = nonce + _cipher(secret).encrypt(nonce, padded, purpose.encode())
    return base64.urlsafe_b64encode(sealed).decode().rstrip("=")


def unseal(secret: bytes, purpose: str, text: str) -> bytes:
    """Return what `seal` was given, or raise SealError."""
    try:
        sealed = base64.urlsafe_b64decode(text + "==")  # `seal` strips these; a spare is ignored
        nonce = sealed[:_NONCE_BYTES]
        body = sealed[_NONCE_BYTES:]
        padded = _cipher(secret).decrypt(nonce, body, purpose.encode())
    except (InvalidTag, ValueError) as error:
        raise SealError from error
    return padded.rstrip(b"\0").removesuffix(_END_MARK)


def derived_secret(secret: bytes, purpose: str) -> bytes:
    """Return a secret for one purpose. Knowing it says nothing about the original or any other."""
    return hmac.digest(secret, purpose.encode(), "sha256")


def _cipher(secret: bytes) -> AESGCMSIV:
    return AESGCMSIV(derived_secret(secret, "seal"))
