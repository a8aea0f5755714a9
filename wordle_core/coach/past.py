"""The past answers that a player's Helper knows of."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from pathlib import Path

from wordle_core import settings
from wordle_core.readers.past_answers import PastAnswers, read_past_file
from wordle_core.rules.daily import puzzle_day


@dataclass(frozen=True)
class KnownPast:
    words: tuple[str, ...]  # oldest first
    last_day: date | None


def known_past(
    uploaded: Iterable[tuple[str, int | None]], saved: Iterable[tuple[str, int]], today: int
) -> KnownPast:
    """The host's list, the player's own and their saved games as one, up to yesterday's puzzle."""
    entries = [*_hosts_list(), *uploaded, *saved]
    dated = {puzzle: word for word, puzzle in entries if puzzle is not None}
    days = sorted(puzzle for puzzle in dated if 0 <= puzzle < today)
    placed = set(dated.values())
    undated = dict.fromkeys(word for word, day in entries if day is None and word not in placed)
    words = (*undated, *(dated[day] for day in days))
    return KnownPast(words, puzzle_day(days[-1]) if days else None)


def _hosts_list() -> PastAnswers:
    path = settings.past_answers_file()
    if path is None:
        return ()
    return _read_once(path, path.stat().st_mtime_ns if path.exists() else 0)


@lru_cache(maxsize=1)
def _read_once(path: Path, _changed_at: int) -> PastAnswers:
    return read_past_file(path)
