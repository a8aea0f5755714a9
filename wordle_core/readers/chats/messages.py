"""What every reader makes of its format: messages, and the people who sent them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from wordle_core.memory import MB
from wordle_core.readers.tables import Unused
from wordle_core.readers.text import check_count, visible
from wordle_core.rules.spelling import printable

MAX_NAME_LENGTH = 60
UNNAMED = "Me"
FORWARDED = "It was forwarded, so it may be someone else's."
NO_AUTHOR = "It is a system message, which has no player."
APP_NAME = re.compile(r"Wordle(?:#\d{4})?")  # of the NYT's bot, where nothing else marks a bot

# Letters that every result or look-alike has. Most of a chat has none, and is read no further.
_RESULT_LETTERS = re.compile("dle|DLE|/6|_square:|🟩|🟨|🟧|🟦")
_DECORATION = re.compile(r"#\d{4}$|[\W_]")

Item = TypeVar("Item")


class Limits(NamedTuple):
    file: int  # bytes
    unzipped: int  # bytes
    messages: int = 1_000_000
    results: int = 100_000  # with those skipped


PAGE_LIMITS = Limits(file=16 * MB, unzipped=64 * MB)
COMMAND_LIMITS = Limits(file=256 * MB, unzipped=256 * MB, messages=10_000_000, results=2_000_000)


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
    unused: list[Unused] = field(default_factory=list)  # a workbook's other sheets
    _seen: int = 0
    _names: dict[str, str] = field(default_factory=dict)  # each id's latest name
    _bearers: dict[str, str | None] = field(default_factory=dict)  # None if a name has several

    def within_limit(self, messages: Iterable[Item]) -> Iterator[Item]:
        """Passes the messages on, and raises InputError once there have been too many."""
        for message in messages:
            self._seen += 1
            check_count(self._seen, self.limits.messages, "messages")
            yield message

    def note_person(self, person: str, *names: str) -> None:
        """Notes a person's names. The first is the one to show, and a mention may use any."""
        if names and names[0] != person:
            self._names[person] = names[0]
        for name in names:
            if self._bearers.get(name) != person:
                for key in {name, _bare(name)}:
                    is_free = self._bearers.get(key, person) == person
                    self._bearers[key] = person if is_free else None
        check_count(len(self._names) + len(self._bearers), self.limits.results, "different senders")

    def person_called(self, name: str) -> str:
        """Finds whom a mention means: “Ada L” is ada_l, unless it could be someone else too."""
        return self._bearers.get(name) or self._bearers.get(_bare(name)) or name

    def display_names(self, people: Iterable[str]) -> dict[str, str]:
        """Gives a different name to each person, even for two who are called the same."""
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


def may_hold_result(text: str) -> bool:
    return _RESULT_LETTERS.search(text) is not None


def tidy_name(name: str) -> str:
    """Makes a name fit to show: visible characters, single spaces, and a bounded length."""
    start = name[: 4 * MAX_NAME_LENGTH]  # more than is kept, since tidying shortens it
    spaced = " ".join(visible(start).split())
    composed = unicodedata.normalize("NFC", printable(spaced)).strip()
    return composed[:MAX_NAME_LENGTH].strip() or "Unnamed"


def _bare(name: str) -> str:
    return _DECORATION.sub("", name).casefold() or name
