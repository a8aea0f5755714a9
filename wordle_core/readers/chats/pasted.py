"""Text copied from a chat's window, or share texts one after another, with or without names."""

import re
from collections.abc import Iterable, Iterator

from wordle_core.readers.chats import messages
from wordle_core.readers.chats.messages import Message, Transcript, may_hold_result, tidy_name
from wordle_core.readers.chats.unpacking import split

SOURCE = "pasted text"

_GAP = r"[^\S\n]"
_INDENT, _END = rf"{_GAP}{{0,12}}", rf"{_GAP}{{0,8}}(?=\n)"
_BREAK = r"(?<=[\n:🟩🟨🟧🟦⬛⬜\ufe0f])\n"  # after a blank line or a grid

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_DAY = rf"""(?:(?:
    Today | Yesterday | (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{{0,3}}day)?
  | \d{{1,4}}[./-]\d\d?(?:[./-]\d{{1,4}})?
  | (?:{_MONTH}[ ]\d\d?(?:st|nd|rd|th)?|\d\d?[ ]{_MONTH})(?:,?[ ]\d{{4}})?
),?{_GAP}{{1,3}}){{1,2}}(?:at[ ])?"""
_TIME = rf"\d\d?:\d\d(?::\d\d)?(?:{_GAP}?[AaPp]\.?[Mm]\.?)?"
_WHEN = rf"\[?(?:{_DAY})?{_TIME}\]?"

_NAME = rf"(?!Archive\b|Forwarded\b|Wordle|{_DAY}{_TIME})[^\s:>\[🟩🟨🟧🟦⬛⬜][^\n:]{{0,39}}?"
_WORD = r"[^\W\da-zß-ÿа-я](?:[^\W\d]|['’.-]){0,19}"
_PROPER_NAME = rf"(?={_NAME}){_WORD}(?:[ ]{_WORD}){{0,2}}"
_SHARE = r"(?:\#?Wordle\b|Archive\b)"
_STATUS = r"(?:[ ]?:[\w+-]{1,30}:)?"  # Slack's emoji after a name

_HEADINGS = rf"""
    \n{_INDENT}({_NAME}),[ ]\[[^\n\]]{{6,30}}\]:?{_END}                  # Telegram
  | \n{_INDENT}({_NAME})\n?[ ]—[ ][^\n]{{0,30}}\d:\d\d.{{0,3}}{_END}     # Discord
  | \n{_INDENT}({_NAME}){_STATUS}(?:{_END}\n{_STATUS}|{_GAP}){_GAP}{{1,8}}{_WHEN}{_END}  # Slack
  | {_BREAK}{_INDENT}({_PROPER_NAME}),?\s{_WHEN}{_END}                   # the same, unindented
  | {_BREAK}{_INDENT}{_DAY}{_TIME}(?:[ ]\([^\n]{{1,80}}\))?{_END}          # iMessage
    \n{_INDENT}({_NAME}){_END}
  | \n{_INDENT}\[(?:{_DAY})?{_TIME}\][ ]({_NAME})(?:{_END}|:(?=\s))      # [8:05] Ada
"""
_HEADING = re.compile(_HEADINGS, re.VERBOSE)
_ANY_NAME = re.compile(
    rf"""{_HEADINGS}
  | \n{_INDENT}(?:{_WHEN}[ ](?:-[ ])?)?({_NAME}):                        # Ada: Wordle 1,234 3/6
    (?=\s{{1,4}}(?:>|(?:[^\n:]{{0,80}}\n?)?{_SHARE}))
  | (?<=\n)\n{_INDENT}({_PROPER_NAME})(?=\n{_SHARE})                     # a name alone
    """,
    re.VERBOSE,
)
# One game's share, with whatever comes before it.
_GAME = re.compile(
    r"\s*(.*?(?:dle\b.*?(?=\n[ \t#[{]{0,8}(?:Archive|Forwarded|\w{2,12}dle)\b)|\Z))", re.DOTALL
)


def read(head: str, blocks: Iterable[str], transcript: Transcript) -> Iterator[Message]:
    """Yields each game's share. One with no name of its own is presumed the last named person's.

    `head` is the text's first block, from which the style of its names is told.
    """
    transcript.source = SOURCE
    head = head.replace("\xa0", " ")
    blocks = (block.replace("\xa0", " ") for block in blocks)
    # Where every message has a heading, “Finally: Wordle …” is not a name.
    opening = _HEADING if len(_HEADING.findall(f"\n\n{head}")) > 1 else _ANY_NAME
    for line, start, body in transcript.within_limit(split(blocks, opening)):
        if may_hold_result(body):
            name = start[start.lastindex or 0] if start else messages.UNNAMED
            person = tidy_name(name.removeprefix("~"))
            yield from _games_in(body, line, person, is_named=start is not None)


def _games_in(body: str, line: int, person: str, *, is_named: bool) -> Iterator[Message]:
    """Splits a message that starts on `line` into its games. Only the first has the name on it."""
    counted_to = 0
    for place, game in enumerate(_GAME.finditer(body)):
        line += body.count("\n", counted_to, game.start(1))
        counted_to = game.start(1)
        if may_hold_result(game[1]):
            yield Message(f"line {line}", person, game[1], signed=is_named and place == 0)
