"""Words that the NYT has already used, and how they are marked where words are listed."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from wordle_core.coach.position import Position
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.real_game import Day


def used_dates(position: Position) -> dict[str, date]:
    """Give the date on which each word left was last the answer, where that is known."""
    day = position.conditions.day
    if day is None:
        return {}
    puzzles = _last_puzzles(day)
    return {word: puzzle_day(puzzles[word]) for word in position.candidates if word in puzzles}


def with_dates(position: Position, words: Iterable[str]) -> list[str]:
    """Spell words for a list, such as "sandy (used 27 Oct 2024)". Offensive ones are masked."""
    dates = used_dates(position)
    day = position.conditions.day
    spelt = []
    for word in words:
        mark = ""
        if used := dates.get(word):
            mark = f" (used {used.day} {used:%b %Y})"
        elif day and word in day.undated:
            mark = " (used)"
        spelt.append(position.words.masked(word) + mark)
    return spelt


def in_full(day: date) -> str:
    """Write a date like "27 October 2024"."""
    return f"{day.day} {day:%B %Y}"


@lru_cache(maxsize=4)
def _last_puzzles(day: Day) -> dict[str, int]:
    return {word: puzzle for puzzle, word in enumerate(day.past) if word not in day.undated}
