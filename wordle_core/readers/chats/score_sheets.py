"""The spreadsheet that a family keeps: a row for each day, and a column for each person."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from wordle_core.readers.cells import Row
from wordle_core.readers.chats.json_and_csv import NAMES, field_name
from wordle_core.readers.chats.messages import UNNAMED, Message, Transcript, tidy_name
from wordle_core.readers.daily_results.days import plausible_dates, read_puzzle, settle_days
from wordle_core.readers.daily_results.entries import DayEntry
from wordle_core.readers.sheets import SUMMARY, Sheet
from wordle_core.rules.daily import puzzle_number

_PUZZLE = re.compile(r"(?:wordle|puzzle|game|day|)(?:number|num|no|nr|id|)")
_OWN_SCORE = re.compile(r"(?:my|numberof)?(?:score|result|guesses|tries|attempts)")
_NOBODY = re.compile(
    r"(?:(?:daily|group|family|our)\W)?(?:average|avg|mean|median|total|sum|count|min|max|best|worst"
    r"|par|rank|streak|week|month|year|winner|players|notes?|comments?|difficulty|diff|hard)\b",
    re.IGNORECASE,
)
_SCORE = re.compile(
    r"(?:.*Wordle\b.{1,16} )?(?:(?P<won>[1-6])(?:[.,]0)?|7|X|❌|fail(?:ed)?|lost|loss|dnf)"
    r"(?: ?/ ?6|(?=\*?$))(?P<hard>\*?)(?: .*)?",
    re.IGNORECASE,
)
# A spreadsheet takes 5/6 for the sixth of May, or the fifth of June.
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun")
_AS_DATE = re.compile(rf"\d{{4}}-0([1-6])-0([1-6]) 00:00:00|0?([1-6])-({'|'.join(_MONTHS)})")
_ABSENT = re.compile(r"[\W0]*|n/?a|dnp|skip(?:ped)?", re.IGNORECASE)
_ZONES_APART = 1  # days by which a date and a true puzzle number may differ


class Layout(NamedTuple):
    heading: int  # a place in the sheet's top rows
    days: dict[str, int]  # the columns of the date and the puzzle
    scores: dict[int, str]  # whose scores are in each column
    player: int | None  # the column of names, if there is a row for each person and day


def find_layout(sheet: Sheet) -> Layout | None:
    """The heading is the row that names the most columns of scores."""
    is_date = cache(lambda cell: not cell.isalpha() and len(cell) > 4 and plausible_dates(cell))
    layouts = [_layout(sheet.top, place, is_date) for place in reversed(range(len(sheet.top)))]
    usable = [layout for layout in layouts if layout.days and layout.scores]
    return max(usable, key=lambda layout: len(layout.scores), default=None)


def read(sheet: Sheet, layout: Layout, transcript: Transcript) -> Iterator[Message]:
    """Each score is written as a share, so that the same rules apply to it."""
    transcript.source = "a score sheet"
    rows = [
        (DayEntry(number, {role: _at(cells, at) for role, at in layout.days.items()}), cells)
        for number, cells in sheet.rows_below(layout.heading)
        if _is_about_a_day(cells, layout)
    ]
    settle_days([entry for entry, _ in rows])
    for entry, cells in rows:
        for at, name in layout.scores.items():
            cell, where = _at(cells, at), f"row {entry.row}"
            score = _score(cell)
            if not score and _ABSENT.fullmatch(cell):
                continue
            person = tidy_name(name if layout.player is None else _at(cells, layout.player))
            if entry.day is None or entry.puzzle is None:
                yield Message(where, person, "", "Its row has no date or puzzle that can be read.")
            elif not score:
                yield Message(where, person, "", "Its score is not 1 to 6, or X.")
            else:
                by_date = puzzle_number(entry.day)
                puzzle = entry.puzzle if abs(entry.puzzle - by_date) <= _ZONES_APART else by_date
                yield Message(where, person, f"Wordle {puzzle} {score}")


def _layout(top: Sequence[Row], place: int, is_date: Callable[[str], object]) -> Layout:
    def mostly(test: Callable[[str], object], at: int) -> bool:
        below = [_at(cells, at) for _, cells in top[place + 1 :] if not _is_summary(cells)]
        filled = [cell for cell in below if not _ABSENT.fullmatch(cell)]
        return 2 * sum(bool(test(cell)) for cell in filled) >= len(filled) > 0

    heading = top[place][1]
    days: dict[str, int] = {}
    scores: dict[int, str] = {}
    player = None
    if any(map(_score, heading)):
        return Layout(place, {}, {}, None)
    for at, label in enumerate(heading):
        name = field_name(label)
        if "date" not in days and mostly(is_date, at):
            days["date"] = at
        elif (label == "#" or (name and _PUZZLE.fullmatch(name))) and mostly(read_puzzle, at):
            days.setdefault("puzzle", at)
        elif label and not _NOBODY.match(label) and mostly(_score, at):
            scores[at] = UNNAMED if _OWN_SCORE.fullmatch(name) else label
        elif name in NAMES:
            player = at
    own = {at: name for at, name in scores.items() if _OWN_SCORE.fullmatch(field_name(heading[at]))}
    if player is not None and (own or len(scores) == 1):
        return Layout(place, days, own or scores, player)
    return Layout(place, days, scores, None)


def _score(cell: str) -> str | None:
    if mistaken := _AS_DATE.fullmatch(cell.lower()):
        month, day, day_before_name, name = mistaken.groups()
        taken, limit = sorted(
            [day, month] if day else [day_before_name, f"{_MONTHS.index(name) + 1}"]
        )
        return f"{taken}/6" if limit == "6" else None
    score = _SCORE.fullmatch(cell)
    return f"{score['won'] or 'X'}/6{score['hard']}" if score else None


def _is_about_a_day(cells: list[str], layout: Layout) -> bool:
    """Not a total, a repeated heading or a note."""
    dated = any(char.isdigit() for at in layout.days.values() for char in _at(cells, at))
    undated = not any(_at(cells, at) for at in layout.days.values())
    return not _is_summary(cells) and (dated or undated)


def _is_summary(cells: list[str]) -> bool:
    return SUMMARY.match(next(filter(None, cells), "")) is not None


def _at(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""
