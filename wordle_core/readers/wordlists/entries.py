"""What a file offers as answers and as guesses, before any of it is spelt or checked."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from wordle_core.readers.tables import heading_words

MAX_WORDS = 250_000


class Role(Enum):
    ANSWER = auto()
    GUESS = auto()
    WORD = auto()  # an answer, unless the file names others as its answers


_NAMES = {
    Role.ANSWER: "answer solution target secret respuesta solución réponse lösung jawaban ответ",
    Role.GUESS: "guess guesses valid allowed accepted dictionary extra herrings",
    Role.WORD: "word wordlist spelling palabra palavra mot wort wörter kata kelime слово слова",
}
_ROLE_OF = {
    form: role
    for role, names in _NAMES.items()
    for name in names.split()
    for form in (name, f"{name}s")
}


@dataclass
class Entries:
    answers: list[str] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    dropped: dict[str, list[str]] = field(default_factory=dict)  # by reason

    def drop(self, reason: str, cells: Iterable[str]) -> None:
        if cells := [cell for cell in cells if cell]:
            self.dropped.setdefault(reason, []).extend(cells)


def role_named(name: str) -> Role | None:
    """Says what a heading, sheet, key or variable such as VALID_GUESSES holds."""
    named = set(map(_ROLE_OF.get, heading_words(name)))
    return next((role for role in Role if role in named), None)
