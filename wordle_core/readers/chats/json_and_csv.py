"""Messages with named fields: the objects of a JSON export, or the rows of a table of posts.

Telegram, Discord, Slack and Messenger differ mostly in what they call each field.
"""

import io
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import compress, groupby, islice
from operator import itemgetter
from typing import Any

from wordle_core.readers.chats import messages
from wordle_core.readers.chats.json_stream import listed_objects
from wordle_core.readers.chats.messages import Message, Transcript, may_hold_result
from wordle_core.readers.chats.shares import has_share
from wordle_core.readers.chats.unpacking import Meter
from wordle_core.readers.sheets import Row, Sheet, csv_rows
from wordle_core.readers.tables import Table, heading_words, tables

Fields = dict[str, Any]

# The names of each field, surest first, in small letters and without spaces or underscores.
_TEXT = ("content", "text", "fulltext", "tweettext", "messagetext", "message", "body", "tweet")
_SENT = ("timestamp", "timestampms", "date", "ts", "postedat", "createdat", "datetime", "time")
_HANDLES = ("user", "username", "screenname", "handle", "author")
_IDS = ("fromid", "authorid", "userid", "senderid", *_HANDLES)
_NAMES = (
    *("nickname", "realname", "displayname", "sendername", "authorname", "playername"),
    *("from", "name", "yourname", "sender", "player", "who", *_HANDLES),
)
_PROFILES = ("author", "user", "userprofile", "sender", "creator", "from")
_HEADINGS = {
    "text": "|".join(_TEXT),
    "sent": "|".join(_SENT),
    "sender": "|".join(_IDS + _NAMES),
}
_SOURCES = {"fromid": "Telegram", "authorid": "Discord", "ts": "Slack", "sendername": "Messenger"}
_TITLE_ROWS = 10
SOME_JSON = "a JSON export"
SOME_TABLE = "a table of posts"
_SLACK_POSTS = (None, "thread_broadcast", "file_share", "me_message", "bot_message")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")  # by a spreadsheet, after which two ids may be equal
_PARTS_IN_A_MESSAGE = 20  # keys, values and brackets, on average
_LONGEST_FIELD = 100  # other than the text


def read_json(blocks: Iterable[str], transcript: Transcript) -> Iterator[Message]:
    """Yields the messages that may hold a result, and names the app as the transcript's source."""
    objects = listed_objects(blocks, _PARTS_IN_A_MESSAGE * transcript.limits.messages)
    for chat, items in groupby(transcript.within_limit(objects), itemgetter(0)):
        prefix = f"chat {chat}, " if chat > 1 else ""
        for place, (_, item) in enumerate(items, 1):
            if transcript.source in ("", SOME_JSON):  # a service message may come first
                _note_source(_fields(item), transcript)
            said = item.get("content") or item.get("text")
            if said and isinstance(said, str) and not may_hold_result(said):
                continue
            fields = _fields(item)
            if not fields.keys().isdisjoint(_TEXT):
                yield from _read(fields, f"{prefix}message {place}", transcript)
            elif "realname" in fields:  # Slack lists its people apart
                _note_sender(_as_person(item), transcript)


def table_of_posts(sheets: Iterable[Sheet], start: str) -> Table | None:
    """Finds the first table with a column of texts, and one of senders or times.

    A column of senders is enough if the file's `start` has a share, which may be in any column.
    """

    def is_heading(table: Table) -> bool:
        if table.heading_row > _TITLE_ROWS or len(table.heading) < 2:
            return False
        if "text" in table.columns:
            return "sender" in table.columns or "sent" in table.columns
        return "sender" in table.columns and has_share(start)

    return next(tables(sheets, _HEADINGS, is_heading), None)


def read_csv(table: Table, blocks: Iterable[str], transcript: Transcript) -> Iterator[Message]:
    """Streams the whole of the text whose start `table` was found in."""
    meter = Meter()
    lines = (line for block in meter(blocks) for line in io.StringIO(block))

    def rows() -> Iterator[Row]:
        for row in transcript.within_limit(csv_rows(lines, table.sheet.separator)):
            meter.held = 0
            yield row

    return read_rows(table.heading, islice(rows(), table.heading_row, None), transcript)


def read_rows(heading: list[str], rows: Iterable[Row], transcript: Transcript) -> Iterator[Message]:
    """Yields the rows of a table of posts that may hold a result."""
    names = [_field_name(cell[:_LONGEST_FIELD]) for cell in heading]
    of_sender = [name in _IDS + _NAMES for name in names]
    transcript.source = _source(names, SOME_TABLE)
    met: set[int] = set()
    for number, cells in rows:
        sender = hash(tuple(compress(cells, of_sender)))
        if sender in met and not any(map(may_hold_result, cells)):
            continue  # talk matters only for the name, which a summary may mention by its id
        met.add(sender)
        fields = dict(zip(names, map(str.strip, cells), strict=False))
        if fields.keys().isdisjoint(_TEXT):
            fields["text"] = "\n".join(filter(may_hold_result, cells))
        yield from _read(fields, f"row {number}", transcript)


@lru_cache(maxsize=256)
def _field_name(written: str) -> str:
    return "".join(heading_words(written))


def _note_source(fields: Fields, transcript: Transcript) -> None:
    if not fields.keys().isdisjoint(_TEXT):
        transcript.source = _source(fields, "Discord" if "author" in fields else SOME_JSON)


def _source(names: Container[str], otherwise: str) -> str:
    return next((app for name, app in _SOURCES.items() if name in names), otherwise)


def _read(fields: Fields, where: str, transcript: Transcript) -> Iterator[Message]:
    """Notes the people in one message, and yields it if it may hold a result."""
    for key in _PROFILES:
        if isinstance(profile := fields.get(key), dict):
            fields |= _as_person(profile)
    text = _text(next((fields[name] for name in _TEXT if fields.get(name)), ""))
    if isinstance(forwarded := fields.get("forwardedmessage"), dict):
        text = _text(forwarded.get("content")) or text
    if "timestampms" in fields:  # only Messenger has it
        text = _mended(text)
        fields["sendername"] = _mended(_text(fields.get("sendername")))
    person, name = _note_sender(fields, transcript)
    if not may_hold_result(text):
        return
    mentions = fields.get("mentions")
    for mentioned in mentions if isinstance(mentions, list) else []:
        if isinstance(mentioned, dict):
            _note_sender(_as_person(mentioned), transcript)
    signed = not fields.keys().isdisjoint(_IDS + _NAMES)
    bot = fields.get("isbot", bool(messages.APP_NAME.fullmatch(name))) is True
    yield Message(
        where,
        person if signed else messages.UNNAMED,
        text,
        refusal=_refusal(fields, anonymous=signed and not person),
        sent=next(iter(_values(fields, _SENT)), ""),
        bot=bot or fields.get("subtype") == "bot_message",
        signed=signed,
    )


def _refusal(fields: Fields, *, anonymous: bool) -> str:
    if anonymous or fields.get("type") == "service" or fields.get("subtype") not in _SLACK_POSTS:
        return messages.NO_AUTHOR
    link = fields.get("reference")
    linked = isinstance(link, dict) and link.get("type") in ("Forward", 1)
    forwarded = linked or "forwardedfrom" in fields or fields.get("forwardedmessage")
    return messages.FORWARDED if forwarded else ""


def _note_sender(fields: Fields, transcript: Transcript) -> tuple[str, str]:
    """Tells the transcript of the sender, and gives their id and name."""
    names = _values(fields, _NAMES)
    ids = [value for value in _values(fields, _IDS) if not _ROUNDED.fullmatch(value)]
    person = next(iter(ids + names), "")
    if person:
        transcript.note_person(person, *names)
    return person, names[0] if names else ""


def _values(fields: Fields, keys: Sequence[str]) -> list[str]:
    found = [fields[key] for key in keys if key in fields]
    return [
        str(value)[:_LONGEST_FIELD] for value in found if value and isinstance(value, str | int)
    ]


def _fields(item: Fields) -> Fields:
    return {_field_name(key[:_LONGEST_FIELD]): value for key, value in item.items()}


def _as_person(profile: Fields) -> Fields:
    fields = _fields(profile)
    return {**fields, "userid": fields["id"]} if "id" in fields else fields


def _text(value: object) -> str:
    """Joins a text that Telegram has split wherever its style changes."""
    if isinstance(value, list):
        return "".join(map(_text, value))
    if isinstance(value, dict):
        text = value["text"] if isinstance(value.get("text"), str) else ""
        is_quote = value.get("type") == "blockquote"
        return "\n> " + text.replace("\n", "\n> ") + "\n" if is_quote else text
    return value if isinstance(value, str) else ""


def _mended(text: str) -> str:
    """Undoes Messenger's writing of each byte of UTF-8 as a character."""
    with suppress(UnicodeError):
        return unicodedata.normalize("NFC", text).encode("latin-1").decode()
    return text
