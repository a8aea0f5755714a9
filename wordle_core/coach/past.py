"""The real game: the record of the NYT's answers, and what was known of it before each puzzle."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from itertools import count
from pathlib import Path

from wordle_core import settings
from wordle_core.errors import InputError, quoted
from wordle_core.readers.past_answers import PastAnswers, read_past_file
from wordle_core.rules.daily import FIRST_DAY, puzzle_day, puzzle_number
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import OFFICIAL_LISTS, WordList


def answer_record(added: Iterable[tuple[str, int | None]] = ()) -> dict[int, str]:
    """Return the answers by puzzle. The host's file and `added` extend the shipped record.

    New words that have no puzzle number fill the earliest unknown days.
    """
    entries = [*_hosts_answers(), *added]
    record = {puzzle: word for word, puzzle in entries if puzzle is not None and puzzle >= 0}
    record.update(enumerate(shipped_answers()))
    placed = set(record.values())
    undated = dict.fromkeys(word for word, day in entries if day is None and word not in placed)
    unknown_days = (puzzle for puzzle in count() if puzzle not in record)
    return record | dict(zip(unknown_days, undated, strict=False))


def puzzles_with(answer: str, record: Mapping[int, str], latest: int) -> list[int]:
    """List the puzzles up to `latest` that had this answer, the most recent first."""
    return [puzzle for puzzle in range(latest, -1, -1) if record.get(puzzle) == answer]


def likeliest_day(record: Mapping[int, str], today: date, answer: str | None = None) -> Day:
    """Return the puzzle that a game is taken for: the last that had its answer, or else today's."""
    latest = puzzle_number(today)
    earlier = puzzles_with(answer, record, latest) if answer else []
    return Day.of(earlier[0] if earlier else latest, record)


def day_named(
    words: WordList,
    day: int | str | date | None,
    today: date,
    added: Iterable[tuple[str, int | None]] = (),
) -> Day | None:
    """Return the puzzle that a program asks for, if it asks for one."""
    if day is not None and words.name not in OFFICIAL_LISTS:
        raise InputError("A day is one of the NYT's puzzles, so it cannot go with another list.")
    return None if day is None else Day.of(puzzle_named(day, today), answer_record(added))


def puzzle_named(day: int | str | date, today: date) -> int:
    """Return the number of a puzzle that is given by its number, its date or as "today"."""
    text, latest = str(day).strip().lower(), puzzle_number(today) + 1  # it is tomorrow somewhere
    try:
        if text == "today":
            return puzzle_number(today)
        puzzle = int(text) if text.isdigit() else puzzle_number(date.fromisoformat(text[:10]))
    except ValueError:
        raise InputError(
            f"{quoted(text)} is not a day: give a puzzle's number, a date like {today}, or today."
        ) from None
    if not 0 <= puzzle <= latest:
        raise InputError(
            f"There is no puzzle {quoted(text)}: they run from 0 ({FIRST_DAY}) "
            f"to {latest} ({puzzle_day(latest)})."
        )
    return puzzle


def _hosts_answers() -> PastAnswers:
    path = settings.past_answers_file()
    if path is None:
        return ()
    return _read_once(path, path.stat().st_mtime_ns if path.exists() else 0)


@lru_cache(maxsize=1)
def _read_once(path: Path, _changed_at: int) -> PastAnswers:
    return read_past_file(path).answers
