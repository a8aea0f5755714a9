"""The daily puzzle: its number from the player's calendar, its word from the server's secret."""

import hmac
import time
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from wordle_core.rules.game import Rules
from wordle_core.rules.words import WordList

FIRST_DAY = date(2021, 6, 19)


def local_day(zone: str | None, moment: datetime | None = None) -> date:
    """The date in an IANA time zone, or in UTC if the zone is missing or unknown."""
    moment = moment or datetime.fromtimestamp(time.time(), UTC)
    try:
        return moment.astimezone(ZoneInfo(zone or "UTC")).date()
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return moment.astimezone(UTC).date()


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days


def puzzle_day(puzzle: int) -> date:
    return FIRST_DAY + timedelta(days=puzzle)


def daily_answers(rules: Rules, puzzle: int, secret: bytes) -> tuple[str, ...]:
    """Every answer comes up once; then the list is shuffled afresh."""
    cycle, place = divmod(puzzle, len(rules.words.answers) // rules.boards)
    order = _shuffled(rules.words, f"{rules.variant}|{cycle}", secret)
    return order[place * rules.boards :][: rules.boards]


@lru_cache(maxsize=16)
def _shuffled(words: WordList, series: str, secret: bytes) -> tuple[str, ...]:
    # A keyed hash rather than a seeded generator: past words say nothing about the next.
    def rank(word: str) -> bytes:
        return hmac.digest(secret, f"daily|{words.name}|{series}|{word}".encode(), "sha256")

    return tuple(sorted(words.answers, key=rank))
