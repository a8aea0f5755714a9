"""From an export's bytes to its text or JSON, within limits."""

import codecs
import io
import zipfile
from contextlib import suppress
from itertools import accumulate
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.archives import ZIP_DAMAGE, ZIP_STARTS, unzip
from wordle_core.readers.chats.messages import visible
from wordle_core.readers.text import check_size, decode, parse_json


class Limits(NamedTuple):
    file: int
    unzipped: int


PAGE_LIMITS = Limits(16 << 20, 64 << 20)
COMMAND_LIMITS = Limits(256 << 20, 256 << 20)
MAX_JSON_DEPTH = 64

_SUFFIXES = (".txt", ".json", ".csv")
_USUAL_NAMES = ("_chat", "result.json", "whatsapp")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


def text_of(data: bytes, limits: Limits) -> str:
    check_size(data, limits.file)
    if data.startswith(ZIP_STARTS):
        data = _unzipped(data, limits.unzipped)
    # Unlike `decode`, this bears a stray control character in a message or a last character cut
    # in half, and it is several times faster on a long chat.
    if b"\0" not in data[:400]:
        with suppress(UnicodeDecodeError):
            return visible(codecs.getincrementaldecoder("utf-8")().decode(data))
    return visible(decode(data))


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
                raise InputError(f"Unzipped, the chat is over the limit of {limit >> 20} MB.")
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
