"""Telling the formats apart by their content, since file names get changed."""

import re
from itertools import islice

from wordle_core.errors import InputError
from wordle_core.readers.chats import discord, pasted, telegram, whatsapp
from wordle_core.readers.chats.messages import Transcript, objects
from wordle_core.readers.chats.stamps import stamped
from wordle_core.readers.chats.unpacking import json_of

_JSON = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"]|[\d\s,]+\]\s*\Z))')
_JSON_INSIDE = re.compile(r'"messages":\s*\[')
_HTML = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_FENCE = re.compile(r"\s*```\w*\n")  # left by copying from a chat
_DISCORD_BANNER = re.compile(r"\s*={10,}\s+Guild:")
_STAMPS_SAMPLED = 200


def transcribe(text: str) -> Transcript:
    if fence := _FENCE.match(text):
        text = text[fence.end() :].rstrip().removesuffix("```")
    if _JSON.match(text):
        return _from_json(json_of(text))
    if "\0" in text[:400]:
        raise InputError("The file is not text: export the chat, or paste its messages.")
    if _HTML.match(text):
        raise InputError("This is a web page: export the chat as JSON or text instead of HTML.")
    if delimiter := discord.csv_delimiter(text):
        return discord.read_csv(text, delimiter)
    if bodies := [body for _, _, body in islice(stamped(text), _STAMPS_SAMPLED)]:
        # Discord puts the name on a line of its own, and WhatsApp a colon after it.
        with_colon = sum(whatsapp.AUTHOR.match(body) is not None for body in bodies)
        alone = sum("\n" in body.strip() for body in bodies) - with_colon
        if _DISCORD_BANNER.match(text) or alone > with_colon:
            return discord.read_text(text)
        return whatsapp.read(text)
    if _JSON_INSIDE.search(text):
        raise InputError("This JSON export has other text before it: it must start with “{”.")
    return pasted.read(text)


def _from_json(document: object) -> Transcript:
    if isinstance(document, dict):
        messages = document.get("messages")
        if "guild" in document or any("author" in item for item in objects(messages)[:50]):
            return discord.read_json(document)
        if isinstance(document.get("chats"), dict) or messages == []:
            return telegram.read(document)
        if any("text" in item for item in objects(messages)):
            return telegram.read(document)
    raise InputError("This JSON is not a Telegram or Discord export: it lists no such messages.")
