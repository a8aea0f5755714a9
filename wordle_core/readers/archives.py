"""Unpacking zip files, which may lie about their size."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator

from wordle_core.errors import InputError
from wordle_core.readers.text import MB, check_count

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
MAX_FILES = 50_000
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)

Members = list[zipfile.ZipInfo]


def unzipped(
    data: bytes, limit: int, choose: Callable[[Members], Members]
) -> Iterator[tuple[str, bytes]]:
    """Yields each chosen file, with its name if there are several. `limit` is on their sum."""
    check_count(data.count(b"PK\x01\x02"), MAX_FILES, "zipped files")  # before each takes memory
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = choose(archive.infolist())
        if sum(member.file_size for member in members) > limit:
            raise InputError(f"Unzipped, the chat is over the limit of {limit // MB} MB.")
        for member in members:
            # Only stored and deflated files stop at the size that they declare.
            if member.flag_bits & 1 or member.compress_type > zipfile.ZIP_DEFLATED:
                raise InputError("The zip has a password or a rare compression: unzip it first.")
            content = archive.open(member).read(member.file_size + 1)
            yield member.filename if len(members) > 1 else "", content
    except InputError:
        raise
    except (*_DAMAGE, OverflowError) as error:
        raise InputError("The zip is damaged or cut short: export the chat again.") from error
