"""Challenge links: a game's words, sealed so that the link does not give them away."""

from collections.abc import Sequence

from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.game import Rules, Variant
from wordle_core.sealing import SealError, seal, unseal

_FORMAT_VERSION = "1"
_MOST_LETTER_BYTES = 4
_LONGEST_TOKEN = 1000


def challenge_token(secret: bytes, rules: Rules, answers: Sequence[str]) -> str:
    """Seal the list, the variant and the answers into the text that a link carries."""
    words = " ".join(map(rules.words.checked, answers)).encode()
    # To one length whatever the letters, or an ñ would show in the length of the link.
    longest_word_and_space = rules.words.length * _MOST_LETTER_BYTES + 1
    padded = words.ljust(len(answers) * longest_word_and_space)
    content = f"{rules.words.name} {rules.variant} ".encode() + padded
    return f"{_FORMAT_VERSION}.{seal(secret, 'challenge', content)}"


def read_challenge(secret: bytes, token: str) -> tuple[str, Variant, tuple[str, ...]]:
    """Unseal a link's token into the list's name, the variant and the answers."""
    sealed = token.removeprefix(f"{_FORMAT_VERSION}.")[:_LONGEST_TOKEN]
    try:
        content = unseal(secret, "challenge", sealed)
    except SealError as error:
        damaged = _("This challenge link is damaged, or is from another server.")
        raise InputError(damaged) from error
    list_name, variant, *answers = content.decode().split()
    return list_name, Variant(variant), tuple(answers)
