"""Word lists that users have brought. A list never changes, so each is read once while in use."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from weakref import WeakValueDictionary

import sqlalchemy as sa
from cachetools import LRUCache, TTLCache

from wordle_core.errors import InputError, StorageError
from wordle_core.i18n import _
from wordle_core.rules.daily import FIRST_DAY, local_day
from wordle_core.rules.words import OWN_LIST_NAME, WordList, load_list
from wordle_core.storage.database import Database
from wordle_core.storage.items import Kind
from wordle_core.storage.schema import games, items, upsert, word_lists
from wordle_core.storage.table_files import erase_list_tables

MOST_CHARACTERS = 50_000_000  # of all stored lists together
_LEAST_CHARACTERS = 10_000  # what even a tiny list counts for, which bounds their number too
_MOST_WORDS_IN_MEMORY = 250_000
_MOST_LISTS_IN_MEMORY = 16
_SECONDS_TRUSTED = 10  # then a list is looked up again, since another process may delete it

HAS_A_MOVE = (games.c.guesses != "") | games.c.gave_up

_Place = tuple[sa.URL, str]  # a database, and the name of a list in it


def _weight(words: WordList) -> int:
    """Return how much of the memory for lists this one takes, in words."""
    uploaded = len(words.source.guesses) if words.source else 0
    least = _MOST_WORDS_IN_MEMORY // _MOST_LISTS_IN_MEMORY
    return min(max(len(words.guesses), uploaded, least), _MOST_WORDS_IN_MEMORY)


_in_use = WeakValueDictionary[_Place, WordList]()
_recent = LRUCache[_Place, WordList](_MOST_WORDS_IN_MEMORY, _weight)  # keeps these in use
_seen_stored: TTLCache[_Place, bool] = TTLCache(maxsize=1000, ttl=_SECONDS_TRUSTED)
_caches_lock = threading.Lock()


class UnknownListError(InputError):
    def __init__(self) -> None:
        super().__init__(
            _("That word list is not on this server now: its maker can visit, or upload it again.")
        )


def list_named(database: Database, name: str) -> WordList:
    """Find a list. A shipped one needs no database, and one in use outlasts a break in it."""
    if not OWN_LIST_NAME.fullmatch(name):
        return load_list(name)
    place = (database.engine.url, name)
    if words := _trusted(place):
        return words
    try:
        with database.transaction() as connection:
            return find_list(connection, name)
    except StorageError:
        if words := _in_use.get(place):
            return words
        raise


def find_list(connection: sa.Connection, name: str) -> WordList:
    """Return a shipped list, or one that was uploaded. Raises UnknownListError if that is gone."""
    if not OWN_LIST_NAME.fullmatch(name):
        return load_list(name)
    place = (connection.engine.url, name)
    if words := _trusted(place):
        return words
    words = _in_use.get(place)
    columns = [word_lists.c.name] if words else list(word_lists.c)
    row = connection.execute(sa.select(*columns).where(word_lists.c.name == name)).first()
    if row is None:
        _forget(place)
        raise UnknownListError
    if words is None:
        words = WordList.own(row.answers.split(), row.guesses.split(), row.title, row.dictionary)
    with _caches_lock:
        _in_use[place] = words
        _recent[place] = words
        _seen_stored[place] = True
    return words


def save_list(connection: sa.Connection, words: WordList) -> None:
    """Store an own list. A shipped one, or the stand-in for a lost one, has nothing to save."""
    source = words.source
    if source is None:
        return
    today = local_day(None)
    saved_again = word_lists.update().where(word_lists.c.name == words.name).values(saved_on=today)
    if connection.execute(saved_again).rowcount:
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


def delete_unkept_lists(connection: sa.Connection, names: Iterable[str]) -> None:
    """Delete those of these uploaded lists that no player keeps, with their cached analysis.

    A player keeps a list that they have saved, or made a move on: their browser has a copy of it.
    """
    for name in filter(OWN_LIST_NAME.fullmatch, names):
        saved = sa.exists().where(
            items.c.kind == Kind.LIST.value, items.c.key == name, items.c.value.is_not(None)
        )
        played = sa.exists().where(games.c.list == name, HAS_A_MOVE)
        if not connection.scalar(sa.select(saved | played)):
            with suppress(UnknownListError):
                erase_list_tables(find_list(connection, name))
            _delete(connection, name)


def _make_room(connection: sa.Connection, newest: str, today: date) -> None:
    """Evict the largest and longest idle lists, so big uploads cannot push out a class's list.

    Finished games outlive their list, and a browser's copy brings it back.
    """
    characters = sa.func.length(word_lists.c.answers) + sa.func.length(word_lists.c.guesses)
    query = sa.select(word_lists.c.name, word_lists.c.saved_on, characters.label("characters"))
    stored = connection.execute(query).all()
    sizes = {row.name: max(row.characters, _LEAST_CHARACTERS) for row in stored}
    excess = sum(sizes.values()) - MOST_CHARACTERS
    if excess <= 0:
        return
    saved_on = {row.name: row.saved_on or FIRST_DAY for row in stored}
    last_games = sa.select(games.c.list, sa.func.max(games.c.day)).group_by(games.c.list)
    played_on = dict(connection.execute(last_games).all())

    def waste(name: str) -> int:
        last_used = max(saved_on[name], played_on.get(name, FIRST_DAY))
        idle_days = max((today - last_used).days, 0)
        return int(sizes[name] * (idle_days + 1))

    for name in sorted(sizes.keys() - {newest}, key=waste, reverse=True):
        _delete(connection, name)
        excess -= sizes[name]
        if excess <= 0:
            return


def _delete(connection: sa.Connection, name: str) -> None:
    connection.execute(word_lists.delete().where(word_lists.c.name == name))
    _forget((connection.engine.url, name))


def _trusted(place: _Place) -> WordList | None:
    """Return the list from memory, if it was in the database a moment ago."""
    with _caches_lock:
        return _in_use.get(place) if place in _seen_stored else None


def _forget(place: _Place) -> None:
    with _caches_lock:
        for cache in (_in_use, _recent, _seen_stored):
            cache.pop(place, None)
