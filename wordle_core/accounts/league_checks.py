"""The checks on a league's items, when they come from a browser or a file.

Each takes the item's key and value, and returns the value or raises ValueError.
"""

import re
from collections.abc import Sequence
from typing import Any

from wordle_core.leagues.limits import MOST_ENTERED, checked_name
from wordle_core.rules.feedback import GREEN
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.records import Claim
from wordle_core.storage.league_items import (
    ID_LENGTH,
    Batch,
    Charter,
    Departure,
    Entry,
    RosterLine,
    Seat,
    league_id,
    name_mark,
)

ID = f"[0-9a-f]{{{ID_LENGTH}}}"
_MOST_MARKS = 1000


def charter(key: str, value: Any) -> list[Any]:
    secret, title, series, invitation, merged = Charter(*value)
    require(league_id(_id(secret)) == key)
    merged = dict(zip(_marks(merged), _marks(merged.values()), strict=True))
    return [secret, _name(title), _series(series), _id(invitation, optional=True), merged]


def seat(_key: str, value: Any) -> list[Any]:
    title, series, name, marks, invitation = Seat(*value)
    require(marks)
    return [
        _name(title),
        _series(series),
        _name(name),
        _marks(marks),
        _id(invitation, optional=True),
    ]


def roster_line(_key: str, value: Any) -> list[Any]:
    name, marks = RosterLine(*value)
    require(marks)
    return [_name(name), _marks(marks)]


def departure(_key: str, value: Any) -> list[Any]:
    marks, invitation, removed = Departure(*value)
    return [_marks(marks), _id(invitation, optional=True), removed is True]


def batch(key: str, value: Any) -> list[Any]:
    name, results, withdrawn = Batch(*value)
    league, mark, _batch = key.split("-")
    require(name_mark(league, _name(name)) == mark)
    require(len(results) + len(withdrawn) <= MOST_ENTERED)
    require(all(type(puzzle) is int for puzzle in withdrawn))
    for values in results:
        _check_entry(Entry(*values))
    return [_name(name), list(results), list(withdrawn)]


def grid(key: str, value: Any) -> list[Any]:
    guesses, patterns, words = value
    puzzle = int(key.split("-")[1])  # as in nyt-620
    _check_entry(Entry(puzzle, guesses, patterns=patterns, words=words))
    return [guesses, patterns, words]


def _check_entry(entry: Entry) -> None:
    claim = entry.claim("nyt")
    checked = Claim.checked(claim)
    # The check converts what it can, but the entry is stored as it came.
    require(list(map(type, checked)) == list(map(type, claim)))
    require(entry.answer == "")
    patterns = entry.patterns.split()
    words = entry.words.split()
    if patterns:
        require(len(patterns) == (entry.guesses or MAX_GUESSES))
        is_won = entry.guesses is not None
        ends_solved = patterns[-1] == GREEN * 5
        require(ends_solved == is_won)
    require(len(words) in (0, len(patterns)))
    require(all(re.fullmatch("[GY-]{5}", pattern) for pattern in patterns))
    require(all(re.fullmatch("[a-z]{5}", word) for word in words))


def _name(name: str) -> str:
    return checked_name(name, "A name in a league")


def _series(series: str) -> str:
    require(series in ("nyt", "lab"))
    return series


def _marks(marks: Sequence[str] | Any) -> list[str]:
    require(len(marks) <= _MOST_MARKS)
    return list(map(_id, marks))


def _id(text: str, *, optional: bool = False) -> str:
    require((optional and text == "") or re.fullmatch(ID, text))
    return text


def require(condition: object) -> None:
    if not condition:
        raise ValueError
