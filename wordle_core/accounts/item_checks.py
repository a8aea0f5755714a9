"""An item from a browser or a file is trusted no more than a game from there."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from wordle_core.accounts import league_checks
from wordle_core.accounts.league_checks import ID, require
from wordle_core.errors import InputError, quoted
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.overtime import Stage
from wordle_core.rules.records import Claim, Record
from wordle_core.rules.spelling import printable
from wordle_core.rules.words import WordList
from wordle_core.storage.items import Item, Kind
from wordle_core.storage.player_items import (
    can_be_copied,
    claim_of,
    claim_value,
    drill_try_of,
    elsewhere_record,
    elsewhere_value,
)
from wordle_core.storage.profile import Profile

_MOST_PAST_ANSWERS = 10_000
_MOST_PUZZLES = 100_000
_LONGEST_WORD = 40
_LONGEST_SETTING = 100
_LONGEST_TITLE = 200
_LONGEST_EXTRA_GUESSES = 400  # characters, in all
_composed = partial(unicodedata.normalize, "NFC")
_LAST_VERSION = 1 << 48  # far off, and a browser still counts exactly


def checked_item(name: str, version: object, value: Any) -> Item:
    """Make an item from a name such as `setting:language`, or raise InputError if it is bad."""
    try:
        label, key = name.split(":", 1)
        kind = Kind(label)
        key_shape, check = _CHECKS[kind]
        require(key.isprintable() and re.fullmatch(key_shape, key))
        if type(version) is not int or not 0 <= version < _LAST_VERSION:
            raise ValueError
        return Item(kind, key, version, None if value is None else check(key, value))
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError(f"The item {quoted(name)} is damaged.") from error


def _profile(_key: str, value: Any) -> list[Any]:
    profile = Profile.checked(value[0], on_leaderboard=value[1] is True)
    return [profile.name, profile.on_leaderboard]


def _setting(_key: str, value: Any) -> Any:
    require(isinstance(value, bool) or (len(value) <= _LONGEST_SETTING and value.isprintable()))
    return value


def _elsewhere(key: str, value: Any) -> list[Any]:
    replayed = Record.from_fields(elsewhere_record(key, value).fields())
    require(replayed.game.over)
    return elsewhere_value(replayed)


def _claim(key: str, value: Any) -> list[Any]:
    return claim_value(Claim.checked(claim_of(key, value)))


def _drill_try(key: str, value: Any) -> bool:
    return drill_try_of(key, right=value is True).right


def _past_answers(_key: str, value: Any) -> list[Any]:
    require(len(value) <= _MOST_PAST_ANSWERS)
    require(all(len(word) <= _LONGEST_WORD and word.isprintable() for word, _ in value))
    puzzles = [puzzle for _, puzzle in value if puzzle is not None]
    require(all(type(puzzle) is int and 0 <= puzzle < _MOST_PUZZLES for puzzle in puzzles))
    return [[word, puzzle] for word, puzzle in value]


def _overtime(_key: str, value: Any) -> list[str]:
    stage, extra_guesses = value
    require(len(extra_guesses) <= _LONGEST_EXTRA_GUESSES and extra_guesses.isprintable())
    return [Stage(stage).value, extra_guesses]


def _list(key: str, value: Any) -> Any:
    if value == []:  # a list that was too large to copy
        return value
    answers, guesses, title, dictionary = value
    answers = [_composed(word) for word in answers]
    guesses = [_composed(word) for word in guesses]
    require(all(word.isprintable() and word.split() == [word] for word in answers + guesses))
    require(len(title) <= _LONGEST_TITLE and printable(title) == title)
    source: list[Any] = [answers, guesses, _composed(title), dictionary]
    words = WordList.own(*source)
    require(words.name == key and can_be_copied(words))
    return source


# For each kind: the shape of its keys, and its value once checked.
_CHECKS: dict[Kind, tuple[str, Callable[[str, Any], Any]]] = {
    Kind.PROFILE: ("", _profile),
    Kind.SETTING: ("[a-z_]{1,40}", _setting),
    Kind.ELSEWHERE: ("0|[1-9][0-9]{0,5}", _elsewhere),
    Kind.CLAIM: ("[a-z]{3}-(0|[1-9][0-9]{0,5})-[0-9a-f]{0,8}", _claim),
    Kind.TOTALS: ("", lambda _, value: list(Totals.checked(value))),
    Kind.PAST_ANSWERS: ("", _past_answers),
    Kind.DRILL: ("[0-9]{1,14} .{1,200}", _drill_try),
    Kind.LIST: ("own-[0-9a-f]{16}", _list),
    Kind.BACKUP: ("", lambda _, games: int(games)),
    Kind.OVERTIME: ("g[0-9a-f]{31}", _overtime),
    Kind.GAVE_UP: ("", _setting),
    Kind.DEVICE: ("[0-9a-f]{32}", lambda _key, _value: True),
    Kind.CODE_SHOWN: ("", lambda _key, _value: True),
    Kind.GRID: ("(nyt|lab)-(0|[1-9][0-9]{0,5})", league_checks.grid),
    Kind.LEAGUE: (ID, league_checks.charter),
    Kind.SEAT: (f"{ID}-{ID}", league_checks.seat),
    Kind.ROSTER: (f"{ID}-{ID}", league_checks.roster_line),
    Kind.GONE: (f"{ID}-{ID}", league_checks.departure),
    Kind.ENTERED: (f"{ID}-{ID}-{ID}", league_checks.batch),
}
