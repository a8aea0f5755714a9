"""DiscordChatExporter's JSON, CSV and text."""

import re
from typing import Any

from wordle_core.errors import InputError
from wordle_core.readers.chats.messages import (
    FORWARDED,
    Message,
    Transcript,
    objects,
    promising,
    string,
)
from wordle_core.readers.chats.stamps import stamped
from wordle_core.readers.chats.summaries import is_summary
from wordle_core.readers.text import DELIMITERS, csv_rows

_BOT = "A bot posted it."
_APP_NAME = re.compile(r"Wordle(?:#\d{4})?")  # only JSON says who is a bot
_EXTRAS = re.compile(r"^\{(?:Attachments|Embed|Reactions|Stickers)\}$", re.MULTILINE)
_NOT_A_LETTER = re.compile(r"[\W_]")
_TITLE_LINES = 10


def read_json(document: dict[str, Any]) -> Transcript:
    transcript = Transcript("Discord")
    for place, item in enumerate(objects(document.get("messages")), 1):
        if not isinstance(author := item.get("author"), dict):
            continue
        person, text, refusal = _meet(transcript, author), string(item.get("content")), ""
        if isinstance(forwarded := item.get("forwardedMessage"), dict):
            text, refusal = string(forwarded.get("content")) or text, FORWARDED
        if not promising(text):
            continue
        if isinstance(link := item.get("reference"), dict) and link.get("type") in ("Forward", 1):
            refusal = FORWARDED
        for mentioned in objects(item.get("mentions")):
            _meet(transcript, mentioned)
        message = Message(f"message {place}", person, text, refusal, string(item.get("timestamp")))
        _add(transcript, message, bot=author.get("isBot") is True)
    return transcript


def csv_delimiter(text: str) -> str | None:
    """The delimiter, if one of the first lines is the export's header."""
    for line in text[:4000].split("\n")[:_TITLE_LINES]:
        for delimiter in DELIMITERS:
            if _is_header(line.split(delimiter)):
                return delimiter
    return None


def read_csv(text: str, delimiter: str) -> Transcript:
    transcript = Transcript("Discord")
    rows = enumerate(csv_rows(text, delimiter), 1)
    header = next((_columns(row) for _, row in rows if _is_header(row)), None)
    if header is None:
        raise InputError("The CSV is damaged: a quotation mark above its header is never closed.")
    if "content" not in header:
        raise InputError("The Discord CSV has no Content column.")
    for number, row in rows:
        cells = dict(zip(header, row, strict=False))
        name, content = cells.get("author", ""), cells.get("content", "")
        if person := cells.get("authorid") or name:
            transcript.names[person], transcript.ids[name] = name or person, person
        if promising(content):
            message = Message(f"row {number}", person, content, sent=cells.get("date", ""))
            _add(transcript, message, bot=bool(_APP_NAME.fullmatch(name)))
    return transcript


def read_text(text: str) -> Transcript:
    transcript = Transcript("Discord")
    for line, stamp, body in stamped(text):
        name, _, content = body.partition("\n")
        name = name.strip().removesuffix(" (pinned)")
        transcript.ids[name] = name
        if promising(content):
            message = Message(f"line {line}", name, _EXTRAS.split(content)[0], sent=stamp)
            _add(transcript, message, bot=bool(_APP_NAME.fullmatch(name)))
    return transcript


def _columns(cells: list[str]) -> list[str]:
    return [_NOT_A_LETTER.sub("", cell).lower() for cell in cells]


def _is_header(cells: list[str]) -> bool:
    return len({"authorid", "author", "content"} & set(_columns(cells))) > 1


def _meet(transcript: Transcript, user: dict[str, Any]) -> str:
    name, nickname = string(user.get("name")), string(user.get("nickname"))
    person = string(user.get("id")) or name
    transcript.names[person] = nickname or name or person
    transcript.ids[name] = transcript.ids[nickname] = person
    return person


def _add(transcript: Transcript, message: Message, *, bot: bool) -> None:
    if not bot or message.refusal:
        transcript.messages.append(message)
    elif is_summary(message.text):
        transcript.summaries.append(message)
    else:
        transcript.messages.append(message._replace(refusal=_BOT))
