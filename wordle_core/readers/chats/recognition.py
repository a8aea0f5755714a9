"""Telling the formats apart by their content, since file names get changed."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from wordle_core.errors import InputError
from wordle_core.readers import sheets
from wordle_core.readers.chats import json_and_csv, pasted, stamped
from wordle_core.readers.chats.messages import Message, Transcript
from wordle_core.readers.chats.shares import has_share
from wordle_core.readers.chats.unpacking import blocks
from wordle_core.readers.tables import unread

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[\]{"]|[\d\s,]+\]\s*\Z))')
_JSON_INSIDE = re.compile(r'"messages":\s*\[|"text":\s*"')
_NO_MESSAGES = re.compile(r'"messages":\s*\[\s*\]')
_HTML = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_LONGEST_PATH = 60
_HEADING_WITHIN = 4000  # characters


def exported_messages(data: bytes, transcript: Transcript) -> Iterator[Message]:
    """Yields the messages of an app's export or a table of posts that may hold a result.

    The transcript is left with no source if the file is neither.
    """
    if sheets.is_container(data):
        return _from_workbook(data, transcript)
    return _from_text(data, transcript)


def messages_in_parts(
    parts: Iterable[tuple[str, bytes]], transcript: Transcript
) -> Iterator[Message]:
    """Reads a chat that comes as several JSON files, each with its name."""
    for name, file in parts:
        for message in json_and_csv.read_json(blocks(file), transcript):
            yield message._replace(where=f"{name[-_LONGEST_PATH:]}, {message.where}")


def pasted_messages(data: bytes, transcript: Transcript) -> Iterator[Message]:
    """Reads any text as copied messages. A workbook or JSON has none."""
    if not sheets.is_container(data):
        head, text = _head_and_whole(data)
        if not _JSON.match(head):
            yield from pasted.read(head, text, transcript)


def may_be_score_sheet(data: bytes) -> bool:
    """A sheet may have whole shares in its cells, but then its first line is a heading."""
    if sheets.is_container(data):
        return True
    if len(data) > sheets.MAX_BYTES:
        return False
    head, _ = _head_and_whole(data)
    first_line = head.lstrip().partition("\n")[0]
    has_columns = any(mark in first_line for mark in ",;\t|")
    return bool(_JSON.match(head)) or not has_share(first_line if has_columns else head)


def has_any_share(data: bytes) -> bool:
    return not sheets.is_container(data) and any(map(has_share, blocks(data)))


def _head_and_whole(data: bytes) -> tuple[str, Iterator[str]]:
    """Gives the text's first block, and all of its blocks."""
    rest = blocks(data)
    head = next(rest, "")
    return head, chain([head], rest)


def _from_text(data: bytes, transcript: Transcript) -> Iterator[Message]:
    head, text = _head_and_whole(data)
    is_stamped = stamped.STAMP.search(f"\n{head}")
    splits = sheets.text_sheets(head[:_HEADING_WITHIN])
    columned = (sheet for sheet in splits if sheet.separator != " ")
    if _HTML.match(head):
        raise InputError("This is a web page: export the chat as JSON or text instead of HTML.")
    if _JSON.match(head):
        yield from json_and_csv.read_json(text, transcript)
        if not transcript.source and _NO_MESSAGES.search(head):
            transcript.source = json_and_csv.SOME_JSON
    elif _JSON_INSIDE.search(head) and not is_stamped:
        raise InputError("This JSON has other text before it: it must start with “{” or “[”.")
    elif table := json_and_csv.table_of_posts(columned, head):
        yield from json_and_csv.read_csv(table, text, transcript)
    elif is_stamped:
        yield from stamped.read(head, text, transcript)


def _from_workbook(data: bytes, transcript: Transcript) -> Iterator[Message]:
    for sheet in sheets.sheets(data):
        top = "\n".join(cell for _, cells in sheet.top for cell in cells)
        if table := json_and_csv.table_of_posts([sheet], top):
            yield from json_and_csv.read_rows(table.heading, table.rows(), transcript)
        else:
            transcript.unused += unread(sheet)
