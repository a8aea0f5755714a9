"""WhatsApp's text export, from any phone in any language."""

import re

from wordle_core.readers.chats.messages import NO_AUTHOR, Message, Transcript, promising, tidy_name
from wordle_core.readers.chats.stamps import stamped

# An opening quotation mark belongs to a system message, such as a change of subject.
AUTHOR = re.compile(r"(?![^\n:]{0,100} [\"“„«][^\n:\"”“»]{0,100}:)([^\n]{1,100}?)[:\uff1a](?:\s|$)")


def read(text: str) -> Transcript:
    transcript = Transcript("WhatsApp")
    for line, _, body in stamped(text):
        if not promising(body):
            continue
        if author := AUTHOR.match(body):
            name = tidy_name(author[1].strip().removeprefix("~"))
            message = Message(f"line {line}", name, body[author.end() :])
        else:
            message = Message(f"line {line}", "", body, NO_AUTHOR)
        transcript.messages.append(message)
    return transcript
