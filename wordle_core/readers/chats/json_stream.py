"""The messages of a JSON export, built one at a time."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import ijson

from wordle_core.errors import InputError
from wordle_core.readers.chats.limits import MAX_JSON_DEPTH, check_length

_LISTS = ("messages", "posts", "tweets")


def listed_objects(blocks: Iterable[str], most_parts: int) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects in each list of messages, or in a document that is a list, with its number."""
    building: list[Any] = []  # the message, and what is open inside it
    key = ""
    depth = lists = held = parts = 0
    level = -1  # the depth of the list's items
    for size, events in _parsed(blocks):
        held = held + size if building or not events else 0
        check_length(held)
        if (parts := parts + len(events)) > most_parts:
            raise InputError(f"The JSON has more than the limit of {most_parts:,} parts.")
        for event, value in events:
            if event == "map_key":
                key = value
            elif event in ("end_map", "end_array"):
                depth -= 1
                if not building:
                    level = level if depth >= level else -1
                elif len(building) > 1:
                    building.pop()
                else:
                    held = 0
                    yield lists, building.pop()
            else:
                opens = event in ("start_map", "start_array")
                if opens:
                    value = {} if event == "start_map" else []
                if building and isinstance(parent := building[-1], dict):
                    parent[key] = value
                elif building:
                    parent.append(value)
                if not opens:
                    continue
                if building or (depth == level and event == "start_map"):
                    building.append(value)
                elif level < 0 and event == "start_array" and (key in _LISTS or not depth):
                    lists, level = lists + 1, depth + 1
                if (depth := depth + 1) > MAX_JSON_DEPTH:
                    raise InputError(
                        f"The JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels."
                    )


def _parsed(blocks: Iterable[str]) -> Iterator[tuple[int, list[tuple[str, Any]]]]:
    """Each block's length and events."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events)
    line = 1
    for block in chain(filter(None, blocks), [""]):
        try:
            if block:
                parser.send(block.encode(errors="replace"))
            else:
                parser.close()
        except (ijson.JSONError, ValueError, ArithmeticError) as error:
            where = f"on or after line {line:,}" if block else "at its end, as if cut short"
            raise InputError(f"The JSON is broken {where}: export the chat again.") from error
        line += block.count("\n")
        yield len(block), events
        events.clear()
