"""The daily summaries of the NYT's Discord app, which give scores but no puzzle number."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median, mode
from typing import NamedTuple

from wordle_core.readers.cells import DateOrder
from wordle_core.readers.chats.messages import Message, Transcript
from wordle_core.readers.chats.posts import Result
from wordle_core.readers.days import plausible_dates
from wordle_core.readers.text import visible
from wordle_core.rules.daily import puzzle_number

_LINE = re.compile(r"^(?::crown:|[^\w\n]){0,8}([1-6X])/6(\*?)\**:(.*@.*)$", re.MULTILINE)
_MENTION = re.compile(r"<@!?(\d+)>|@((?:(?!<@)[^@])+)")
_STREAK = re.compile(r"(\d{1,4})[ -]day streak")


def is_summary(text: str) -> bool:
    return _LINE.search(text) is not None


def read_summaries(
    summaries: Sequence[Message], transcript: Transcript, shared: Sequence[Result], latest: int
) -> tuple[list[Result], list[Message]]:
    """Gives the results, dated as well as can be, and the summaries with no usable date."""
    known = {(r.player, r.puzzle): r.guesses for r in shared if r.series == "nyt"}
    days = _days([summary.sent for summary in summaries], [p for _, p in known])
    dated, undated = [], []
    for summary, day in zip(summaries, days, strict=True):
        if day is not None and 2 < day <= latest:
            dated.append((summary, day - 1))
        else:
            undated.append(summary)
    results = [
        result
        for summary, puzzle in _dated_by_streak(dated)
        for result in _scores(visible(summary.text), puzzle, transcript)
    ]

    def agreement(shift: int) -> int:
        """Counts the moved results that match a player's own share, less those that differ."""
        pairs = (((r.player, r.puzzle + shift), r.guesses) for r in results)
        return sum(1 if known[key] == guesses else -1 for key, guesses in pairs if key in known)

    # Two scores agree by chance often enough that one match is no reason to move.
    shift = max((0, -1, 1), key=agreement)
    if agreement(shift) <= 1:
        shift = 0
    return [replace(result, puzzle=result.puzzle + shift) for result in results], undated


def _scores(text: str, puzzle: int, transcript: Transcript) -> Iterator[Result]:
    for score, star, mentions in _LINE.findall(text):
        for number, name in _MENTION.findall(mentions):
            if person := number or name.strip(" ,\t"):
                guesses = None if score == "X" else int(score)
                person = number or transcript.person_called(person)
                yield Result(person, "nyt", puzzle, guesses, hard=bool(star), inferred=True)


def _days(stamps: list[str], anchors: list[int]) -> list[int | None]:
    """Reads the dates in the order that keeps them closest to the puzzles shared in the chat."""

    def spread(days: list[int | None]) -> float:
        found = [day for day in days if day is not None]
        middle = median(anchors or found or [0])
        return sum(abs(day - middle) for day in found)

    readings = list(map(plausible_dates, stamps))
    orders = (DateOrder.MONTH_FIRST, DateOrder.DAY_FIRST)
    options = (
        [puzzle_number(r[order]) if order in r else None for r in readings] for order in orders
    )
    return min(options, key=lambda days: (days.count(None), spread(days)))


class _Streak(NamedTuple):
    summary: Message
    length: int
    began: int  # the puzzle before its first, going by this summary's time


def _dated_by_streak(dated: list[tuple[Message, int]]) -> Iterator[tuple[Message, int]]:
    """Corrects times that drift across midnight by the streak, which rises by one a puzzle."""
    runs: list[list[_Streak]] = []
    for summary, puzzle in dated:
        if not (found := _STREAK.search(summary.text)):
            yield summary, puzzle
            continue
        streak = _Streak(summary, length=int(found[1]), began=puzzle - int(found[1]))
        if not runs or not _continues(runs[-1], streak):
            runs.append([])
        runs[-1].append(streak)
    for run in runs:
        began = mode(streak.began for streak in run)
        yield from ((streak.summary, began + streak.length) for streak in run)


def _continues(run: list[_Streak], streak: _Streak) -> bool:
    return streak.length > run[-1].length and abs(streak.began - run[0].began) <= 1
