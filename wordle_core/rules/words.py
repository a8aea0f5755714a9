"""Word lists: the words that can be the answer, and the words that may be guessed."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from wordle_core.errors import InputError, quoted
from wordle_core.i18n import _
from wordle_core.paths import LISTS_DIR
from wordle_core.rules.feedback import normalise
from wordle_core.rules.languages import LANGUAGES, keyboard_for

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


@dataclass(frozen=True)
class WordList:
    """Lower-case words of one length. The guesses include the answers."""

    name: str
    answers: tuple[str, ...] = field(repr=False, hash=False)
    guesses: tuple[str, ...] = field(repr=False, hash=False)
    language: str | None = None  # a user's own list has none, and keeps every accent

    @classmethod
    def of(
        cls,
        name: str,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        language: str | None = None,
    ) -> "WordList":
        answers = set(answers)
        return cls(name, tuple(sorted(answers)), tuple(sorted(answers.union(guesses))), language)

    @classmethod
    def own(cls, answers: Iterable[str], guesses: Iterable[str] = ()) -> "WordList":
        """A user's list, named by its words: the same words are always the same list."""
        words = cls.of("", answers, guesses)
        return replace(words, name=f"own-{words.fingerprint}")

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.guesses))))

    @property
    def keyboard(self) -> tuple[str, ...]:
        return LANGUAGES[self.language].keyboard if self.language else keyboard_for(self.alphabet)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a word does, so a table made from other words is never shown."""
        return checksum([checksum(self.answers), "|", f"~{checksum(self.guesses)}"])

    @cached_property
    def _valid(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def __contains__(self, word: object) -> bool:
        return word in self._valid

    def spell(self, text: str) -> str:
        """The text in this list's letters, whatever its case, composition or accents."""
        if self.language is None or text.isascii():
            return normalise(text)
        return LANGUAGES[self.language].fold(text)

    def checked(self, text: str) -> str:
        """The word as this list spells it, or an error that says why it is not one."""
        word = self.spell(text)
        if len(word) != self.length:
            counts = {"count": len(word), "length": self.length}
            raise InputError(
                _("{word} has {count} letters, not {length}.", word=quoted(word), **counts)
            )
        if word not in self:
            raise InputError(
                _("{word} is not in the {name} word list.", word=quoted(word), name=self.name)
            )
        return word

    @property
    def offensive(self) -> frozenset[str]:
        """Words that we never put forward. A user's own list is held to the English ones."""
        return _offensive(self.language or "en")

    def inoffensive(self, words: Iterable[str]) -> list[str]:
        offensive = self.offensive
        return [word for word in words if word not in offensive]

    @property
    def knows_frequency(self) -> bool:
        return self.language in ("en", None) and self.length == 5

    def commonest_first(self, words: Iterable[str]) -> list[str]:
        """Words of unknown frequency come last, in alphabetical order."""
        ranks = _english_ranks() if self.knows_frequency else {}
        return sorted(words, key=lambda word: (ranks.get(word, len(ranks)), word))


def checksum(words: Iterable[str]) -> str:
    """A SHA-256 prefix of the sorted words, one to a line."""
    return hashlib.sha256("".join(f"{word}\n" for word in sorted(words)).encode()).hexdigest()[:16]


def list_label(name: str) -> str:
    return _LABELS.get(name, name)


@cache
def load_list(name: str) -> WordList:
    """A list that ships with the app."""
    if name not in _LABELS:
        raise InputError(f"There is no list {quoted(name)}: choose {', '.join(LIST_NAMES)}.")
    guesses = _read(f"{OFFICIAL_LISTS.get(name, name)}-guesses")
    language = "en" if name in OFFICIAL_LISTS else name.split("-")[0]
    return WordList.of(name, _read(f"{name}-answers"), guesses, language)


@cache
def _offensive(language: str) -> frozenset[str]:
    return frozenset(_read(f"offensive-{language}") + _read("offensive") * (language == "en"))


@cache
def _english_ranks() -> dict[str, int]:
    return {word: rank for rank, word in enumerate(_read("english-by-frequency"))}


@cache
def _read(stem: str) -> tuple[str, ...]:
    lines = (LISTS_DIR / f"{stem}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))
