"""The files of an export, zipped or not, as streams."""

import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import IO

from wordle_core.errors import InputError
from wordle_core.readers.archives import open_member, open_zip
from wordle_core.readers.chats.messages import visible
from wordle_core.readers.text import MB, without_fences

MAX_ZIPPED_FILES = 50_000
_SUFFIXES = (".txt", ".json", ".csv")
_USUAL_NAMES = ("_chat", "result.json", "whatsapp")
_LONGEST_PATH = 60
_BLOCK = 1 << 16


def zipped_files(data: bytes, limit: int) -> Iterator[tuple[str, IO[bytes]]]:
    """Each file of the chat, with its name if there are several."""
    with open_zip(data, MAX_ZIPPED_FILES) as archive:
        members = _chat_in(archive)
        size = sum(member.file_size for member in members)
        if size > limit:
            raise InputError(f"Unzipped, the chat is over the limit of {limit // MB} MB.")
        if not size:
            raise InputError("The chat in the zip is empty.")
        for member in members:
            with open_member(archive, member) as file:
                yield member.filename[-_LONGEST_PATH:] if len(members) > 1 else "", file


def blocks(text: IO[str]) -> Iterator[str]:
    """Pieces small enough to hold, which end with a line if its length is ordinary."""
    while block := text.read(_BLOCK) + text.readline(_BLOCK):
        yield without_fences(visible(block))


def _chat_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """An export with media may hold other text files. Slack's and Messenger's come in parts."""
    names = {member: PurePosixPath(member.filename).name.lower() for member in archive.infolist()}
    texts = [m for m, name in names.items() if name.endswith(_SUFFIXES) and name[0] != "."]
    if not texts:
        raise InputError("The zip holds no chat: it has no .txt, .json or .csv file.")
    usual = [m for m in texts if any(part in names[m] for part in _USUAL_NAMES)]
    parts = [m for m in texts if names[m].endswith(".json") and m.file_size]
    if len(parts) > 1 and not usual:
        return parts
    return [max(usual or texts, key=lambda member: member.file_size)]
