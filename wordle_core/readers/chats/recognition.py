"""Telling the formats apart by their content, since file names get changed."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from wordle_core.errors import InputError
from wordle_core.readers import sheets
from wordle_core.readers.chats import json_and_csv, pasted, score_sheets, stamped
from wordle_core.readers.chats.messages import Message, Transcript
from wordle_core.readers.chats.shares import has_share
from wordle_core.readers.chats.unpacking import blocks, unzipped
from wordle_core.readers.text import check_size, decode

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[\]{"]|[\d\s,]+\]\s*\Z))')
_JSON_INSIDE = re.compile(r'"messages":\s*\[|"text":\s*"')
_NO_MESSAGES = re.compile(r'"messages":\s*\[\s*\]')
_HTML = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_LONGEST_PATH = 60


def messages_in(data: bytes, transcript: Transcript) -> Iterator[Message]:
    """Yields those that may hold a result. The transcript has a source once the format is known."""
    check_size(data, transcript.limits.file)
    if sheets.is_archive(data):
        for name, file in unzipped(data, transcript.limits.unzipped):
            check_size(file, transcript.limits.unzipped)
            if name:
                for message in json_and_csv.read_json(blocks(file), transcript):
                    yield message._replace(where=f"{name[-_LONGEST_PATH:]}, {message.where}")
            else:
                yield from _from_text(file, transcript)
    elif sheets.is_container(data):
        yield from _from_sheets(sheets.sheets(data), transcript)
    else:
        yield from _from_text(data, transcript)


def _from_text(data: bytes, transcript: Transcript) -> Iterator[Message]:
    head = next(rest := blocks(data), "")
    text, is_stamped = chain([head], rest), stamped.STAMP.search(f"\n{head}")
    splits = (sheet for sheet in sheets.text_sheets(head[:4000]) if sheet.separator != " ")
    if _HTML.match(head):
        raise InputError("This is a web page: export the chat as JSON or text instead of HTML.")
    if _JSON.match(head):
        yield from json_and_csv.read_json(text, transcript)
        if not transcript.source and _NO_MESSAGES.search(head):
            transcript.source = json_and_csv.SOME_JSON
        elif not transcript.source and len(data) <= sheets.MAX_BYTES:  # records of scores
            yield from _from_sheets(sheets.sheets(data), transcript)
    elif _JSON_INSIDE.search(head) and not is_stamped:
        raise InputError("This JSON has other text before it: it must start with “{” or “[”.")
    elif table := json_and_csv.table_of_posts(splits, head):
        yield from json_and_csv.read_csv(table, text, transcript)
    elif is_stamped:
        yield from stamped.read(head, text, transcript)
    else:
        # A sheet may have whole shares in its cells, but then its first line is a heading.
        first = head.lstrip().partition("\n")[0]
        is_pasted = has_share(first if max(map(first.count, ",;\t|")) > 1 else head)
        if not is_pasted and len(data) <= sheets.MAX_BYTES:
            yield from _from_sheets(sheets.text_sheets(decode(data)), transcript)
        if not transcript.source:
            yield from pasted.read(head, text, transcript)


def _from_sheets(found: Iterable[sheets.Sheet], transcript: Transcript) -> Iterator[Message]:
    """Reads each sheet of a workbook, which may have one a month, or one split of a text."""
    for sheet in found:
        top = "\n".join(cell for _, cells in sheet.top for cell in cells)
        if not sheet.separator and (table := json_and_csv.table_of_posts([sheet], top)):
            yield from json_and_csv.read_rows(table.heading, table.rows(), transcript)
        else:
            yield from score_sheets.read(sheet, transcript)
        if sheet.separator and transcript.source:
            return
