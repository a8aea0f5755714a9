"""How much of a chat is read before it is refused."""

from collections.abc import Iterable, Iterator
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
    """Bounds the one message that is held while a chat streams past."""
    if characters > MAX_MESSAGE_LENGTH:
        raise InputError(
            f"One message is longer than the limit of {MAX_MESSAGE_LENGTH:,} characters."
        )


class Meter:
    """Passes blocks of text on, and bounds how much has passed since `held` was last set to 0."""

    held = 0

    def __call__(self, blocks: Iterable[str]) -> Iterator[str]:
        for block in blocks:
            self.held += len(block)
            check_length(self.held)
            yield block
