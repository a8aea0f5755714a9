"""Unpacking zip files, which may lie about their size."""

import zipfile
import zlib

from wordle_core.errors import InputError

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)


def unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Never more than the size that the member declares, so that size can be checked first."""
    if member.flag_bits & 1:
        raise InputError("The zip has a password: unzip it first.")
    # Only these two are unpacked a piece at a time, whatever size the zip claims.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("The zip uses an unusual compression: unzip it first.")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
