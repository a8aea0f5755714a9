"""A game as it is kept: in the database, in the browser's copy and in exports."""

import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from wordle_core.errors import InputError, quoted
from wordle_core.i18n import _
from wordle_core.rules.daily import FIRST_DAY, puzzle_day, puzzle_number
from wordle_core.rules.game import MAX_GUESSES, Game, RefusedError, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import OWN_LIST_NAME, WordList, load_list

# The letter in front stops a spreadsheet from reading an id as a number.
_GAME_ID = re.compile(r"g([0-9a-f]{11})[0-9a-f]{20}")

ListFinder = Callable[[str], WordList]
Choice = TypeVar("Choice", bound=StrEnum)


class Mode(StrEnum):
    DAILY = "daily"
    ARCHIVE = "archive"  # a daily puzzle played on another day: it counts for no streak
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    ROOM = "room"
    ELSEWHERE = "elsewhere"  # the NYT's puzzle, played there and saved here

    @property
    def label(self) -> str:
        return {
            Mode.DAILY: _("Daily"),
            Mode.ARCHIVE: _("Archive"),
            Mode.PRACTICE: _("Practice"),
            Mode.CHALLENGE: _("Challenge"),
            Mode.ROOM: _("Room"),
            Mode.ELSEWHERE: "NYT",
        }[self]


@dataclass(frozen=True)
class Record:
    id: str
    mode: Mode
    puzzle: int | None
    day: date  # on the player's calendar, when the game began
    game: Game
    verified: bool = True  # played on this installation, so fit for a leaderboard

    def fields(self) -> dict[str, Any]:
        """Plain values, from which `from_fields` makes the record again."""
        return {
            "id": self.id,
            "list": self.game.rules.words.name,
            "variant": self.game.rules.variant.value,
            "mode": self.mode.value,
            "puzzle": self.puzzle,
            "day": self.day.isoformat(),
            "difficulty": self.game.rules.difficulty.value,
            "answer": " ".join(self.game.answers),
            "guesses": " ".join(self.game.guesses),
            "gave_up": self.game.gave_up,
            "verified": self.verified,
        }

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], find_list: ListFinder = load_list) -> "Record":
        """Trust nothing: check every field, and play the game again by the rules."""
        try:
            return _checked(fields, find_list)
        except InputError:
            raise
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise InputError("A field is missing or of the wrong kind.") from error


class Claim(NamedTuple):
    """A result from a group chat that the player has said is theirs. It has no words."""

    series: str  # "nyt" or "lab": their puzzles have the same numbers but different words
    puzzle: int
    guesses: int | None  # None for a loss
    hard: bool
    archive: bool

    @classmethod
    def checked(cls, values: Sequence[Any]) -> "Claim":
        series, puzzle, guesses, hard, archive = values
        latest = puzzle_number(datetime.now(UTC).date()) + 1
        known = series in ("nyt", "lab") and puzzle in range(latest + 1)
        if not known or guesses not in (None, *range(1, MAX_GUESSES + 1)):
            raise InputError("That is not the result of any puzzle.")
        return cls(series, int(puzzle), guesses and int(guesses), bool(hard), bool(archive))


@dataclass(frozen=True)
class DrillTry:
    drill: str  # names the position, in at most 200 characters
    at: datetime
    right: bool


def list_or_stand_in(name: str, words_played: str, find_list: ListFinder) -> WordList:
    """Find the list, or if it is lost make one of the game's words, to store and count it."""
    words = words_played.split()
    length = len(words[0]) if words else 0
    try:
        return find_list(name).of_length(length)
    except InputError:
        if not OWN_LIST_NAME.fullmatch(name) or not "".join(words).isalpha():
            raise
        return WordList.of(name, (word for word in words if len(word) == length))


def new_game_id() -> str:
    """Make an id that cannot be guessed, and that sorts by the time it was made."""
    return f"g{int(datetime.now(UTC).timestamp() * 1000):011x}{secrets.token_hex(10)}"


def started_at(game_id: str) -> int:
    """Return when the id was made, in milliseconds since 1970."""
    match = _GAME_ID.fullmatch(game_id)
    if match is None:
        raise InputError(f"{quoted(game_id)} is not a game id.")
    return int(match[1], 16)


def started_on(game_id: str) -> date:
    return date(1970, 1, 1) + timedelta(milliseconds=started_at(game_id))


def _checked(fields: Mapping[str, Any], find_list: ListFinder) -> Record:
    started_at(fields["id"])  # refuses anything but a game's id
    mode = _choice(Mode, fields["mode"], "mode")
    day = date.fromisoformat(fields["day"])
    if not FIRST_DAY <= day <= datetime.now(UTC).date() + timedelta(days=1):
        raise InputError(f"No game can have been played on {day}.")
    puzzle = _checked_puzzle(fields["puzzle"], mode, day)
    game = _replayed(fields, find_list)
    return Record(fields["id"], mode, puzzle, day, game, verified=fields["verified"] is True)


def _checked_puzzle(puzzle: object, mode: Mode, day: date) -> int | None:
    """Return the puzzle's number if it fits the day, or None for a mode that has no numbers."""
    if mode not in (Mode.DAILY, Mode.ARCHIVE, Mode.ELSEWHERE):
        return None
    if type(puzzle) is not int:
        raise InputError("The puzzle's number is missing.")
    if not 0 <= puzzle <= puzzle_number(day):
        raise InputError(f"There was no puzzle {quoted(puzzle)} by {day}.")
    if mode is Mode.DAILY and puzzle_day(puzzle) != day:
        raise InputError(f"Daily puzzle {puzzle} was on {puzzle_day(puzzle)}, not {day}.")
    return puzzle


def _replayed(fields: Mapping[str, Any], find_list: ListFinder) -> Game:
    """Play the game again, and raise InputError at anything that the rules refuse."""
    words = list_or_stand_in(fields["list"], f"{fields['answer']} {fields['guesses']}", find_list)
    variant = _choice(Variant, fields["variant"], "variant")
    rules = Rules(words, _choice(Difficulty, fields["difficulty"], "difficulty"), variant)
    game = Game(rules, tuple(map(words.checked, fields["answer"].split())))
    if len(game.answers) != rules.boards:
        raise InputError(f"It has {len(game.answers)} answers, not {rules.boards}.")
    for guess in fields["guesses"].split():
        try:
            game = game.replay(guess)
        except RefusedError as refusal:
            raise InputError(f"The guess {quoted(guess)} is refused: {refusal}.") from refusal
    if fields["gave_up"] and not game.over:
        game = game.give_up()
    return game


def _choice(kind: type[Choice], value: str, name: str) -> Choice:
    try:
        return kind(value)
    except ValueError as error:
        raise InputError(f"{quoted(value)} is not a {name}: use {', '.join(kind)}.") from error
