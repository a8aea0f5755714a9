"""The statistics that the NYT's Wordle keeps for a player, as JSON."""

from contextlib import suppress
from typing import Any

from wordle_core.errors import InputError
from wordle_core.readers import cells
from wordle_core.readers.text import MB, check_size, decode, parse_json
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import MAX_GUESSES

MAX_BYTES = MB


def is_statistics(data: bytes) -> bool:
    with suppress(InputError):
        return _statistics(data) is not None
    return False


def read_statistics(data: bytes, last_puzzle: int) -> Totals:
    """They are taken to run up to `last_puzzle`, unless they say when their streak last grew."""
    stats = _statistics(data)
    if stats is None:
        raise InputError('This is not the NYT\'s statistics: it lacks "guesses" or "maxStreak".')
    by_score = _lower(stats["guesses"])
    wins = [_count(by_score, str(score), 0) for score in range(1, MAX_GUESSES + 1)]
    if (won := _count(stats, "gamesWon", sum(wins))) != sum(wins):
        raise InputError(f"It has {won:,} games won, but its guesses add up to {sum(wins):,}.")
    losses = _count(stats, "gamesPlayed", won + _count(by_score, "fail", 0)) - won
    streak = _count(stats, "currentStreak")
    puzzle = _count(stats, "lastWonDayOffset", last_puzzle) if streak else last_puzzle
    return Totals.checked((puzzle, wins, losses, streak, _count(stats, "maxStreak")))


def _statistics(data: bytes) -> dict[str, Any] | None:
    """Wherever they are: the game has wrapped them in other objects, and in strings."""
    check_size(data, MAX_BYTES)
    unseen = [parse_json(decode(data))]
    while unseen:
        value = unseen.pop()
        if isinstance(value, dict):
            fields = _lower(value)
            if "maxstreak" in fields and isinstance(fields.get("guesses"), dict):
                return fields
            unseen += value.values()
        elif isinstance(value, list):
            unseen += value
        elif isinstance(value, str) and value.startswith("{"):
            with suppress(InputError):
                unseen.append(parse_json(value))
    return None


def _lower(fields: dict[str, Any]) -> dict[str, Any]:
    return {name.strip().lower(): value for name, value in fields.items()}


def _count(fields: dict[str, Any], name: str, default: int | None = None) -> int:
    text = cells.cell_text(fields.get(name.lower()))
    if not text and default is not None:
        return default
    return cells.whole_number(text, f"value of {name}")
