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
_BRACKETED = rf"\[(?P<bracketed>{_MOMENT})\]:?"  # [15/01/2025, 08:05:12]
_DASHED = rf"(?P<dashed>{_MOMENT}){_GAP}[-–](?={_GAP})"  # 15/01/2025, 08:05 -
STAMP = re.compile(rf"\n{_GAP}{{0,8}}(?:{_BRACKETED}|{_DASHED})")
# A colon inside quotation marks follows no name: Ada changed the subject to “Wordle: 2025”.
_COLON_IN_A_QUOTATION = r"[^\n:]{0,100} [\"“„«][^\n:\"”“»]{0,100}:"
_NAME_AND_COLON = r"(?P<name>[^\n]{1,100}?)[:\uff1a](?:\s|$)"
_AUTHOR = re.compile(rf"(?!{_COLON_IN_A_QUOTATION}){_NAME_AND_COLON}")
_DISCORD_BANNER = re.compile(r"\s*={10,}\s+Guild:")
_DISCORD_EXTRAS = re.compile(r"^\{(?:Attachments|Embed|Reactions|Stickers)\}", re.MULTILINE)


def read(head: str, blocks: Iterable[str], transcript: Transcript) -> Iterator[Message]:
    """Yields the messages that may hold a result, from a text that comes in `blocks`.

    `head` is the first block, whose layout shows which of the two apps wrote the file.
    """
    is_discord = _is_discord(head)
    transcript.source = "Discord" if is_discord else "WhatsApp"
    for line, stamp, body in transcript.within_limit(split(blocks, STAMP)):
        if not (stamp and may_hold_result(body)):
            continue
        if is_discord:
            name, _, content = body.partition("\n")
            name = tidy_name(name.strip().removesuffix(" (pinned)"))
            transcript.note_person(name, name)  # this export has no ids, so the name is one
            text = _DISCORD_EXTRAS.split(content)[0]
            bot = bool(messages.APP_NAME.fullmatch(name))
            sent = stamp["bracketed"] or stamp["dashed"]
            if may_hold_result(text):
                yield Message(f"line {line}", name, text, sent=sent, bot=bot)
        elif author := _AUTHOR.match(body):
            name = tidy_name(author["name"].strip().removeprefix("~"))
            yield Message(f"line {line}", name, body[author.end() :])
        else:
            yield Message(f"line {line}", "", body, refusal=messages.NO_AUTHOR)


def _is_discord(head: str) -> bool:
    """Tells Discord, which puts a name on a line of its own, from WhatsApp, which adds a colon."""
    bodies = [body for _, stamp, body in split([head], STAMP) if stamp]
    with_colon = sum(_AUTHOR.match(body) is not None for body in bodies)
    with_several_lines = sum("\n" in body.strip() for body in bodies)
    names_stand_alone = with_several_lines > 2 * with_colon  # WhatsApp's shares have lines too
    return names_stand_alone or _DISCORD_BANNER.match(head) is not None
