"""The statistics that the NYT's Wordle keeps for a player, as JSON."""

from contextlib import suppress
from typing import Any

from wordle_core.errors import InputError
from wordle_core.memory import MB
from wordle_core.readers.cells import whole_number
from wordle_core.readers.days import plausible_dates
from wordle_core.readers.text import check_size, decode, lower_keys, parse_json
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import MAX_GUESSES

MAX_BYTES = MB


def is_statistics(data: bytes) -> bool:
    with suppress(InputError):
        return _statistics(data) is not None
    return False


def read_statistics(data: bytes, last_puzzle: int) -> Totals:
    """Reads totals that run up to `last_puzzle`, unless they say when they last changed."""
    stats = _statistics(data)
    if stats is None:
        raise InputError('This is not the NYT\'s statistics: it lacks "guesses" or "maxStreak".')
    by_score = lower_keys(stats["guesses"])
    wins = [_count(by_score, str(score), default=0) for score in range(1, MAX_GUESSES + 1)]
    won = _count(stats, "gamesWon", default=sum(wins))
    if won != sum(wins):
        raise InputError(f"It has {won:,} games won, but its guesses add up to {sum(wins):,}.")
    failed = _count(by_score, "fail", default=0)
    losses = _count(stats, "gamesPlayed", default=won + failed) - won
    streak = _count(stats, "currentStreak")
    puzzle = _count(stats, "lastWonDayOffset", default=last_puzzle) if streak else last_puzzle
    for day in plausible_dates(str(stats.get("lastcompletedprintdate"))).values():
        puzzle = puzzle_number(day)
    return Totals.checked((puzzle, wins, losses, streak, _count(stats, "maxStreak")))


def _statistics(data: bytes) -> dict[str, Any] | None:
    """Finds them at any depth: the game has wrapped them in other objects, and in strings."""
    check_size(data, MAX_BYTES)
    unseen = [parse_json(decode(data))]
    while unseen:
        value = unseen.pop()
        if isinstance(value, dict):
            fields = lower_keys(value)
            # The live figures come in two parts, beside a block that stopped in June 2025.
            live = [fields.get("totalstats"), fields.get("calculatedstats")]
            if all(isinstance(part, dict) for part in live):
                fields = lower_keys(fields["totalstats"] | fields["calculatedstats"])
            if "maxstreak" in fields and isinstance(fields.get("guesses"), dict):
                return fields
            unseen += value.values()
        elif isinstance(value, list):
            unseen += value
        elif isinstance(value, str) and value.startswith("{"):
            with suppress(InputError):
                unseen.append(parse_json(value))
    return None


def _count(fields: dict[str, Any], name: str, *, default: int | None = None) -> int:
    value = fields.get(name.lower())
    if value in (None, "") and default is not None:
        return default
    return whole_number(str(value).strip(), f"value of {name}")
