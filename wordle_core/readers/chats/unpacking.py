"""The chat among the files of a zip, and its text as a stream of messages."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import PurePosixPath

from wordle_core.errors import InputError
from wordle_core.readers.archives import Members
from wordle_core.readers.chats.limits import check_length
from wordle_core.readers.text import streamed, visible

_SUFFIXES = (".txt", ".json", ".csv")
_USUAL_NAME = re.compile(r".*_chat\.\w+|result\.json|.*whatsapp.*\.txt")
_BLOCK = 1 << 16
_LONGEST_OPENING = 400


def chat_files(members: Members) -> Members:
    """Picks the chat from among media and notes. Slack's and Messenger's come in parts."""
    names = {member: PurePosixPath(member.filename).name.lower() for member in members}
    texts = [m for m, name in names.items() if name.endswith(_SUFFIXES) and name[0] != "."]
    if not texts:
        raise InputError("The zip holds no chat: it has no .txt, .json or .csv file.")
    usual = [m for m in texts if _USUAL_NAME.fullmatch(names[m])]
    parts = [m for m in texts if names[m].endswith(".json") and m.file_size]
    if len(parts) > 1 and not usual:
        return parts
    return [max(usual or texts, key=lambda member: member.file_size)]


def blocks(data: bytes) -> Iterator[str]:
    """Yields pieces of text small enough to hold, which end with a line of ordinary length."""
    text = streamed(data)
    while block := text.read(_BLOCK) + text.readline(_BLOCK):
        yield visible(block)


def split(
    blocks: Iterable[str], opening: re.Pattern[str]
) -> Iterator[tuple[int, re.Match[str] | None, str]]:
    """Yields each message's line number, its opening, and all that follows up to the next.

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
