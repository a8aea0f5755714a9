"""The items that make up a league. Each one's key starts with the league's id.

A league has no row of its own. Its organiser and members each keep their part among their items,
so it travels in their browsers' copies and exports, and comes back from there after a wipe.
"""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordle_core.rules.records import Claim
from wordle_core.storage.items import Kind

LEAGUE_KINDS = (Kind.LEAGUE, Kind.SEAT, Kind.ROSTER, Kind.GONE, Kind.ENTERED)
ID_LENGTH = 20  # hex digits, in every id, secret and mark of a league


class Entry(NamedTuple):
    """One person's result in one puzzle."""

    puzzle: int
    guesses: int | None  # None for a loss
    hard: bool = False
    archive: bool = False  # played later, so it counts for no streak
    patterns: str = ""  # the rows' colours with spaces between, if they are known
    words: str = ""  # the guesses likewise
    answer: str = ""  # if it is known; one for each board, with spaces between

    def claim(self, series: str) -> Claim:
        return Claim(series, self.puzzle, self.guesses, self.hard, self.archive)


class Charter(NamedTuple):
    """`league:ID`. Holding it makes a player the organiser."""

    secret: str  # the league's id is a hash of it, so nobody else can write a charter
    title: str
    series: str
    invitation: str  # the secret part of the link; empty while the league is private
    merged: dict[str, str]  # by a name's mark, the mark of the person that it counts as


class Seat(NamedTuple):
    """`seat:ID-SEAT`. A member's own record of having joined."""

    title: str  # the league's, for while a wiped server awaits the charter
    series: str
    name: str
    marks: list[str]  # of the member's name, and then of the names that they said were theirs
    invitation: str  # that they joined with


class RosterLine(NamedTuple):
    """`roster:ID-SEAT`. The organiser's record of a seat, which outlasts a change of link."""

    name: str
    marks: list[str]


class Departure(NamedTuple):
    """`gone:ID-SEAT`. The seat has ended for good, and its names' earlier results with it."""

    marks: list[str]
    invitation: str  # as in the seat
    removed: bool  # by the organiser, and not by the person's own choice


class Batch(NamedTuple):
    """`entered:ID-MARK-BATCH`. Results that were put in under one name, at one time."""

    name: str
    results: list[Sequence[Any]]  # each is the start of an Entry
    withdrawn: list[int]  # the puzzles whose earlier results were wrong


def league_id(secret: str) -> str:
    return _digest(f"league {secret}")


def name_mark(league: str, name: str) -> str:
    """Stand for a name in one league, whatever its case, where the name must not be kept."""
    return _digest(f"name {league} {name.casefold()}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:ID_LENGTH]
