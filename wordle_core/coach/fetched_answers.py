"""The NYT's newer answers: fetched from a public record, and kept as a copy in the data folder.

Only `update_copy` uses the network. It trusts the source little, and never spoils the copy.
"""

import http.client
import logging
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Mapping
from concurrent.futures import Future
from datetime import date

from wordle_core import settings
from wordle_core.coach.copied_answers import copied_answers, write_copy
from wordle_core.errors import InputError, WordleError
from wordle_core.readers.past_answers import MAX_BYTES, read_dated
from wordle_core.rules.daily import local_day, puzzle_day, puzzle_number
from wordle_core.rules.real_game import shipped_answers

MOST_SECONDS = 20
DAYS_OPEN_TO_CORRECTION = 7  # the source may correct the copy's newest days, and no older one
_EARLIEST_ZONE = "Etc/GMT-14"  # where a day ends first: UTC+14
_CHUNK_BYTES = 64 * 1024

_log = logging.getLogger(__name__)


class UpdateError(WordleError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The record of answers is unchanged, since its source failed. {cause}")


def update_copy(address: str) -> int:
    """Fetch the record, add its new days to the copy, and return how many there were.

    Raises UpdateError, having changed nothing, if the reply is broken or contradicts the shipped
    record.
    """
    try:
        fetched = read_dated(_download(address))
    except InputError as error:
        raise UpdateError(f"Its reply is not a record of answers: {error}") from error
    _check_against_shipped(fetched)
    past = range(len(shipped_answers()), puzzle_number(_latest_date_anywhere()))
    newer = {puzzle: word for puzzle, word in fetched.items() if puzzle in past}
    copied = copied_answers()
    merged = _merged(copied, newer)
    if merged != copied:
        write_copy(merged)
    return len(merged) - len(copied)


def _latest_date_anywhere() -> date:
    return local_day(_EARLIEST_ZONE)


def _check_against_shipped(fetched: Mapping[int, str]) -> None:
    for puzzle, shipped in enumerate(shipped_answers()):
        if fetched.get(puzzle, shipped) != shipped:
            raise UpdateError(f"It contradicts the shipped record on {puzzle_day(puzzle)}.")


def _merged(copied: Mapping[int, str], fetched: Mapping[int, str]) -> dict[int, str]:
    """Add the fetched days to the copy's. No day is dropped, and only a recent one may change."""
    last_settled = max(copied, default=0) - DAYS_OPEN_TO_CORRECTION
    settled = {puzzle: word for puzzle, word in copied.items() if puzzle <= last_settled}
    changed = [puzzle for puzzle, word in settled.items() if fetched.get(puzzle, word) != word]
    if changed:
        _log.warning(
            "The source has changed its answer for %s: ours stays.", puzzle_day(changed[0])
        )
    return {**copied, **fetched, **settled}


def _download(address: str) -> bytes:
    """Return the reply's body, within `MOST_SECONDS` however slowly it is sent."""
    body: Future[bytes] = Future()

    def receive() -> None:
        try:
            body.set_result(_receive(address))
        except (OSError, ValueError, http.client.HTTPException) as error:
            body.set_exception(error)

    # A socket's own time-out covers one wait, and neither a name's look-up nor a trickle of bytes.
    threading.Thread(target=receive, name="fetch", daemon=True).start()
    try:
        return body.result(MOST_SECONDS)
    except TimeoutError as error:
        raise UpdateError(f"It did not answer within {MOST_SECONDS} seconds.") from error
    except urllib.error.HTTPError as error:
        raise UpdateError(f"It refused, with status {error.code}.") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", type(error).__name__)
        raise UpdateError(f"It cannot be reached: {cause}.") from error


def _receive(address: str) -> bytes:
    """Read the body until it ends or is too large, which the reader then refuses."""
    deadline = time.monotonic() + MOST_SECONDS
    request = urllib.request.Request(address, headers={"User-Agent": settings.APP_NAME})
    body = b""
    with urllib.request.urlopen(request, timeout=MOST_SECONDS) as reply:
        while len(body) <= MAX_BYTES and (chunk := reply.read1(_CHUNK_BYTES)):
            if time.monotonic() > deadline:
                raise TimeoutError
            body += chunk
    return body
