"""The messages of a JSON export, built one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import ijson

from wordle_core.errors import InputError
from wordle_core.readers.chats.unpacking import Meter
from wordle_core.readers.text import check_count

MAX_JSON_DEPTH = 64
_LISTS = ("messages", "posts", "tweets")
_OPENINGS = ("start_map", "start_array")
_CLOSINGS = ("end_map", "end_array")
_OUTSIDE = -1  # as a depth: in no list of messages


def listed_objects(blocks: Iterable[str], most_parts: int) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yields the objects in each list of messages, or in a document that is a list.

    Each comes with its list's number, from 1. `most_parts` limits the keys, values and brackets.
    """
    meter = Meter()
    file = ijson.from_iter(block.encode(errors="replace") for block in meter(blocks))
    place = _Place()
    builder = None  # of the message that is being read
    try:
        for part, (event, value) in enumerate(ijson.basic_parse(file), 1):
            if part > most_parts:
                check_count(part, most_parts, "parts")
            if event in _OPENINGS:
                if event == "start_map" and place.depth == place.item_depth:
                    builder = ijson.ObjectBuilder()
                place.enter(is_array=event == "start_array")
            elif event in _CLOSINGS:
                place.leave()
            if builder is None:
                place.key = value
                meter.held = 0
            elif place.depth > place.item_depth:
                builder.event(event, value)
            else:
                yield place.lists, builder.value
                builder = None
                meter.held = 0
    except (ijson.JSONError, UnicodeError, ArithmeticError) as error:
        raise InputError("The JSON is broken or cut short: export it again.") from error


@dataclass(slots=True)
class _Place:
    """Where in the document the parser is."""

    depth: int = 0
    item_depth: int = _OUTSIDE  # of the items in the list of messages
    lists: int = 0  # of messages, so far
    key: object = None  # the last one seen outside a message

    def enter(self, *, is_array: bool) -> None:
        may_be_messages = is_array and (self.key in _LISTS or self.depth == 0)
        self.depth += 1
        check_count(self.depth, MAX_JSON_DEPTH, "levels")
        if may_be_messages and self.item_depth == _OUTSIDE:
            self.lists += 1
            self.item_depth = self.depth

    def leave(self) -> None:
        self.depth -= 1
        if self.depth < self.item_depth:
            self.item_depth = _OUTSIDE
