"""How much of a chat is read before it is refused."""

from typing import NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.text import MB


class Limits(NamedTuple):
    file: int
    unzipped: int
    messages: int = 1_000_000
    results: int = 100_000  # with those skipped


PAGE_LIMITS = Limits(16 * MB, 64 * MB)
COMMAND_LIMITS = Limits(256 * MB, 256 * MB, 10_000_000, 2_000_000)
MAX_JSON_DEPTH = 64
MAX_MESSAGE_LENGTH = 1_000_000


def check_length(characters: int) -> None:
    """Of the one message that is held while a chat streams past."""
    if characters > MAX_MESSAGE_LENGTH:
        raise InputError(
            f"One message is longer than the limit of {MAX_MESSAGE_LENGTH:,} characters."
        )
