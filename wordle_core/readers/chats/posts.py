"""What is kept of a chat."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from wordle_core.readers.chats.messages import tidy_name
from wordle_core.readers.meanings import Preview
from wordle_core.readers.tables import Unused
from wordle_core.rules.records import Claim

Series = Literal["nyt", "lab"]
Key = tuple[str, Series, int]
SERIES_NAMES: dict[Series, str] = {"nyt": "NYT Wordle", "lab": "Wordle Lab"}


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    series: Series
    puzzle: int
    guesses: int | None  # None for a loss
    hard: bool = False
    archive: bool = False  # played later, so it counts for no streak
    patterns: tuple[str, ...] = ()  # empty if the grid is missing or disagrees with the score
    words: tuple[str, ...] = ()  # the guesses, if every row names one
    inferred: bool = False  # from a Discord summary, which has no puzzle number

    @property
    def key(self) -> Key:
        """Identifies the result in a league, which has one for each player and puzzle."""
        return self.player, self.series, self.puzzle

    def claim(self) -> Claim:
        return Claim(self.series, self.puzzle, self.guesses, self.hard, self.archive)


@dataclass(frozen=True, slots=True)
class Skipped:
    where: str
    player: str
    reason: str


@dataclass(frozen=True, slots=True)
class Unsigned:
    """A result whose sender cannot be told. It counts once someone says who that was."""

    where: str
    result: Result


@dataclass(frozen=True)
class Chat:
    source: str
    shared: tuple[Result, ...]
    inferred: tuple[Result, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    unsigned: tuple[Unsigned, ...] = ()
    unused: tuple[Unused, ...] = ()  # a score sheet's titles, totals and other columns
    preview: Preview | None = None  # only a table has one

    @property
    def is_empty(self) -> bool:
        return not (self.shared or self.inferred or self.unsigned)

    def signed(self, senders: Iterable[str]) -> "Chat":
        """Gives senders to the first unsigned results. An empty name leaves one out."""
        answers = list(zip(self.unsigned, senders, strict=False))
        named = [
            replace(one.result, player=tidy_name(name)) for one, name in answers if name.strip()
        ]
        shared = tuple(first_results([*self.shared, *named])) if named else self.shared
        return replace(self, shared=shared, unsigned=self.unsigned[len(answers) :])

    def results(self, shift: int | None = 0) -> list[Result]:
        """Lists the results, with the inferred ones moved by `shift` days, or left out if None."""
        if shift is None or not self.inferred:
            return list(self.shared)
        moved = (replace(result, puzzle=result.puzzle + shift) for result in self.inferred)
        return first_results([*self.shared, *moved])


def merge_names(results: Iterable[Result], merged: Mapping[str, str]) -> list[Result]:
    """Renames the players that are keys of `merged`, and keeps the first of each puzzle."""
    return first_results(
        replace(result, player=merged[result.player]) if result.player in merged else result
        for result in results
    )


def players_of(results: Iterable[Result]) -> list[str]:
    return sorted({result.player for result in results}, key=str.casefold)


def first_results(results: Iterable[Result]) -> list[Result]:
    """Keeps each player's first result of each puzzle."""
    firsts: dict[Key, Result] = {}
    for result in results:
        firsts.setdefault(result.key, result)
    return list(firsts.values())
