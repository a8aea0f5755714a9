"""The tables in JSON, or in the arrays and objects of JavaScript, TypeScript or Python."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.source_code import DEEPEST, MAX_CELLS, has_code, values_in_code
from wordle_core.readers.text import broken_json, check_count

_MOST_FIELDS = 20  # an object with more keys than this maps words to something
_MOST_COLUMNS = 60
_JSON_START = re.compile(r"""\s*+(?=[\[{]\s*+["\[{])""")
# What a JSON parser stops at in an array or object that is written as code.
_CODE_ONLY = re.compile(r"""['`/#(]|\.\.\.|,?\s*+[\]}]|\w++\s*+:|(?:True|False|None|undefined)\b""")
_LIST_NAME = re.compile("answers|solutions|guesses|words|valid|allowed", re.IGNORECASE)
_SPACE = re.compile(r"[\s,]*+")
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


class Literal(NamedTuple):
    name: str  # the keys or variable that it stands under
    rows: list[list[str]]
    headed: bool = False  # whether the first row is known to name the columns


def has_literals(text: str) -> bool:
    return bool(_JSON_START.match(text)) or has_code(text)


def literal_tables(text: str) -> Iterator[Literal]:
    """Yields each table in a JSON document, in JSON Lines, or in what a program assigns."""
    check_count(sum(map(text.count, ",[{")), MAX_CELLS, "values")
    documents = _json_documents(text)
    found = {"": documents} if documents else values_in_code(text)
    for name, values in found.items():
        for value in _as_wholes(values):
            yield from _tables(name, value, depth=1)


def _as_wholes(values: list[Any]) -> list[Any]:
    """Takes values in a row for the records of one table, but for any that is a table itself."""
    if len(values) == 1:
        return values
    shapes = {tuple(value) if isinstance(value, dict) else None for value in values[:2]}
    are_alike_records = len(shapes) == 1 and None not in shapes and len(values[0]) > 1
    if are_alike_records:
        return [values]
    records = [value for value in values if not _holds_records(value)]
    return [*filter(_holds_records, values), records]


def _holds_records(value: Any) -> bool:
    arrays = value.values() if isinstance(value, dict) else [value]
    return any(isinstance(array, list) and array and isinstance(array[0], dict) for array in arrays)


def _json_documents(text: str) -> list[Any]:
    """Parses the JSON that the text consists of. Gives nothing if it is code instead."""
    if not (start := _JSON_START.match(text)):
        return []
    documents, at = [], start.end()
    while text.startswith(("[", "{"), at):
        try:
            document, at = _DECODER.raw_decode(text, at)
        except json.JSONDecodeError as error:
            if _CODE_ONLY.match(text, error.pos) and not _is_wrong_bracket(error):
                return []
            raise broken_json(error) from error
        except RecursionError as error:
            raise InputError(f"The file has more than the limit of {DEEPEST} levels.") from error
        documents.append(document)
        at += len(_SPACE.findall(text, at, at + 1000)[0])
    return [] if has_code(text[at:]) else documents


def _is_wrong_bracket(error: json.JSONDecodeError) -> bool:
    """Tells ["a"} from ["a",], which code allows."""
    return error.doc.startswith(("]", "}"), error.pos) and "delimiter" in error.msg


def _tables(name: str, value: Any, depth: int) -> Iterator[Literal]:
    check_count(depth, DEEPEST, "levels of brackets")
    if isinstance(value, list):
        yield from _table_of_list(name, value)
        return
    nested = {key: member for key, member in value.items() if isinstance(member, dict | list)}
    solution = value.get("solution")
    if isinstance(solution, str) and solution.strip().isalpha():  # the state of one game
        yield from _table_of_list(name, [value])
    elif nested and not _are_details(nested):
        for key, member in nested.items():
            yield from _tables(f"{_cell(key)} {name[:100]}".strip(), member, depth + 1)
    else:  # each key has a value or a record of its own
        label = "word" if any(map(str.isalpha, value)) else "key"
        records = [
            {label: key} | member if isinstance(member, dict) else {label: key, "": member}
            for key, member in value.items()
        ]
        yield from _table_of_list(name, records)


def _table_of_list(name: str, members: list[Any]) -> Iterator[Literal]:
    """Makes a row of each member: of records under their keys, or else of arrays and values."""
    if records := [_with_inner_outcome(member) for member in members if isinstance(member, dict)]:
        keys = list(dict.fromkeys(key for record in records for key in record))[:_MOST_COLUMNS]
        check_count(len(records) * len(keys), MAX_CELLS, "values")
        rows = [[_cell(record.get(key)) for key in keys] for record in records]
        yield Literal(name, [list(map(_cell, keys)), *rows], headed=True)
    elif members:
        arrays = (member if isinstance(member, list) else [member] for member in members)
        yield Literal(name, [list(map(_cell, array)) for array in arrays])


def _with_inner_outcome(record: dict[str, Any]) -> dict[str, Any]:
    """Lifts what says how a game ended out of an inner object, as in {"result": {"won": false}}."""
    lifted = {
        key: value
        for inner in record.values()
        if isinstance(inner, dict)
        for key, value in inner.items()
        if key not in record and (isinstance(value, bool) or key in ("status", "result", "outcome"))
    }
    return record | lifted if lifted else record


def _are_details(nested: dict[str, Any]) -> bool:
    """Tells each word's own record or meanings from groups by length, topic or purpose."""
    members = list(nested.values())
    if all(isinstance(member, dict) for member in members):
        alike = all(member.keys() == members[0].keys() for member in members)
        return len(nested) > _MOST_FIELDS or (alike and len(nested) > 1)
    key_lengths = {len(key) for key in nested if key.isalpha() and len(key) > 1}
    names_a_list = len(nested) <= _MOST_FIELDS and any(map(_LIST_NAME.search, nested))
    arrays = [member for member in members if isinstance(member, list)]
    holds_tables = all(array and isinstance(array[0], dict) for array in arrays)
    if len(nested) == 1 or not key_lengths or names_a_list:
        return False
    if holds_tables and len(key_lengths) > 1 and len(nested) <= _MOST_FIELDS:
        return False
    cells = {_cell(value) for array in arrays for value in array} - {""}
    only_the_keys_are_even = len(key_lengths) == 1 and len(set(map(len, cells))) > 1
    return only_the_keys_are_even or sum(map(str.isalpha, cells)) <= len(nested)


def _cell(value: Any, depth: int = 1) -> str:
    """Writes a value as one line. An array's members have spaces between; an object is left out."""
    if isinstance(value, str):
        if value.isprintable():
            return value
        return " ".join(value.encode(errors="replace").decode().split())
    if isinstance(value, list):
        check_count(depth, DEEPEST, "levels of brackets")
        return " ".join(_cell(member, depth + 1) for member in value)
    return str(value).lower() if isinstance(value, bool) else ""
