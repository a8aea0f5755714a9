"""Word lists: the words that can be the answer, and the words that may be guessed."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from wordle_core.errors import InputError, quoted
from wordle_core.feedback import normalise
from wordle_core.paths import LISTS_DIR

DEFAULT_LIST = "nyt"
HELPER_LIST = "likely"
# Each list has its own answers, and names the file of guesses that goes with them.
_GUESS_FILES = {"nyt": "nyt", "original": "original", "likely": "nyt"}
LIST_NAMES = tuple(_GUESS_FILES)


@dataclass(frozen=True)
class WordList:
    """Lower-case words of one length. The guesses include the answers."""

    name: str
    answers: tuple[str, ...] = field(repr=False, hash=False)
    guesses: tuple[str, ...] = field(repr=False, hash=False)

    @classmethod
    def of(cls, name: str, answers: Iterable[str], guesses: Iterable[str] = ()) -> "WordList":
        answers = set(answers)
        return cls(name, tuple(sorted(answers)), tuple(sorted(answers.union(guesses))))

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.guesses))))

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a word does, so a table made from other words is never shown."""
        return checksum([checksum(self.answers), "|", f"~{checksum(self.guesses)}"])

    @cached_property
    def _valid(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def __contains__(self, word: object) -> bool:
        return word in self._valid

    def checked(self, text: str) -> str:
        """The word as this list spells it, or an error that says why it is not one."""
        word = normalise(text)
        if len(word) != self.length:
            raise InputError(f"{quoted(word)} has {len(word)} letters, not {self.length}.")
        if word not in self:
            raise InputError(f"{quoted(word)} is not in the {self.name} word list.")
        return word


def checksum(words: Iterable[str]) -> str:
    """A SHA-256 prefix of the sorted words, one to a line."""
    return hashlib.sha256("".join(f"{word}\n" for word in sorted(words)).encode()).hexdigest()[:16]


@cache
def load_list(name: str) -> WordList:
    if name not in _GUESS_FILES:
        raise InputError(f"There is no list {quoted(name)}: choose {', '.join(LIST_NAMES)}.")
    return WordList.of(name, _read(f"{name}-answers"), _read(f"{_GUESS_FILES[name]}-guesses"))


@cache
def offensive_words() -> frozenset[str]:
    """Valid guesses that we never put forward."""
    return frozenset(_read("offensive"))


def inoffensive(words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in offensive_words()]


def commonest_first(words: Iterable[str]) -> list[str]:
    """Sort by how often English uses each word; words of unknown frequency come last."""
    ranks = _frequency_ranks()
    return sorted(words, key=lambda word: (ranks.get(word, len(ranks)), word))


@cache
def _frequency_ranks() -> dict[str, int]:
    return {word: rank for rank, word in enumerate(_read("english-by-frequency"))}


@cache
def _read(stem: str) -> tuple[str, ...]:
    lines = (LISTS_DIR / f"{stem}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))
