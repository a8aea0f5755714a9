"""Word lists that users have brought. A list never changes, so each is read once."""

import weakref
from collections import deque

import sqlalchemy as sa

from wordle_core.errors import InputError
from wordle_core.i18n import _
from wordle_core.rules.words import OWN_LIST_NAME, WordList, load_list
from wordle_core.storage.schema import insert_into, word_lists

_MOST_WORDS_KEPT = 250_000
_in_use = weakref.WeakValueDictionary[tuple[object, str], WordList]()
_recent = deque[WordList](maxlen=16)  # keeps the latest lookups alive, and so in use


class UnknownListError(InputError):
    def __init__(self) -> None:
        super().__init__(_("That word list is no longer on this server. Upload it again."))


def find_list(connection: sa.Connection, name: str) -> WordList:
    """A shipped list, or one that was uploaded."""
    if not OWN_LIST_NAME.fullmatch(name):
        return load_list(name)
    key = (connection.engine.url, name)
    if (words := _in_use.get(key)) is None:
        row = connection.execute(sa.select(word_lists).where(word_lists.c.name == name)).first()
        if row is None:
            raise UnknownListError
        words = _in_use[key] = WordList.of(name, row.answers.split(), row.guesses.split())
        _recent.append(words)
        while sum(len(kept.guesses) for kept in tuple(_recent)[:-1]) > _MOST_WORDS_KEPT:
            _recent.popleft()
    return words


def save_list(connection: sa.Connection, words: WordList) -> None:
    row = {
        "name": words.name,
        "answers": " ".join(words.answers),
        "guesses": " ".join(words.guesses),
    }
    connection.execute(
        insert_into(connection.dialect, word_lists).values(row).on_conflict_do_nothing()
    )
