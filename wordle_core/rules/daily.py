"""The daily puzzle: its number from the player's calendar, its word from the server's secret."""

import hmac
import math
import time
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import filterfalse
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from wordle_core.rules.game import Rules

FIRST_DAY = date(2021, 6, 19)
# A list's restored answers join at its first fresh shuffle from this day, so no past word moves.
RESTORED_FROM = date(2027, 7, 1)


def local_day(zone: str | None, moment: datetime | None = None) -> date:
    """Return the date in an IANA time zone, or in UTC if the zone is missing or unknown."""
    moment = moment or datetime.fromtimestamp(time.time(), UTC)
    try:
        return moment.astimezone(ZoneInfo(zone or "UTC")).date()
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return moment.astimezone(UTC).date()


def today() -> date:
    """Return the date on this machine's calendar."""
    return datetime.now().astimezone().date()


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days


def puzzle_day(puzzle: int) -> date:
    return FIRST_DAY + timedelta(days=puzzle)


def daily_answers(rules: Rules, puzzle: int, secret: bytes) -> tuple[str, ...]:
    """Return a puzzle's answers. Each comes up once, and then the list is shuffled afresh."""
    words = rules.words
    # Several boards share one length; one board may have any length of a mixed list.
    answers = words.every_answer if rules.boards == 1 else words.answers
    # A cycle is one pass through a shuffled list. The early cycles lack the restored answers.
    early_answers = tuple(filterfalse(words.restored.__contains__, answers))
    early_days = len(early_answers) // rules.boards
    early_cycles = math.ceil(puzzle_number(RESTORED_FROM) / early_days)
    days_since_restored = puzzle - early_cycles * early_days
    if days_since_restored < 0:
        answers = early_answers
        cycle, day = divmod(puzzle, early_days)
    else:
        later_cycles, day = divmod(days_since_restored, len(answers) // rules.boards)
        cycle = early_cycles + later_cycles
    order = _shuffled(answers, f"{words.name}|{rules.variant}|{cycle}", secret)
    first = day * rules.boards
    return order[first : first + rules.boards]


@lru_cache(maxsize=16)
def _shuffled(answers: tuple[str, ...], series: str, secret: bytes) -> tuple[str, ...]:
    # A keyed hash rather than a seeded generator: past words say nothing about the next.
    def rank(word: str) -> bytes:
        return hmac.digest(secret, f"daily|{series}|{word}".encode(), "sha256")

    return tuple(sorted(answers, key=rank))
