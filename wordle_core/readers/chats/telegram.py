"""Telegram's result.json, of one chat or of a whole account."""

from typing import Any

from wordle_core.readers.chats.messages import (
    FORWARDED,
    NO_AUTHOR,
    Message,
    Transcript,
    objects,
    promising,
    string,
)


def read(document: dict[str, Any]) -> Transcript:
    transcript = Transcript("Telegram")
    chats = _nested_chats(document) or [document]
    for number, chat in enumerate(chats, 1):
        prefix = f"chat {number}, " if len(chats) > 1 else ""
        for place, item in enumerate(objects(chat.get("messages")), 1):
            if not promising(text := _text(item.get("text"))):
                continue
            name = string(item.get("from"))
            person = string(item.get("from_id")) or name
            if name:
                transcript.names[person] = name
            if item.get("type") == "service" or not person:
                refusal = NO_AUTHOR
            else:
                refusal = FORWARDED if "forwarded_from" in item else ""
            where, sent = f"{prefix}message {place}", string(item.get("date"))
            transcript.messages.append(Message(where, person, text, refusal, sent))
    if len(chats) > 1:
        transcript.messages.sort(key=lambda message: message.sent)
    return transcript


def _nested_chats(document: dict[str, Any]) -> list[dict[str, Any]]:
    folders = objects([document.get("chats"), document.get("left_chats")])
    return [chat for folder in folders for chat in objects(folder.get("list"))]


def _text(value: object) -> str:
    return "".join(map(_piece, value)) if isinstance(value, list) else string(value)


def _piece(piece: object) -> str:
    if not isinstance(piece, dict):
        return string(piece)
    text = string(piece.get("text"))
    if piece.get("type") == "blockquote":
        return "\n> " + text.replace("\n", "\n> ") + "\n"
    return text
