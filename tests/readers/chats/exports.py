"""Chats written as each app exports them. A post is a name and a text."""

import csv
import io
import json
import zipfile

from tests.programs import ROOT
from wordle_core.readers.chats.reading import NoResultsError, read_chat

CASES = ROOT / "tests" / "cases" / "chats"
EXPECTED = json.loads((CASES / "expected.json").read_text())
GRID = "⬛🟨⬛⬛⬛\n⬛🟩🟨⬛⬛\n🟩🟩🟩🟩🟩"
SHARE = f"Wordle 1,234 3/6\n\n{GRID}"
SENT = "2024-11-04T08:05:09.000+00:00"


def whatsapp(posts):
    return "".join(f"11/4/24, 8:05 AM - {name}: {text}\n" for name, text in posts)


def telegram_message(name, text, **more):
    person = {"from": name, "from_id": f"user{name}"}
    return {"type": "message", "date": SENT[:19], **person, "text": text, **more}


def telegram(posts):
    return json.dumps({"messages": [telegram_message(*post) for post in posts]}, ensure_ascii=False)


def discord_user(name, **more):
    return {"id": f"id{name}", "name": name.lower(), "nickname": name, "isBot": False, **more}


def discord_message(name, text, **more):
    return {"timestamp": SENT, "content": text, "author": discord_user(name), **more}


def discord_json(posts):
    return json.dumps({"messages": [discord_message(*post) for post in posts]})


def discord_csv(posts):
    file = io.StringIO()
    header = ["AuthorID", "Author", "Date", "Content", "Attachments", "Reactions"]
    csv.writer(file).writerows([header, *([f"id{n}", n, SENT, text, "", ""] for n, text in posts)])
    return file.getvalue()


def discord_text(posts):
    return "".join(f"[11/4/2024 8:05 AM] {name}\n{text}\n\n" for name, text in posts)


def pasted(posts):
    return "".join(f"{name}: {text}\n\n" for name, text in posts)


def slack_message(name, text, **more):
    profile = {"real_name": name, "display_name": "", "name": "handle"}
    return {
        "user": f"U{name}",
        "ts": "1730707509.01",
        "text": text,
        "user_profile": profile,
        **more,
    }


def slack(posts):
    return json.dumps([slack_message(*post) for post in posts])


def messenger(posts):
    def mangled(text):
        return text.encode(errors="replace").decode("latin-1")

    messages = [
        {"sender_name": mangled(name), "timestamp_ms": 1730707509000 + n, "content": mangled(text)}
        for n, (name, text) in enumerate(posts)
    ]
    return json.dumps({"participants": [], "messages": messages[::-1]})


def table_of_posts(posts):
    file = io.StringIO()
    csv.writer(file).writerows([["username", "text"], *posts])
    return file.getvalue()


def imessage(posts):
    return "".join(f"Nov 04, 2024  8:05:09 AM\n{name}\n{text}\n\n" for name, text in posts)


def slack_copied(posts):
    return "".join(f"{name}\n  8:05 AM\n{text}\n\n\n" for name, text in posts)


EXPORTS = [whatsapp, telegram, discord_json, discord_csv, discord_text]
EXPORTS += [slack, messenger, table_of_posts, imessage, slack_copied]


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def read(export):
    """The chat, even if it has no results, so that what was skipped can be looked at."""
    text = json.dumps(export) if isinstance(export, dict | list) else export
    try:
        return read_chat(text if isinstance(text, bytes) else text.encode())
    except NoResultsError as error:
        return error.chat


def scores(export):
    return [(r.player, r.puzzle, r.guesses) for r in read(export).results()]
