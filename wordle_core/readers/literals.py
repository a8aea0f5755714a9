"""The tables in JSON, or in the arrays and objects of JavaScript, TypeScript or Python."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordle_core.errors import InputError
from wordle_core.readers.text import check_count

MAX_CELLS = 1_000_000
_DEEPEST = 20
_MOST_FIELDS = 20  # an object with more keys than this maps words to something
_START = re.compile(
    r"""^[ \t]*+(?:[\w.$ :<>\[\]]{1,80}=)?[ \t]*+(?:[\w .]{1,30}\()?"""
    r"""[\[{]\s*+(?:["'`\[{/#]|\.\.\.|\w++\s*+:)"""
    r"""|^[\w.$ :]{1,80}= *+[(`]\s*+['"\w]|["'`]\s?\.(?:split|trim)\("""
    r"""|(?:=|\breturn )[^\n=,;"']{0,30}[\[{(]\s*+["']\w++["'],\s*+["']|\bexport default *[\[{]""",
    re.MULTILINE,
)
# No possessive group here: before 3.11.5, Python loses its place in one.
_TOKEN = re.compile(
    r"""(?://|\#)[^\n]* | /\*.*?(?:\*/|\Z)
    | (?P<variable>[\w.]++)(?:\[\w*+\])?[ \t]*+(?::[\w \[\]<>&;]{0,60}+)?=(?![=>])\s*+(?:new\ )?
      (?:[\w.]++\((?=\[) | [\w.\[\]]{1,40}+\ ?(?=\{) | \w++(?=\(\s*+["']\w++["'],\s*+["']))?
    | (?: (?P<quote>"{3}|["'`])(?P<string>.*?(?<!\\)(?:\\\\)*)(?:(?P=quote)|\\?\Z)
        | (?P<bare>[\w.+-]++)
      )(?: (?P<key>\s*+:) | (?P<split>\s?\.(?:split|trim)\([^)\n]{0,20}\)) )?
    | (?P<open>[\[{(]) | (?P<close>[\]})])""",
    re.VERBOSE | re.DOTALL,
)
_LIST_NAME = re.compile("answers|solutions|guesses|words|valid|allowed", re.IGNORECASE)
_ESCAPE = re.compile(r"\\(?:u(?![dD][89a-fA-F])([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|[nrt])")


class Literal(NamedTuple):
    name: str  # the keys or variable that it stands under
    rows: list[list[str]]
    headed: bool = False  # whether the first row is known to name the columns


def has_literals(text: str) -> bool:
    return bool(_START.search(text))


def literal_tables(text: str) -> Iterator[Literal]:
    """Reads what is assigned, exported or starts a line. The code around it is passed over."""
    check_count(sum(map(text.count, ",[{")), MAX_CELLS, "values")
    found: dict[str, list[Any]] = {}
    name, tokens = "", _TOKEN.finditer(text)
    for token in tokens:
        starts_line = text[token.start() - 1 : token.start()] in ("", "\n") and token[0] != "("
        is_words = token["split"] or (name and token["quote"] == "`")
        if is_words or (token["open"] and (name or starts_line)):
            found.setdefault(name, []).append(_value(token, tokens, 1))
        name = token["variable"] or (token[0] if token[0] in ("default", "return") else "")
    for name, values in found.items():  # several with no name are the records of JSON Lines
        yield from _tables(name, values[0] if len(values) == 1 else values)


def _value(token: re.Match[str], tokens: Iterator[re.Match[str]], depth: int) -> Any:
    """Reads the text, list or dict that starts with this token."""
    if bare := token["bare"]:
        return bare if token["key"] or bare in ("true", "false") or bare[-1].isdigit() else ""
    if token["quote"]:
        text = _ESCAPE.sub(lambda code: chr(int(code[1] or code[2] or "20", 16)), token["string"])
        is_words = depth == 1 or token["split"]
        return re.split(r"[\s,;|]+", text, maxsplit=MAX_CELLS) if is_words else text
    check_count(depth, _DEEPEST, "levels of brackets")
    members, fields, key = list[Any](), dict[str, Any](), None
    for inner in tokens:
        if inner["close"]:
            return fields or members
        if inner["key"]:
            key = _value(inner, tokens, depth + 1)
        elif inner["open"] or inner["quote"] or inner["bare"]:
            members.append(_value(inner, tokens, depth + 1))
            if key is not None:
                fields[key], key = members[-1], None
    line = token.string.count("\n", 0, token.start()) + 1
    raise InputError(f"The code or JSON is broken at line {line:,}: its {token[0]} is not closed.")


def _tables(name: str, value: Any) -> Iterator[Literal]:
    if isinstance(value, list):
        if records := [member for member in value if isinstance(member, dict)]:
            keys = [*{key: None for record in records for key in record}][:_MOST_FIELDS]
            check_count(len(records) * len(keys), MAX_CELLS, "values")
            rows = [[_cell(record.get(key, "")) for key in keys] for record in records]
            yield Literal(name, [keys, *rows], headed=True)
        elif rows := [[*map(_cell, m)] if isinstance(m, list) else [m] for m in value]:
            yield Literal(name, rows)
        return
    nested = {key: member for key, member in value.items() if not isinstance(member, str)}
    if isinstance(value.get("solution"), str) and value["solution"].strip().isalpha():  # one game
        yield from _tables(name, [value])
    elif nested and not _are_details(nested):
        for key, member in nested.items():
            yield from _tables(f"{key} {name[:100]}", member)
    else:  # each key has a value or a record of its own
        label = "word" if any(map(str.isalpha, value)) else "key"
        records = [
            {label: key} | member if isinstance(member, dict) else {label: key, "": member}
            for key, member in value.items()
        ]
        yield from _tables(name, records)


def _are_details(nested: dict[str, Any]) -> bool:
    """Tells each word's own record or meanings from groups by length, topic or purpose."""
    first = next(iter(nested.values()))
    if all(isinstance(member, dict) for member in nested.values()):
        alike = all(member.keys() == first.keys() for member in nested.values())
        return len(nested) > _MOST_FIELDS or (alike and len(nested) > 1)
    cells = {cell for m in nested.values() if isinstance(m, list) for cell in map(_cell, m) if cell}
    key_lengths = {len(key) for key in nested if key.isalpha() and len(key) > 1}
    names_a_list = len(nested) <= _MOST_FIELDS and any(map(_LIST_NAME.search, nested))
    if len(nested) == 1 or not key_lengths or names_a_list:
        return False
    varied = len(key_lengths) == 1 and len(set(map(len, cells))) > 1
    return varied or sum(map(str.isalpha, cells)) <= len(nested)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(map(_cell, value))
    return value if isinstance(value, str) else ""
