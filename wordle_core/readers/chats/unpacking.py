"""The chat among the files of a zip, which may lie about its size, and its text as a stream."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import PurePosixPath

from wordle_core.errors import InputError
from wordle_core.memory import MB, working_memory
from wordle_core.readers.sheets import ZIP_DAMAGE
from wordle_core.readers.text import check_count, check_size, streamed, visible

_LONGEST_MESSAGE = 1_000_000
_USUAL_NAME = re.compile(r".*_chat\.\w+|result\.json|.*whatsapp.*\.txt")
_MOST_COPIES = 2  # of a file, while it is unzipped and its encoding is judged
_BLOCK = 65_536  # characters
_LONGEST_OPENING = 400
_ENCRYPTED = 0x1  # among the flags of a zip's member


class Meter:
    """Passes blocks of text on, and bounds how much has passed since `held` was last set."""

    held = 0

    def __call__(self, blocks: Iterable[str]) -> Iterator[str]:
        for block in filter(None, blocks):
            self.held += len(block)
            check_count(self.held, _LONGEST_MESSAGE, "characters in one message")
            yield block


def unzipped(data: bytes, limit: int) -> Iterator[tuple[str, bytes]]:
    """Yields each file of the chat, with its name if there are several. `limit` is on their sum."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = _chat_files(archive.infolist())
        size = sum(member.file_size for member in members)
        if size > limit:
            raise InputError(f"Unzipped, the chat is over the limit of {limit // MB} MB.")
        working_memory.claim(archive, _MOST_COPIES * size)  # the zip's own size says nothing of it
        for member in members:
            # Only stored and deflated files stop at the size that they declare.
            if member.flag_bits & _ENCRYPTED or member.compress_type > zipfile.ZIP_DEFLATED:
                raise InputError("The zip has a password or a rare compression: unzip it first.")
            content = archive.open(member).read(member.file_size + 1)
            check_size(content, limit)
            name = member.filename if len(members) > 1 else ""
            yield name, content
    except InputError:
        raise
    except ZIP_DAMAGE as error:
        raise InputError("The zip is damaged or cut short: export the chat again.") from error


def _chat_files(members: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    """Picks the chat from among media and notes. Slack's and Messenger's come in parts."""
    names = {member: PurePosixPath(member.filename).name.lower() for member in members}
    texts = [m for m, name in names.items() if re.fullmatch(r"[^.].*\.(txt|json|csv)", name)]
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
    held = "\n\n"  # so that an opening on the first line is found
    line = -1  # those two line breaks make it 1
    meter = Meter()
    current: re.Match[str] | None = None
    for block in chain(meter(blocks), [""]):
        text = held + block
        begin = 0
        for following in opening.finditer(text):
            if block and following.start() > len(text) - _LONGEST_OPENING:
                break  # it may go on in the next block
            yield line, current, text[begin : following.start()]
            current = following
            line += text.count("\n", begin, following.end())
            begin = following.end()
        held = text[begin:]
        meter.held = len(held)
    yield line, current, held
