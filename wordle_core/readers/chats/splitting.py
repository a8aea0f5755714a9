"""Cutting a stream of text into messages."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from wordle_core.readers.chats.limits import check_length

_LONGEST_OPENING = 400


def split(
    blocks: Iterable[str], opening: re.Pattern[str]
) -> Iterator[tuple[int, re.Match[str] | None, str]]:
    """Each message's line number, its opening, and all that follows up to the next opening.

    The first has none. An opening starts with a newline rather than ^, which lets the search jump
    from line to line.
    """
    held, line = "\n\n", -1
    current: re.Match[str] | None = None
    for block in chain(filter(None, blocks), [""]):
        text, begin = held + block, 0
        for following in opening.finditer(text):
            if block and following.start() > len(text) - _LONGEST_OPENING:
                break  # it may go on in the next block
            yield line, current, text[begin : following.start()]
            current, line = following, line + text.count("\n", begin, following.end())
            begin = following.end()
        held = text[begin:]
        check_length(len(held))
    yield line, current, held
