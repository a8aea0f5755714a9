"""What a file offers as answers and as guesses, before any of it is spelt or checked."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from wordle_core.errors import InputError

MAX_WORDS = 250_000
MAX_CELLS = 4 * MAX_WORDS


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
    """What a heading, key or variable such as VALID_GUESSES says that it holds."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name[:60]))
    parts = re.findall(r"[^\W\d_]+", spaced.lower())
    named = {_ROLE_OF.get(part) for part in parts}
    return next((role for role in Role if role in named), None)


def check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"It has more than {limit:,} {what}, which is the limit.")
