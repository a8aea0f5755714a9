"""Share texts pasted one after another, with or without names."""

import re

from wordle_core.readers.chats.messages import Message, Transcript, promising, tidy_name

SOURCE = "pasted text"
UNNAMED = "Me"
_NAME = r"(?!Archive\b|Forwarded\b|Wordle)[\w+~][^\n:]{0,39}?"
_SHARE = r"\#?Wordle\b|Archive\b"
_START = re.compile(
    rf"""
    ^[ \t]{{0,8}}(?:
        ({_NAME}):\s{{1,4}}(?={_SHARE}|>)            # Ada: Wordle 1,234 3/6
      | ({_NAME}),[ ]\[[^\n\]]{{6,30}}\]:?[ ]*\n     # copied from Telegram
      | ({_NAME})[ ]—[ ][^\n]{{0,30}}\d:\d\d.{{0,3}}\n  # copied from Discord
      | (?<![^\n]\n)((?={_NAME}\n)[A-Z][^\W\d]{{0,19}}(?:[ ][A-Z][^\W\d]{{0,19}}){{0,2}})
        \n(?={_SHARE})                              # a name alone, after a blank line
      | (?:(?:Archive|Forwarded)\b.{{0,60}}\n{{1,2}})?(?=\#?\w{{2,12}}dle\b)  # no name
    )
    """,
    re.MULTILINE | re.VERBOSE,
)
_ONLY_A_PREFACE = re.compile(r"\s*(?:(?:Archive|Forwarded)\b.*\s*)?")


def read(text: str) -> Transcript:
    """A share with no name of its own belongs to the last person named."""
    transcript = Transcript(SOURCE)
    person, line, begin = UNNAMED, 1, 0
    for start in [*_START.finditer(text), None]:
        body = text[begin : start.start() if start else None]
        name = start[start.lastindex] if start and start.lastindex else None
        if start and not name and _ONLY_A_PREFACE.fullmatch(body[:200]) and len(body) < 200:
            continue
        if promising(body):
            transcript.messages.append(Message(f"line {line}", person, body))
        if start:
            following = start.end() if name else start.start()
            line, begin = line + text.count("\n", begin, following), following
            person = tidy_name(name.removeprefix("~")) if name else person
    return transcript
