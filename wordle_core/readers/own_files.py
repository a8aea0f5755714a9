"""Tell a player's own file from a group's: our export, their log, or the NYT's statistics."""

import re
from contextlib import suppress

from wordle_core.errors import InputError
from wordle_core.memory import MB
from wordle_core.readers.checks.record import SHIPPED_RECORD, DatedAnswers
from wordle_core.readers.meanings import NO_CHOICES, Choices
from wordle_core.readers.nyt_statistics import is_statistics
from wordle_core.readers.own_log import is_log
from wordle_core.readers.sheets import is_archive, is_container, sheets

MAX_BYTES = 17 * MB  # of an export, which is the largest of the three
_OUR_WORDS = {b"id", b"list", b"mode", b"difficulty", b"answer", b"guesses", b"result"}
_OUR_JSON = re.compile(rb'\W*format"\s*:\s*\d+\s*,\s*"games"')


def is_own_file(
    data: bytes, choices: Choices = NO_CHOICES, record: DatedAnswers = SHIPPED_RECORD
) -> bool:
    return is_export(data) or is_statistics(data) or is_log(data, choices, record)


def is_export(data: bytes) -> bool:
    """Say whether the file starts with the keys or the headings of our exports."""
    start = data[:4000].replace(b"\0", b"")  # the NULs of UTF-16
    if is_container(data) and not is_archive(data):
        with suppress(InputError, StopIteration):
            first_sheet = next(sheets(data, MAX_BYTES))
            start = " ".join(cell for _number, row in first_sheet.top for cell in row).encode()
    words = set(re.findall(rb"[a-z]+", start.lower()))
    return bool(_OUR_JSON.match(start)) or words >= _OUR_WORDS
