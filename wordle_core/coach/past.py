"""The real game: the record of the NYT's answers, and what was known of it before each puzzle."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_core import settings
from wordle_core.coach.copied_answers import copied_answers
from wordle_core.errors import InputError, quoted
from wordle_core.rules.daily import FIRST_DAY, local_day, puzzle_day, puzzle_number
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import OFFICIAL_LISTS, WordList

if TYPE_CHECKING:
    from wordle_core.readers.checks.record import DatedAnswers
    from wordle_core.readers.past_answers import PastAnswers

_LATEST_ZONE = "Etc/GMT+12"  # where a day ends last: UTC-12

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class AnswerRecord(Mapping[int, str]):
    """The NYT's answers by puzzle number, as far as one visitor may know them.

    A past answer that came with no date is lent a day that would otherwise be unknown. The coach
    then knows that the word is used, but such a day must never be shown as the word's own.
    """

    dated: Mapping[int, str]
    lent: Mapping[int, str]

    def __getitem__(self, puzzle: int) -> str:
        return self.dated[puzzle] if puzzle in self.dated else self.lent[puzzle]

    def __iter__(self) -> Iterator[int]:
        return iter(sorted([*self.dated, *self.lent]))

    def __len__(self) -> int:
        return len(self.dated) + len(self.lent)

    def day(self, puzzle: int) -> Day:
        """Return a puzzle with its past."""
        undated = frozenset(word for lent_day, word in self.lent.items() if lent_day < puzzle)
        return replace(Day.of(puzzle, self), undated=undated)

    def runs_to(self, before: int) -> date:
        """Return the date of the last answer that is known ahead of this puzzle."""
        return puzzle_day(max((puzzle for puzzle in self.dated if puzzle < before), default=0))


def answer_record(
    today: date, added: Iterable[tuple[str, int | None]] = (), *, zone_unknown: bool = False
) -> AnswerRecord:
    """Return the record for a visitor whose date is `today`.

    It is the shipped record, then the fetched copy and the host's file as far as yesterday, and
    then what the visitor has `added`: each word with its puzzle, or None if that is not known.
    With `zone_unknown`, `today` is only our own date, so a day must be over everywhere to count.
    """
    todays_puzzle = puzzle_number(today)
    oldest_open_day = min(today, local_day(_LATEST_ZONE)) if zone_unknown else today
    oldest_open = puzzle_number(oldest_open_day)
    fetched = [(word, puzzle) for puzzle, word in copied_answers().items()]
    servers = [*fetched, *_hosts_answers()]
    over = [(word, puzzle) for word, puzzle in servers if puzzle is None or puzzle < oldest_open]
    entries = [*over, *added]

    dated = {puzzle: word for word, puzzle in entries if puzzle is not None and puzzle >= 0}
    dated.update(enumerate(shipped_answers()))
    placed = set(dated.values())
    undated = [word for word, puzzle in entries if puzzle is None and word not in placed]
    unknown_days = (puzzle for puzzle in range(todays_puzzle) if puzzle not in dated)
    lent = dict(zip(unknown_days, dict.fromkeys(undated), strict=False))
    return AnswerRecord(dated, lent)


def record_for_imports(today: date) -> "DatedAnswers":
    """Return the answers that an imported file is checked against: those dated before `today`."""
    from wordle_core.readers.checks.record import DatedAnswers

    return DatedAnswers(answer_record(today).dated)


def day_known_everywhere() -> Day:
    """Return the newest puzzle whose past can be shown to anyone: its eve is over in every zone."""
    today = local_day(_LATEST_ZONE)
    return Day.of(puzzle_number(today), answer_record(today).dated)


def mention_update(day: Day | None) -> None:
    """Tell a program's user how to fill in the days that are unknown, if there are any."""
    if day and day.unknown_days:
        _mention_update_once()


@cache
def _mention_update_once() -> None:
    _log.warning("Some of the NYT's past answers are unknown here: `wordle update` fetches them.")


def puzzles_with(answer: str, record: AnswerRecord, latest: int) -> list[int]:
    """List the puzzles up to `latest` that are known to have had this answer, the newest first."""
    return [puzzle for puzzle in range(latest, -1, -1) if record.dated.get(puzzle) == answer]


def likeliest_day(record: AnswerRecord, today: date, answer: str | None = None) -> Day:
    """Return the puzzle that a game is taken for: the last that had its answer, or else today's."""
    latest = puzzle_number(today)
    earlier = puzzles_with(answer, record, latest) if answer else []
    return record.day(earlier[0] if earlier else latest)


def day_named(
    words: WordList, day: int | str | date | None, today: date, record: AnswerRecord
) -> Day | None:
    """Return the puzzle that a program asks for, if it asks for one."""
    if day is not None and words.name not in OFFICIAL_LISTS:
        raise InputError("A day is one of the NYT's puzzles, so it cannot go with another list.")
    if day is None:
        return None
    return record.day(puzzle_named(day, today))


def puzzle_named(day: int | str | date, today: date) -> int:
    """Return the number of a puzzle that is given by its number, its date or as "today"."""
    text = str(day).strip().lower()
    latest = puzzle_number(today) + 1  # it is tomorrow somewhere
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


def _hosts_answers() -> "PastAnswers":
    path = settings.past_answers_file()
    if path is None:
        return ()
    return _read_once(path, path.stat().st_mtime_ns if path.exists() else 0)


@lru_cache(maxsize=1)
def _read_once(path: Path, _changed_at: int) -> "PastAnswers":
    from wordle_core.readers.past_answers import read_past_file

    return read_past_file(path).answers
