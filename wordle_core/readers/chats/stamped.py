"""WhatsApp's and Discord's text exports, in which a date and time open each message."""

import re
from collections.abc import Iterable, Iterator

from wordle_core.readers.chats import messages
from wordle_core.readers.chats.messages import Message, Transcript, may_hold_result, tidy_name
from wordle_core.readers.chats.unpacking import split

_GAP = r"[^\S\n]"
_DATE = rf"\d{{1,4}}[./-]{_GAP}?(?:\d{{1,2}}|[A-Za-z]{{3}})(?:[./-]{_GAP}?\d{{1,4}})?"
_TIME = rf"\d{{1,2}}(?:[:.]|{_GAP}?h{_GAP}?)\d\d(?:[:.]\d\d)?"
_WORDS = r"[^\d\n\[\]]"  # a comma, "klo", "a. m." and the like
_MOMENT = rf"(?:{_DATE}{_WORDS}{{1,16}}{_TIME}|{_TIME}{_WORDS}{{1,10}}{_DATE}){_WORDS}{{0,20}}?"
STAMP = re.compile(rf"\n{_GAP}{{0,8}}(?:\[({_MOMENT})\]:?|({_MOMENT}){_GAP}[-–](?={_GAP}))")
# An opening quotation mark belongs to a system message, such as a change of subject.
_AUTHOR = re.compile(
    r"(?![^\n:]{0,100} [\"“„«][^\n:\"”“»]{0,100}:)([^\n]{1,100}?)[:\uff1a](?:\s|$)"
)
_DISCORD_BANNER = re.compile(r"\s*={10,}\s+Guild:")
_DISCORD_EXTRAS = re.compile(r"^\{(?:Attachments|Embed|Reactions|Stickers)\}", re.MULTILINE)


def read(head: str, blocks: Iterable[str], transcript: Transcript) -> Iterator[Message]:
    """Yields the messages that may hold a result. `head`, the first block, tells the app."""
    is_discord = _is_discord(head)
    transcript.source = "Discord" if is_discord else "WhatsApp"
    for line, stamp, body in transcript.counted(split(blocks, STAMP)):
        if not (stamp and may_hold_result(body)):
            continue
        if is_discord:
            name, _, content = body.partition("\n")
            name = tidy_name(name.strip().removesuffix(" (pinned)"))
            transcript.note_person(name, name)
            text = _DISCORD_EXTRAS.split(content)[0]
            bot = bool(messages.APP_NAME.fullmatch(name))
            if may_hold_result(text):
                yield Message(f"line {line}", name, text, sent=stamp[1] or stamp[2], bot=bot)
        elif author := _AUTHOR.match(body):
            name = tidy_name(author[1].strip().removeprefix("~"))
            yield Message(f"line {line}", name, body[author.end() :])
        else:
            yield Message(f"line {line}", "", body, refusal=messages.NO_AUTHOR)


def _is_discord(head: str) -> bool:
    """Discord puts the name on a line of its own, and WhatsApp a colon after it."""
    bodies = [body for _, stamp, body in split([head], STAMP) if stamp]
    with_colon = sum(_AUTHOR.match(body) is not None for body in bodies)
    alone = sum("\n" in body.strip() for body in bodies) - with_colon
    return alone > with_colon or _DISCORD_BANNER.match(head) is not None
