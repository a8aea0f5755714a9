"""The arrays, objects and strings of words in a program, read without running it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from wordle_core.errors import InputError
from wordle_core.readers.text import check_count

MAX_CELLS = 1_000_000
DEEPEST = 20

_CODE = re.compile(
    r"""
      ^[ \t]*+(?:[\w.$ :<>\[\]]{1,80}=)?[ \t]*+(?:[\w .]{1,30}\()?
        [\[{]\s*+(?:["'`\[{/\#]|\.\.\.|\w++\s*+:)              # words = ["crane"
    | ^[\w.$ :]{1,80}=[ ]*+[(`]\s*+['"\w]                      # WORDS = ("crane"
    | ^[\w.$ :]{1,80}=[ ]*+["'](?:\w{3,11}[ ,;|]){4}           # pool = "crane slate …
    | ["'`]\s?\.(?:split|trim)\(                               # "crane slate".split(
    | (?:=|\breturn[ ])[^\n=,;"']{0,30}[\[{(]\s*+["']\w++["'],\s*+["']  # = listOf("crane", "
    | \bexport[ ]default[ ]*[\[{]
    """,
    re.MULTILINE | re.VERBOSE,
)
# No possessive group here: before 3.11.5, Python loses its place in one.
_TOKEN = re.compile(
    r"""
      (?://|\#)[^\n]* | /\*.*?(?:\*/|\Z)                       # a comment
    | (?P<variable>[\w.]++)(?:\[\w*+\])?[ \t]*+                # a name, its type and "="
      (?::[\w \[\]<>&;]{0,60}+)?=(?![=>])\s*+(?:new\ )?
      (?:[\w.]++\((?=\[) | [\w.\[\]]{1,40}+\ ?(?=\{) | \w++(?=\(\s*+["']\w++["'],\s*+["']))?
    | (?: (?P<quote>"{3}|["'`])(?P<string>.*?(?<!\\)(?:\\\\)*)(?:(?P=quote)|\\?\Z)
        | (?P<bare>[\w.+-]++)                                  # a number, or a name alone
      )(?: (?P<key>\s*+:) | (?P<split>\s?\.(?:split|trim)\([^)\n]{0,20}\)) )?
    | (?P<open>[\[{(]) | (?P<close>[\]})])
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"""\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|([\\/"'`])|[nrt])""")
_BETWEEN_WORDS = re.compile(r"[\s,;|]+")
_CLOSING = {"[": "]", "{": "}", "(": ")"}
_FEWEST_PACKED_WORDS = 5

Tokens = Iterator[re.Match[str]]


def has_code(text: str) -> bool:
    return bool(_CODE.search(text))


def values_in_code(text: str) -> dict[str, list[Any]]:
    """Gives the lists and dicts that are assigned, exported, returned or start a line, by name."""
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    found: dict[str, list[Any]] = {}
    packed = set()  # the names of strings that hold a run of words
    name = ""  # of what the next token is the value of
    tokens = _TOKEN.finditer(text)
    for token in tokens:
        starts_line = token.start() == 0 or text[token.start() - 1] == "\n"
        may_stand_unnamed = starts_line and token[0] != "("
        is_bracket = token["open"] and (name or may_stand_unnamed)
        is_text = token["split"] or (name and token["quote"] == "`")
        is_packed = name and _is_packed_words(token)
        if is_packed:
            packed.add(name)
        if is_bracket or is_text or is_packed:
            found.setdefault(name, []).append(_value(token, tokens, depth=1))
        name = token["variable"] or (token[0] if token[0] in ("default", "return") else "")
    # Where the longest is such a string, it is the list, and the arrays serve the program.
    longest = max(found, key=lambda name: sum(map(len, found[name])), default="")
    if longest in packed:
        found[f"{longest} words"] = found.pop(longest)
    return found


def _is_packed_words(token: re.Match[str]) -> bool:
    """Tells "crane slate plant sound moist" from a sentence: its words are all of one length."""
    words = _BETWEEN_WORDS.split((token["string"] or "").strip(), maxsplit=MAX_CELLS)
    is_even = len(set(map(len, words))) == 1
    return len(words) >= _FEWEST_PACKED_WORDS and is_even and all(map(str.isalpha, words))


def _value(token: re.Match[str], tokens: Tokens, depth: int) -> Any:
    """Reads the text, list or dict that starts with this token. A variable's name gives no text."""
    if bare := token["bare"]:
        is_literal = bare.lower() in ("true", "false") or bare[-1].isdigit()
        return bare if token["key"] or is_literal else ""
    if token["quote"]:
        text = _ESCAPE.sub(_unescaped, token["string"])
        is_words = depth == 1 or token["split"]
        return _BETWEEN_WORDS.split(text, maxsplit=MAX_CELLS) if is_words else text
    return _bracketed(token, tokens, depth)


def _bracketed(opening: re.Match[str], tokens: Tokens, depth: int) -> list[Any] | dict[str, Any]:
    check_count(depth, DEEPEST, "levels of brackets")
    members: list[Any] = []
    fields: dict[str, Any] = {}
    key = None
    for token in tokens:
        if token["close"]:
            if token[0] != _CLOSING[opening[0]]:
                break
            return fields or members
        if token["key"]:
            key = _value(token, tokens, depth + 1)
        elif token["open"] or token["quote"] or token["bare"]:
            members.append(_value(token, tokens, depth + 1))
            if key is not None:
                fields[key] = members[-1]
                key = None
    line = opening.string.count("\n", 0, opening.start()) + 1
    raise InputError(
        f"The code or JSON is broken at line {line:,}: its {opening[0]} is not closed."
    )


def _unescaped(escape: re.Match[str]) -> str:
    """Gives the character that an escape stands for, and a space for a line break or a tab."""
    code = escape[1] or escape[2]
    return chr(int(code, 16)) if code else escape[3] or " "
