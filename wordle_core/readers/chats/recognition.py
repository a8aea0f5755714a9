"""Telling the formats apart by their content, since file names get changed."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, dropwhile, islice
from typing import IO

from wordle_core.errors import InputError
from wordle_core.readers import sheets
from wordle_core.readers.archives import ZIP_DAMAGE, ZIP_STARTS
from wordle_core.readers.chats import json_and_csv, pasted, score_sheets, stamped
from wordle_core.readers.chats.messages import Message, Transcript
from wordle_core.readers.chats.shares import has_share
from wordle_core.readers.chats.unpacking import blocks, zipped_files
from wordle_core.readers.text import DELIMITERS, check_size, streamed

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[\]{"]|[\d\s,]+\]\s*\Z))')
_JSON_INSIDE = re.compile(r'"messages":\s*\[|"text":\s*"')
_NO_MESSAGES = re.compile(r'"messages":\s*\[\s*\]')
_HTML = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_TITLE_LINES = 10
_STRAY_NULS = 0.01  # of a text's characters


def messages_in(data: bytes | str, transcript: Transcript) -> Iterator[Message]:
    """Those that may hold a result. The transcript has a source once the format is known."""
    if isinstance(data, str):
        encoded = data.encode(errors="replace")
        check_size(encoded, transcript.limits.file)
        yield from _from_text(io.StringIO(data, None), io.BytesIO(encoded), transcript)
        return
    check_size(data, transcript.limits.file)
    if sheets.is_binary_table(data):
        yield from _from_table(data, transcript)
    elif data.startswith(ZIP_STARTS):
        yield from _from_zip(data, transcript)
    else:
        yield from _from_text(streamed(file := io.BytesIO(data)), file, transcript)


def _from_zip(data: bytes, transcript: Transcript) -> Iterator[Message]:
    try:
        for name, file in zipped_files(data, transcript.limits.unzipped):
            if name:
                for message in json_and_csv.read_json(blocks(streamed(file)), transcript):
                    yield message._replace(where=f"{name}, {message.where}")
            else:
                yield from _from_text(streamed(file), file, transcript)
    except ZIP_DAMAGE as error:
        raise InputError("The zip is damaged or cut short: export the chat again.") from error


def _from_text(stream: IO[str], file: IO[bytes], transcript: Transcript) -> Iterator[Message]:
    rest = blocks(stream)
    head = next(rest, "")
    text, is_stamped = chain([head], rest), stamped.STAMP.search(f"\n{head}")
    if head.count("\0", 0, 400) > len(head[:400]) * _STRAY_NULS:
        raise InputError("The file is not text: export the chat, or paste its messages.")
    if _HTML.match(head):
        raise InputError("This is a web page: export the chat as JSON or text instead of HTML.")
    if _JSON.match(head):
        yield from json_and_csv.read_json(text, transcript)
        if not transcript.source and _NO_MESSAGES.search(head):
            transcript.source = json_and_csv.SOME_JSON
    elif _JSON_INSIDE.search(head) and not is_stamped:
        raise InputError("This JSON has other text before it: it must start with “{” or “[”.")
    elif delimiter := _delimiter_of_posts(head):
        rows = json_and_csv.numbered_rows(text, delimiter)
        rows = dropwhile(lambda row: not _is_heading(row[1], head), transcript.counted(rows))
        if not (heading := next(rows, None)):
            raise InputError("The CSV is damaged: a quotation mark above its header is not closed.")
        yield from json_and_csv.read_rows(heading[1], rows, transcript)
    elif is_stamped:
        read = stamped.read_discord if stamped.is_discord(head) else stamped.read_whatsapp
        yield from read(text, transcript)
    elif _is_score_sheet(head):
        file.seek(0)
        yield from _from_table(file.read(sheets.MAX_BYTES + 1), transcript)
    else:
        yield from pasted.read(head, text, transcript)


def _from_table(data: bytes, transcript: Transcript) -> Iterator[Message]:
    for sheet in sheets.sheets(data):
        top = "\n".join(cell for _, cells in sheet.top for cell in cells)
        for place, (_, cells) in enumerate(sheet.top[:_TITLE_LINES]):
            if _is_heading(cells, top):
                yield from json_and_csv.read_rows(cells, sheet.rows_below(place), transcript)
                return
        if layout := score_sheets.find_layout(sheet):
            yield from score_sheets.read(sheet, layout, transcript)
            if not sheet.name:  # a workbook may have a sheet for each month
                return


def _delimiter_of_posts(head: str) -> str | None:
    for line in islice(io.StringIO(head[:4000]), _TITLE_LINES):
        for delimiter in DELIMITERS:
            if delimiter in line and _is_heading(line.split(delimiter), head):
                return delimiter
    return None


def _is_heading(cells: list[str], below: str) -> bool:
    return json_and_csv.is_heading(cells, has_shares=has_share(below))


def _is_score_sheet(head: str) -> bool:
    """A sheet may have whole shares in its cells, but then its first line is a heading."""
    first = head.lstrip().partition("\n")[0]
    if has_share(first) or (has_share(head) and max(map(first.count, DELIMITERS)) < 2):
        return False
    with suppress(InputError):
        return any(map(score_sheets.find_layout, sheets.sheets(head.encode(errors="replace"))))
    return False
