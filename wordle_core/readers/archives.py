"""Unpacking zip files, which may lie about their size."""

import io
import zipfile
import zlib
from typing import IO

from wordle_core.errors import InputError

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError)
_ODD_HEADER = (OSError, ValueError, NotImplementedError, OverflowError)


def open_zip(data: bytes, most_files: int) -> zipfile.ZipFile:
    if data.count(b"PK\x01\x02") > most_files:  # before each costs an object
        raise InputError(f"The zip holds more than the limit of {most_files:,} files.")
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except _ODD_HEADER as error:
        raise zipfile.BadZipFile from error


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    """It never gives more than the size that it declares, so that size can be checked first."""
    if member.flag_bits & 1:
        raise InputError("The zip has a password: unzip it first.")
    # Only these two are unpacked a piece at a time, whatever size the zip claims.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("The zip uses an unusual compression: unzip it first.")
    try:
        return archive.open(member)
    except _ODD_HEADER as error:
        raise zipfile.BadZipFile from error
