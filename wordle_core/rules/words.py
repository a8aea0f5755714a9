"""Word lists: the words that can be the answer, and the words that may be guessed."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from wordle_core.errors import InputError, quoted
from wordle_core.i18n import _
from wordle_core.rules.languages import LANGUAGES, keyboard_for
from wordle_core.rules.spelling import Spelling
from wordle_core.rules.word_files import (
    dictionary_words,
    english_ranks,
    offensive_words,
    restored_answers,
    shipped_words,
)

DEFAULT_LIST = "nyt"
HELPER_LIST = "likely"
# The lists of the real game, each with the name of its file of guesses.
OFFICIAL_LISTS = {"nyt": "nyt", "original": "original", "likely": "nyt"}
_LABELS = {"nyt": "NYT", "original": "Original", "likely": "Likely"} | {
    f"{code}-{length}": f"{language.name} {length}"
    for code, language in LANGUAGES.items()
    for length in language.lengths
}
LIST_NAMES = tuple(_LABELS)
OWN_LIST_NAME = re.compile(r"own-[0-9a-f]{16}")
# What keyboards may send besides a list's own letters.
_OTHER_KEYS = [
    *map(chr, range(0xDF, 0x180)),  # accented Latin
    *map(chr, range(0x3AC, 0x3CF)),  # Greek
    chr(0x451),  # Russian's ё
    *map(chr, range(0x5DA, 0x5E7)),  # Hebrew, for its final forms
]


class Source(NamedTuple):
    """All that makes a user's own list. Its words may be of several lengths."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]  # with the answers
    title: str
    dictionary: str | None  # a language, whose words may be guessed too


@dataclass(frozen=True)
class WordList:
    """Lower-case words of one length. The guesses include the answers."""

    name: str
    answers: tuple[str, ...] = field(repr=False, hash=False)
    guesses: tuple[str, ...] = field(repr=False, hash=False)
    language: str | None = None  # a user's own list has none
    source: Source | None = field(default=None, repr=False, compare=False)  # of an own list

    @classmethod
    def of(
        cls,
        name: str,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        language: str | None = None,
    ) -> "WordList":
        """Make a list with its words sorted, and every answer among its guesses."""
        answers = dict.fromkeys(answers)  # unlike a set, it keeps any order, so sorting is quick
        guesses = dict.fromkeys(guesses) | answers
        return cls(name, tuple(sorted(answers)), tuple(sorted(guesses)), language)

    @classmethod
    def own(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        title: str = "",
        dictionary: str | None = None,
    ) -> "WordList":
        """Make a user's list at its commonest length. Its content names it, so it is fixed."""
        words = cls.of("", answers, guesses)
        title = unicodedata.normalize("NFC", title)
        digest = words.fingerprint
        if title or dictionary:
            digest = checksum([f"{digest} {dictionary} {title}"])
        source = Source(words.answers, words.guesses, title, dictionary)
        return _own_list(f"own-{digest}", source, commonest_length(words.answers))

    @property
    def title(self) -> str:
        return self.source.title if self.source else ""

    @property
    def label(self) -> str:
        """What people call it."""
        if self.language:
            return list_label(self.name)
        return self.title or _("Own list")

    @property
    def full_label(self) -> str:
        """The label for an English sentence, as in "NYT list". It never says "list" twice."""
        is_called_a_list = self.label.lower().split()[-1:] == ["list"]
        return self.label if is_called_a_list else f"{self.label} list"

    @property
    def is_stand_in(self) -> bool:
        """Whether it was made from one game's words, answer included, in place of a lost list."""
        return self.source is None and bool(OWN_LIST_NAME.fullmatch(self.name))

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @property
    def every_answer(self) -> tuple[str, ...]:
        """The answers, with those of an own list's other lengths."""
        return self.source.answers if self.source else self.answers

    @property
    def restored(self) -> frozenset[str]:
        """Answers that the first release lacked, and so are in none of its daily puzzles."""
        return restored_answers(self.language) if self.language else frozenset()

    @cached_property
    def lengths(self) -> tuple[int, ...]:
        return tuple(sorted(set(map(len, self.every_answer))))

    def of_length(self, length: int) -> "WordList":
        """Return the same list at another of its lengths; or itself, if it has no such answers."""
        if length == self.length or self.source is None or length not in self.lengths:
            return self
        return _other_length(self, length)

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.guesses))))

    @property
    def keyboard(self) -> tuple[str, ...]:
        return LANGUAGES[self.language].keyboard if self.language else keyboard_for(self.alphabet)

    @cached_property
    def fingerprint(self) -> str:
        """A checksum of the words, so that a table made from other words is never shown."""
        return checksum([checksum(self.answers), "|", f"~{checksum(self.guesses)}"])

    @cached_property
    def _valid(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def __contains__(self, word: object) -> bool:
        return word in self._valid

    @cached_property
    def _spelling(self) -> Spelling:
        if self.language:
            return Spelling(LANGUAGES[self.language].alphabet)
        written = "".join(self.source.guesses) if self.source else ""
        return Spelling.of_alphabet("".join(sorted({*self.alphabet, *written})))

    def spell(self, text: str) -> str:
        """Return the text in this list's letters, whatever its case, composition or accents."""
        return self._spelling.spell(text)

    def capitals(self, text: str) -> str:
        """Letters or a word as a board shows them, one character for each."""
        whole_word = len(text) == self.length
        return self._spelling.capitals(self._spelling.ended(text) if whole_word else text)

    def alphabetical(self, text: str) -> tuple[str, str]:
        """Return a sort key for letters and words."""
        return self._spelling.alphabetical(text)

    @cached_property
    def folds(self) -> dict[str, str]:
        """What a key types, where that is not its own lower case: in French, "é" types "e"."""
        on_keyboard = set("".join(self.keyboard))
        folds = {}
        for key in ("I", "İ", *filter(str.isalpha, _OTHER_KEYS)):
            typed = self.spell(key)
            if typed != key.lower() and on_keyboard.issuperset(typed):
                folds[key] = typed
        return folds

    @property
    def right_to_left(self) -> bool:
        return unicodedata.bidirectional(self.answers[0][0]) in ("R", "AL")

    def checked(self, text: str) -> str:
        """Spell the word as this list does, or raise an error that says why it is not in it."""
        word = self.spell(text)
        if len(word) != self.length:
            counts = {"count": len(word), "length": self.length}
            raise InputError(
                _("{word} has {count} letters, not {length}.", word=quoted(word), **counts)
            )
        if word not in self:
            if self.language is None and not self.title:
                raise InputError(_("{word} is not in this word list.", word=quoted(word)))
            raise InputError(
                _("{word} is not in the {name} word list.", word=quoted(word), name=self.label)
            )
        return word

    @property
    def offensive(self) -> frozenset[str]:
        """Words that we never put forward. An own list is held to its dictionary's, or English."""
        dictionary = self.source.dictionary if self.source else None
        return offensive_words(self.language or dictionary or "en")

    def inoffensive(self, words: Iterable[str]) -> list[str]:
        offensive = self.offensive
        return [word for word in words if word not in offensive]

    def masked(self, word: str) -> str:
        """Show only the first letter of an offensive word, and any other word whole."""
        return word[0].ljust(len(word), "•") if word in self.offensive else word

    @property
    def knows_frequency(self) -> bool:
        """Whether our word frequencies apply. They cover five-letter English words."""
        return self.language in ("en", None) and self.length == 5

    def commonest_first(self, words: Iterable[str]) -> list[str]:
        """Sort words by frequency. Those of unknown frequency come last, in alphabetical order."""
        ranks = english_ranks() if self.knows_frequency else {}
        return sorted(words, key=lambda word: (ranks.get(word, len(ranks)), word))


def checksum(words: Iterable[str]) -> str:
    """Return a SHA-256 prefix of the sorted words, one to a line."""
    lines = "".join(f"{word}\n" for word in sorted(words))
    return hashlib.sha256(lines.encode()).hexdigest()[:16]


def commonest_length(words: Iterable[str]) -> int:
    """Return the length that most words have. Among equals it is five, or else the longest."""
    counts = Counter(map(len, words))
    return max(counts, key=lambda length: (counts[length], length == 5, length))


def list_label(name: str) -> str:
    """Label a list from its name alone. `WordList.label` also knows an own list's title."""
    if OWN_LIST_NAME.fullmatch(name):
        return f"{_('Own list')} {name[-4:]}"
    return _LABELS.get(name, name)


@cache
def load_list(name: str) -> WordList:
    """Load a list that ships with the app."""
    if name.startswith("own-") and not OWN_LIST_NAME.fullmatch(name):
        raise InputError(_("This link to a word list is damaged or cut short. Ask for it again."))
    if name not in _LABELS:
        raise InputError(f"There is no list {quoted(name)}: choose {', '.join(LIST_NAMES)}.")
    guesses = shipped_words(f"{OFFICIAL_LISTS.get(name, name)}-guesses")
    language = "en" if name in OFFICIAL_LISTS else name.split("-")[0]
    return WordList.of(name, shipped_words(f"{name}-answers"), guesses, language)


def _own_list(name: str, source: Source, length: int) -> WordList:
    """Take the words of one length from a user's list, and add its dictionary's as guesses."""
    answers = tuple(word for word in source.answers if len(word) == length)
    guesses = {word for word in source.guesses if len(word) == length}
    guesses.update(dictionary_words(source.dictionary, length))
    return WordList(name, answers, tuple(sorted(guesses)), language=None, source=source)


@lru_cache(maxsize=12)
def _other_length(words: WordList, length: int) -> WordList:
    assert words.source
    return _own_list(words.name, words.source, length)
