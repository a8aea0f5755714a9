"""Finding the heading row, and what each column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from wordle_core.readers.cells import Row, number
from wordle_core.readers.daily_results.days import read_puzzle
from wordle_core.readers.daily_results.entries import OUTCOMES

MODES = {
    spelling: mode
    for mode, spellings in {
        "normal": "normal regular standard default easy false no 0",
        "hard": "hard true yes 1",
        "all": "all both any overall combined",
    }.items()
    for spelling in spellings.split()
}
# Each role's names, surest first, once the words in _PADDING are gone.
_NAMES = {
    "date": "date,puzzle date,game date,contest date,print date,datum,fecha,tanggal,"
    "timestamp,datetime,date time,day",
    "puzzle": "puzzle,contest,puzzle id,wordle id,game id,game,wordle,day,",
    "word": "word,answer,solution,target,word day,target word,answer word,solution word,"
    "wordle word,wordle answer,wort,mot,palabra,kata,wordle",
    "mode": "mode,game mode,difficulty,is hard,is hard mode,hard mode,hard",
    "players": "reported results,reports,games,players,results,reported,total games,total players,"
    "total results,total reports,games played,plays,responses,tweets,sample size,total,count,n",
    "hard_players": "hard mode,hard mode players,hard mode reports,hard mode count,hard mode games,"
    "hard mode results,hardmode,hard players,hard count,n hard,hard",
}
_PADDING = {"number", "num", "no", "nr", "#", "of", "in", "the"}
_PERCENT = {"%", "pct", "perc", "percent", "percentage"}
_OUTCOME_PADDING = {
    *_PADDING,
    *_PERCENT,
    *("try", "tries", "guess", "guesses", "attempt", "attempts", "turn", "turns", "row", "score"),
    *("solved", "won", "win", "wins", "n", "p", "g", "count", "share", "frac", "fraction", "prop"),
    *("proportion", "rate", "players", "games", "or", "more", "plus", "st", "nd", "rd", "th"),
}
_OUTCOME_NAMES = {
    name: outcome
    for outcome, names in zip(
        OUTCOMES,
        [
            *("1 one first", "2 two second", "3 three third", "4 four fourth", "5 five fifth"),
            "6 six sixth",
            "x px nx 7 seven fail fails failed failure failures unsolved not lost loss losses "
            "miss missed dnf",
        ],
        strict=True,
    )
    for name in names.split()
}


@dataclass(frozen=True)
class Heading:
    place: int  # among the rows that are not blank
    row: int
    cells: list[str]
    outcomes: dict[str, int]  # the column of each
    says_percent: bool
    repeats_outcomes: bool

    @property
    def missing(self) -> list[str]:
        return [outcome for outcome in OUTCOMES if outcome not in self.outcomes]


def best_heading(top: Sequence[Row]) -> Heading | None:
    """The first row that names the most outcomes."""
    headings = (_heading(top, place) for place in range(len(top)))
    return min(headings, key=lambda heading: len(heading.missing), default=None)


def columns_under(heading: Heading, above: Sequence[str], body: Sequence[Row]) -> dict[str, int]:
    """The column of each role. A heading merged over two rows has its text in the one above."""
    names = [
        " ".join(word for word in _words(own or upper) if word not in _PADDING)
        if _words(own or upper)
        else None
        for own, upper in zip_longest(heading.cells, above, fillvalue="")
    ]
    columns = dict(heading.outcomes)
    for role, known in _NAMES.items():
        named = (at for name in known.split(",") for at, own in enumerate(names) if own == name)
        for at in named:
            values = [cells[at] for _, cells in body if at < len(cells) and cells[at]]
            if values and at not in columns.values() and _holds(role, names[at] or "", values):
                columns[role] = at
                break
    return columns


def _holds(role: str, name: str, values: list[str]) -> bool:
    """Some names fit two roles, and then the values decide."""
    if role == "mode" and name != "mode":
        return 2 * sum(value.lower() in MODES for value in values) > len(values)
    if name in ("day", "wordle"):
        puzzles = sum(read_puzzle(value) is not None for value in values)
        return (2 * puzzles >= len(values)) == (role == "puzzle")
    return True


def _heading(top: Sequence[Row], place: int) -> Heading:
    row, cells = top[place]
    named = [(outcome, at) for at, cell in enumerate(cells) if (outcome := _outcome(cell))]
    outcomes = dict(reversed(named))
    above = top[place - 1][1] if place else []
    first = outcomes.get("1", 0)
    labels = " ".join([*cells[first : first + 1], *above[first : first + 1]])
    says_percent = not _PERCENT.isdisjoint(_words(labels))
    return Heading(place, row, cells, outcomes, says_percent, len(named) > len(outcomes))


def _outcome(cell: str) -> str | None:
    if "%" not in cell and (value := number(cell)) is not None:
        return _OUTCOME_NAMES.get(f"{value:g}")
    words = _words(re.sub(r"(?<=\w)\s*/\s*6", "", re.sub(r">\s*6", "7", cell)))
    meant = {_OUTCOME_NAMES.get(word) for word in words if word not in _OUTCOME_PADDING}
    return meant.pop() if len(meant) == 1 else None


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+|[%#]", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", cell).lower())
