"""What every reader makes of its format: messages, and the people who sent them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from wordle_core.errors import InputError
from wordle_core.readers.chats.limits import Limits

MAX_NAME_LENGTH = 60
UNNAMED = "Me"
FORWARDED = "It was forwarded, so it may be someone else's."
NO_AUTHOR = "It is a system message, which has no player."
APP_NAME = re.compile(r"Wordle(?:#\d{4})?")  # of the NYT's bot, where nothing else marks a bot

_INVISIBLE = (
    "\ufeff\u200b\u200e\u200f\u2060\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\x1a"
)
# Letters that every result or look-alike has. Most of a chat has none, and is read no further.
_PROMISING = re.compile("dle|DLE|/6|_square:|🟩|🟨|🟧|🟦")
_DECORATION = re.compile(r"#\d{4}$|[\W_]")

Item = TypeVar("Item")


class Message(NamedTuple):
    where: str
    person: str  # an id where the format has one, otherwise the name
    text: str
    refusal: str = ""  # why no result in it can count
    sent: str = ""  # as the export writes it
    bot: bool = False
    signed: bool = True  # False if the person is only presumed


@dataclass
class Transcript:
    """What is learnt of a chat while its messages stream past."""

    limits: Limits
    source: str = ""
    _seen: int = 0
    _names: dict[str, str] = field(default_factory=dict)  # each id's latest name
    _bearers: dict[str, str | None] = field(default_factory=dict)  # None if a name has several

    def counted(self, messages: Iterable[Item]) -> Iterator[Item]:
        for message in messages:
            self._seen += 1
            if self._seen > self.limits.messages:
                raise InputError(
                    f"The chat has more than the limit of {self.limits.messages:,} messages."
                )
            yield message

    def meet(self, person: str, *names: str) -> None:
        """The first name is the one to show. A mention may use any."""
        if names and names[0] != person:
            self._names[person] = names[0]
        for name in names:
            if self._bearers.get(name) != person:
                for key in {name, _bare(name)}:
                    self._bearers[key] = (
                        person if self._bearers.get(key, person) == person else None
                    )
        if len(self._names) + len(self._bearers) > self.limits.results:
            raise InputError("The chat has too many different senders: export a part of it.")

    def person_called(self, name: str) -> str:
        """“Ada L” is ada_l, unless it could be someone else too."""
        return self._bearers.get(name) or self._bearers.get(_bare(name)) or name

    def display_names(self, people: Iterable[str]) -> dict[str, str]:
        """A different name for each person, even for two who are called the same."""
        chosen: dict[str, str] = {}
        taken: set[str] = set()
        namesakes: Counter[str] = Counter()
        for person in dict.fromkeys(people):
            name = base = tidy_name(self._names.get(person, person))
            while name in taken:
                namesakes[base] += 1
                name = f"{base} ({namesakes[base] + 1})"
            taken.add(name)
            chosen[person] = name
        return chosen


def promising(text: str) -> bool:
    return _PROMISING.search(text) is not None


def visible(text: str) -> str:
    """Without the direction marks that phones scatter, and with lines that end in LF."""
    for mark in _INVISIBLE:
        if mark in text:
            text = text.replace(mark, "")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def tidy_name(name: str) -> str:
    name = " ".join(name[: 4 * MAX_NAME_LENGTH].split())
    if not name.isprintable():
        name = "".join(c for c in visible(name) if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", name).strip()[:MAX_NAME_LENGTH].strip() or "Unnamed"


def _bare(name: str) -> str:
    return _DECORATION.sub("", name).casefold() or name
