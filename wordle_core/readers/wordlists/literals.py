"""The words in JSON, or in arrays and objects copied from JavaScript, TypeScript or Python."""

import re
from dataclasses import dataclass, field
from typing import Any

from wordle_core.errors import InputError
from wordle_core.readers.wordlists.entries import (
    MAX_CELLS,
    MAX_WORDS,
    Entries,
    Role,
    check_count,
    role_named,
)
from wordle_core.readers.wordlists.tables import add_rows

_DEEPEST = 20
_MOST_FIELDS = 20  # an object with more keys than this maps words to something
_START = re.compile(
    r"""(?:^|[=(]|\bdefault)[ \t]*+[\[{]\s*+(?:["'`\[{/#]|\.\.\.|\w++\s*+:)"""
    r"""|["'`]\s?\.(?:split|trim)\(|\w *+= *+[(`]\s*+['"\w]""",
    re.MULTILINE,
)
_TOKEN = re.compile(
    r"""(?://|\#)[^\n]* | /\*.*?(?:\*/|\Z)
    | (?P<quote>["'`])(?P<string>(?:\\.|(?!(?P=quote))[^\\])*+)(?P=quote)?
      (?P<split>\s?\.(?:split|trim)\()?
    | (?P<variable>\w++)[ \t]*+(?::[\w \[\]<>]{0,60}+)?=
    | (?P<bare>[\w.+-]++)
    | (?P<mark>[\[\]{},])""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u(?![dD][89a-fA-F])([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|[nrt])")


@dataclass
class _Open:
    """An array or object whose end is still to come."""

    closer: str
    members: list[Any] = field(default_factory=list)
    since_comma: list[Any] = field(default_factory=list)

    def comma(self) -> None:
        if self.closer == "]":
            self.members += self.since_comma
        elif self.since_comma:
            key, *value = self.since_comma
            self.members.append((str(key), value[-1] if value else ""))
        self.since_comma = []

    def value(self) -> list[Any] | dict[str, Any]:
        return self.members if self.closer == "]" else dict(self.members)


def has_literals(text: str) -> bool:
    return bool(_START.search(text))


def literal_entries(text: str) -> Entries:
    entries, variables = Entries(), _variables(text)
    # With no names, several objects are the records of JSON Lines.
    unnamed = variables.get("", [])
    values = {name: found[0] if len(found) == 1 else found for name, found in variables.items()}
    _add(entries, values[""] if unnamed and len(values) == 1 else values)
    return entries


def _add(entries: Entries, value: Any) -> None:
    if isinstance(value, list):
        _add_array(entries, value)
        return
    nested = {key: member for key, member in value.items() if not isinstance(member, str)}
    has_fields = len(value) <= _MOST_FIELDS and not _are_alike([*nested.values()])
    roles = {key: role_named(key) for key in nested} if has_fields else {}
    if any(roles.values()):
        _add_by_role(entries, nested, roles)
    elif len(nested) == 1 or (nested and _are_groups(nested)):
        for group in nested.values():
            _add(entries, group)
    else:
        rows = [[key, _text(member)] for key, member in value.items()]
        heading = ["word"] if any(map(str.isalpha, value)) else ["key", "word"]
        if all(row[1] in ("true", "false") for row in rows):
            heading.append("answer")
        add_rows(entries, [heading, *rows], heading=0)


def _are_alike(members: list[Any]) -> bool:
    """Objects with the same fields, as when each holds the details of one word."""
    records = [member for member in members if isinstance(member, dict)]
    return len(records) > 1 and all(record.keys() == records[0].keys() for record in records)


def _add_by_role(entries: Entries, nested: dict[str, Any], roles: dict[str, Role | None]) -> None:
    best = Role.ANSWER if Role.ANSWER in roles.values() else Role.WORD
    for key, member in nested.items():
        part = Entries(dropped=entries.dropped)
        _add(part, member)
        entries.guesses += part.guesses
        if roles[key] is best or (roles[key] is None and best not in roles.values()):
            entries.answers += part.answers
        elif roles[key]:
            entries.guesses += part.answers
        else:
            entries.drop("in another array", part.answers)


def _are_groups(nested: dict[str, Any]) -> bool:
    """Arrays by length or by topic, rather than each word's own details."""
    if not all(isinstance(member, list) for member in nested.values()):
        return not any(map(str.isalpha, nested))
    cells = {cell for member in nested.values() for cell in map(_text, member) if cell}
    key_lengths = {len(key) for key in nested if key.isalpha() and len(key) > 1}
    if len(key_lengths) == 1 and len(set(map(len, cells))) > 1:
        return False
    return not key_lengths or sum(map(str.isalpha, cells)) > len(nested)


def _add_array(entries: Entries, members: list[Any]) -> None:
    check_count(len(members), MAX_WORDS, "entries")
    if records := [member for member in members if isinstance(member, dict)]:
        names = list(dict.fromkeys(name for record in records for name in record))[:_MOST_FIELDS]
        check_count(len(records) * len(names), MAX_CELLS, "values")
        rows = [[_text(record.get(name)) for name in names] for record in records]
        add_rows(entries, [names, *rows], heading=0)
    elif rows := [[*map(_text, member)] for member in members if isinstance(member, list)]:
        add_rows(entries, rows)
    entries.answers += [member for member in members if isinstance(member, str)]


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _variables(text: str) -> dict[str, list[Any]]:
    """Each outermost array or object, under the name that it is assigned to."""
    found: dict[str, list[Any]] = {}
    loose: dict[str, list[Any]] = {}  # strings outside any brackets, as in a tuple
    stack: list[_Open] = []
    name, count = "", 0
    for token in _TOKEN.finditer(text):
        mark = token["mark"]
        value = _value(token, in_object=bool(stack) and stack[-1].closer == "}")
        if token["variable"] and not stack:
            name = token["variable"]
        elif mark in ("[", "{"):
            stack.append(_Open("]" if mark == "[" else "}"))
            check_count(len(stack), _DEEPEST, "levels of brackets")
        elif mark and stack:
            stack[-1].comma()
            if mark == stack[-1].closer:
                value = stack.pop().value()
            elif mark != ",":
                raise _broken(text, token.start(), f"{mark} closes nothing")
        if value is None:
            continue
        # A container costs several times the memory of a word.
        check_count(count := count + (1 if isinstance(value, str) else 4), MAX_CELLS, "values")
        if stack:
            stack[-1].since_comma.append(value)
        elif isinstance(value, str):
            loose.setdefault(name, [[]])[0].extend(_split(value) if token["quote"] else [])
        elif value:
            found.setdefault(name, []).append(value)
    if stack:
        raise _broken(text, len(text), f"it ends with no {stack[-1].closer}")
    return found or loose


def _value(token: re.Match[str], *, in_object: bool) -> Any:
    """A string, the words that it is split into, or None for punctuation."""
    if bare := token["bare"]:
        is_data = in_object or bare in ("true", "false") or bare[-1].isdigit()
        return bare if is_data and bare != "null" else ""
    if token["quote"] is None:
        return None
    text = _ESCAPE.sub(lambda code: chr(int(code[1] or code[2] or "20", 16)), token["string"])
    return _split(text) if token["split"] else text.strip()


def _split(text: str) -> list[str]:
    words = re.split(r"[\s,;|]+", text, maxsplit=MAX_WORDS + 1)
    check_count(len(words), MAX_WORDS, "entries")
    return words


def _broken(text: str, place: int, cause: str) -> InputError:
    line = text.count("\n", 0, place) + 1
    return InputError(f"The list is broken at line {line:,}: {cause}.")
