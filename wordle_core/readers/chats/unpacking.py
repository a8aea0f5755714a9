"""From an export's bytes to its text or JSON, within limits."""

import io
import zipfile
from itertools import accumulate
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.archives import ZIP_DAMAGE, ZIP_STARTS, unzip
from wordle_core.readers.chats.messages import visible
from wordle_core.readers.text import MB, check_size, parse_json, streamed


class Limits(NamedTuple):
    file: int
    unzipped: int


PAGE_LIMITS = Limits(16 * MB, 64 * MB)
COMMAND_LIMITS = Limits(256 * MB, 256 * MB)
MAX_JSON_DEPTH = 64

_SUFFIXES = (".txt", ".json", ".csv")
_USUAL_NAMES = ("_chat", "result.json", "whatsapp")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


def text_of(data: bytes, limits: Limits) -> str:
    check_size(data, limits.file)
    if data.startswith(ZIP_STARTS):
        data = _unzipped(data, limits.unzipped)
    return visible(streamed(io.BytesIO(data)).read())


def json_of(text: str) -> Any:
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(structure.split(b'"')[::2])
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    if any(depth > MAX_JSON_DEPTH for depth in depths):
        raise InputError(f"The JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels.")
    return parse_json(text)


def _unzipped(data: bytes, limit: int) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = _chat_in(archive)
            if member.file_size > limit:
                raise InputError(f"Unzipped, the chat is over the limit of {limit // MB} MB.")
            chat = unzip(archive, member)
    except InputError:
        raise
    except ZIP_DAMAGE as error:
        raise InputError("The zip is damaged or cut short: export the chat again.") from error
    if not chat.strip():
        raise InputError("The chat in the zip is empty.")
    return chat


def _chat_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """An export with media may hold other text files, which people sent."""
    names = {member: PurePosixPath(member.filename).name.lower() for member in archive.infolist()}
    texts = [m for m, name in names.items() if name.endswith(_SUFFIXES) and name[0] != "."]
    if not texts:
        raise InputError("The zip holds no chat: it has no .txt, .json or .csv file.")
    return max(texts, key=lambda m: (any(part in names[m] for part in _USUAL_NAMES), m.file_size))
