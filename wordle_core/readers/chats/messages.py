"""What every reader makes of its format: messages, and the people who sent them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MAX_NAME_LENGTH = 60
FORWARDED = "It was forwarded, so it may be someone else's."
NO_AUTHOR = "It is a system message, which has no player."

_INVISIBLE = (
    "\ufeff\u200b\u200e\u200f\u2060\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
# Letters that every result or look-alike has. Most of a chat has none, and is read no further.
_PROMISING = re.compile("dle|DLE|/6|_square:|🟩|🟨|🟧|🟦")


class Message(NamedTuple):
    where: str
    person: str  # an id where the format has one, otherwise the name
    text: str
    refusal: str = ""  # why no result in it can count
    sent: str = ""  # as the export writes it


@dataclass
class Transcript:
    source: str
    messages: list[Message] = field(default_factory=list)  # only the promising ones
    summaries: list[Message] = field(default_factory=list)  # by the NYT's Discord app
    names: dict[str, str] = field(default_factory=dict)  # each id's latest name
    ids: dict[str, str] = field(default_factory=dict)  # by any name that a mention may use

    def display_names(self, people: Iterable[str]) -> dict[str, str]:
        """A different name for each person, even for two who are called the same."""
        chosen: dict[str, str] = {}
        taken: set[str] = set()
        namesakes: Counter[str] = Counter()
        for person in dict.fromkeys(people):
            name = base = tidy_name(self.names.get(person, person))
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


def objects(value: object) -> list[dict[str, Any]]:
    """The objects in what should be a JSON list of them."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def string(value: object) -> str:
    """What should be JSON text or an id."""
    return str(value) if isinstance(value, str | int) else ""
