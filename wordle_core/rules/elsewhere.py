"""What a player brings from the NYT's game: whole games, results without words, and totals."""

from collections.abc import Sequence
from datetime import UTC, datetime, time
from typing import Any, NamedTuple

from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.daily import local_day, puzzle_day, puzzle_number
from wordle_core.rules.game import MAX_GUESSES, Game, Variant
from wordle_core.rules.records import Mode, Record
from wordle_core.rules.words import OFFICIAL_LISTS


class Totals(NamedTuple):
    """The NYT's statistics, as they stood after one puzzle."""

    puzzle: int  # NYT games up to this one are already counted
    wins: tuple[int, ...]  # in one guess, in two, … in six
    losses: int
    streak: int
    best_streak: int

    @property
    def won(self) -> int:
        return sum(self.wins)

    @property
    def played(self) -> int:
        return self.won + self.losses

    @classmethod
    def checked(cls, values: Sequence[Any]) -> "Totals":
        puzzle, wins, losses, streak, best = values
        counts = (*wins, losses, streak, best)
        if len(wins) != MAX_GUESSES or any(type(n) is not int or not 0 <= n < 1e5 for n in counts):
            raise InputError(_("Each total must be a whole number from 0 to 99,999."))
        if not streak <= best <= sum(wins):
            raise InputError(_("A streak cannot be longer than the best, nor that than the wins."))
        return cls(checked_puzzle(puzzle), tuple(wins), losses, streak, best)


def latest_puzzle() -> int:
    """Return the newest puzzle that anyone can have played: it is tomorrow somewhere."""
    return puzzle_number(local_day("UTC")) + 1


def checked_puzzle(puzzle: object) -> int:
    latest = latest_puzzle()
    if type(puzzle) is not int or not 0 <= puzzle <= latest:
        raise InputError(_("The NYT's puzzles run from 0 to {last:,}.", last=latest))
    return puzzle


def played_elsewhere(puzzle: int, game: Game) -> Record:
    """Make the record of an NYT puzzle. Its id follows from the puzzle, so each has only one."""
    day = puzzle_day(checked_puzzle(puzzle))
    rules = game.rules
    if rules.words.name not in OFFICIAL_LISTS or rules.variant is not Variant.CLASSIC:
        raise InputError(_("Only a game of the NYT's Wordle can be saved with a puzzle number."))
    if not game.over:
        raise InputError(_("Only a finished game can be saved."))
    noon = int(datetime.combine(day, time(12), UTC).timestamp() * 1000)
    return Record(f"g{noon:011x}{0:020}", Mode.ELSEWHERE, puzzle, day, game, verified=False)
