"""The messages of a JSON export, built one at a time."""

from collections.abc import Iterable, Iterator
from typing import Any

import ijson

from wordle_core.errors import InputError
from wordle_core.readers.chats.unpacking import Meter
from wordle_core.readers.text import check_count

MAX_JSON_DEPTH = 64
_LISTS = ("messages", "posts", "tweets")


def listed_objects(blocks: Iterable[str], most_parts: int) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yields the objects in each list of messages, or in a document that is a list, numbered."""
    meter, builder, key = Meter(), None, ""
    file = ijson.from_iter(block.encode(errors="replace") for block in meter(blocks))
    depth, lists, level = 0, 0, -1  # `level` is the depth of the list's items
    try:
        for part, (event, value) in enumerate(ijson.basic_parse(file)):
            if event in ("start_map", "start_array"):
                if depth == level and event == "start_map":
                    builder = ijson.ObjectBuilder()
                elif level < 0 and event == "start_array" and (key in _LISTS or not depth):
                    lists, level = lists + 1, depth + 1
                check_count(depth := depth + 1, MAX_JSON_DEPTH, "levels")
            elif event in ("end_map", "end_array") and (depth := depth - 1) < level:
                level = -1
            if part >= most_parts:
                check_count(part + 1, most_parts, "parts")
            if builder is None:
                key, meter.held = value, 0
            elif depth > level:
                builder.event(event, value)
            else:
                yield lists, builder.value
                builder, meter.held = None, 0
    except (ijson.JSONError, UnicodeError, ArithmeticError) as error:
        raise InputError("The JSON is broken or cut short: export it again.") from error
