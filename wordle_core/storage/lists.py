"""Word lists that users have brought. A list never changes, so each is read once."""

import weakref
from collections import deque
from datetime import date

import sqlalchemy as sa

from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.daily import FIRST_DAY, local_day
from wordle_core.rules.words import OWN_LIST_NAME, WordList, load_list
from wordle_core.storage.database import Database
from wordle_core.storage.schema import games, upsert, word_lists

MOST_CHARACTERS = 50_000_000  # of all stored lists together
_LEAST_CHARACTERS = 10_000  # what even a tiny list counts for, which bounds their number too
_MOST_WORDS_KEPT = 250_000
_in_use = weakref.WeakValueDictionary[tuple[object, str], WordList]()
_recent = deque[WordList](maxlen=16)  # keeps the latest lookups alive, and so in use


class UnknownListError(InputError):
    def __init__(self) -> None:
        super().__init__(
            _("That word list is not on this server now: its maker can visit, or upload it again.")
        )


def list_named(database: Database, name: str) -> WordList:
    """Find a list, without connecting if it is shipped or in use."""
    if not OWN_LIST_NAME.fullmatch(name):
        return load_list(name)
    if words := _in_use.get((database.engine.url, name)):
        return words
    with database.transaction() as connection:
        return find_list(connection, name)


def find_list(connection: sa.Connection, name: str) -> WordList:
    """Return a shipped list, or one that was uploaded."""
    if not OWN_LIST_NAME.fullmatch(name):
        return load_list(name)
    key = (connection.engine.url, name)
    if (words := _in_use.get(key)) is None:
        row = connection.execute(sa.select(word_lists).where(word_lists.c.name == name)).first()
        if row is None:
            raise UnknownListError
        words = WordList.own(row.answers.split(), row.guesses.split(), row.title, row.dictionary)
        _in_use[key] = words
        _recent.append(words)
        while sum(map(_word_count, tuple(_recent)[:-1])) > _MOST_WORDS_KEPT:
            _recent.popleft()
    return words


def save_list(connection: sa.Connection, words: WordList) -> None:
    """Store an own list. A shipped one, or the stand-in for a lost one, has nothing to save."""
    if (source := words.source) is None:
        return
    today = local_day(None)
    again = word_lists.update().where(word_lists.c.name == words.name).values(saved_on=today)
    if connection.execute(again).rowcount:
        return
    row = {
        **source._asdict(),
        "name": words.name,
        "answers": " ".join(source.answers),
        "guesses": " ".join(source.guesses),
        "saved_on": today,
    }
    connection.execute(upsert(connection.dialect, word_lists, "saved_on"), row)
    _make_room(connection, words.name, today)


def _make_room(connection: sa.Connection, newest: str, today: date) -> None:
    """Evict the largest and longest idle lists, so big uploads cannot push out a class's list.

    Finished games outlive their list, and a browser's copy brings it back.
    """
    characters = sa.func.length(word_lists.c.answers) + sa.func.length(word_lists.c.guesses)
    stored = connection.execute(sa.select(word_lists.c.name, word_lists.c.saved_on, characters))
    lists = {name: (saved, max(size, _LEAST_CHARACTERS)) for name, saved, size in stored}
    excess = sum(size for _saved, size in lists.values()) - MOST_CHARACTERS
    if excess <= 0:
        return
    last_games = sa.select(games.c.list, sa.func.max(games.c.day)).group_by(games.c.list)
    played = dict(connection.execute(last_games).all())

    def waste(name: str) -> int:
        saved, size = lists[name]
        idle = today - max(saved or FIRST_DAY, played.get(name, FIRST_DAY))
        return int(size * (max(idle.days, 0) + 1))

    for name in sorted(lists.keys() - {newest}, key=waste, reverse=True):
        connection.execute(word_lists.delete().where(word_lists.c.name == name))
        _in_use.pop((connection.engine.url, name), None)
        if (excess := excess - lists[name][1]) <= 0:
            return


def _word_count(words: WordList) -> int:
    return max(len(words.guesses), len(words.source.guesses) if words.source else 0)
