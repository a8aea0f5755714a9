import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.readers.chats.exports import (
    CASES,
    EXPORTS,
    SHARE,
    discord_csv,
    read,
    scores,
    slack,
    telegram,
    whatsapp,
    zipped,
)
from tests.readers.results import as_workbook
from wordle_core.errors import InputError
from wordle_core.memory import MB
from wordle_core.readers.chats.json_stream import MAX_JSON_DEPTH
from wordle_core.readers.chats.messages import Limits
from wordle_core.readers.chats.reading import read_chat

POSTS = [("Ada", SHARE), ("Wordle", "3 day streak\n👑 3/6: <@1> @Ada")]
SAMPLES = [path.read_bytes() for path in sorted(CASES.iterdir())]
SAMPLES += [export(POSTS).encode() for export in EXPORTS] + [zipped({"a.txt": SHARE})]
KEYS = st.sampled_from(
    [
        *("text", "from", "from_id", "date", "type", "author", "content", "timestamp", "mentions"),
        *("id", "user_profile", "subtype", "real_name", "timestamp_ms", "forwardedMessage"),
    ]
)
ODD = [None, True, 1, 1.5, "", "\ud800", SHARE, "3/6: @Ada", {"isBot": True}, {"id": []}]
JSON = st.sampled_from([*ODD, *([one] for one in ODD), *({"text": one} for one in ODD)])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"Dear diary", "looks like text that starts “Dear diary”.*These are read"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"<!DOCTYPE html><html>", "instead of HTML"),
        (b'{"games": []}', "looks like JSON"),
        (b'{"messages": [{"text": "Wor', "JSON is broken"),
        (f"// saved\n{telegram(POSTS)}".encode(), "other text before it"),
        (f"// saved\n{slack(POSTS)}".encode(), "other text before it"),
        (b"AuthorID,Author,Date\n1,Ada,today", "layout that is not known"),
        (b"[" * 100_000, f"limit of {MAX_JSON_DEPTH} levels"),
        (zipped({"photo.jpg": "x"}), "no chat"),
        (zipped({"_chat.txt": ""}), "empty"),
        (zipped({"_chat.txt": SHARE})[:-30], "damaged"),
        (zipped({"_chat.txt": "x" * (3 * MB)}), "Unzipped, the chat is over the limit of 2 MB"),
        (b"x" * (2 * MB), "limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        read_chat(data, Limits(MB, 2 * MB))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"messages": [' + "{}," * 101, "100 messages"),
        (whatsapp([("Ada", "hi")] * 101), "100 messages"),
        ("name,text\n" + "\n" * 101, "100 messages"),
        (whatsapp([("Ada", "Wordle 1 1/6\n" * 21)]), "20 results"),
        (discord_csv([("Wordle", "3/6: " + "@a " * 21)]), "20 results"),
        (telegram([(f"P{n}", "idle") for n in range(21)]), "different senders"),
        ('{"messages": [{"a": [' + f'"{"a" * 999}",' * 1300, "characters in one message"),
        ('{"about": [' + "0," * 2001, "2,000 parts"),
        ('{"about": "' + "a" * 1_300_000, "characters in one message"),
        (whatsapp([("Ada", "a" * 1_300_000)]), "characters in one message"),
        ("name,text\n" + f'"{"a" * 99}\n",' * 12_000, "characters in one message"),
    ],
    ids=lambda value: value[:22],
)
def test_reading_stops_at_a_limit(text, cause):
    with pytest.raises(InputError, match=cause):
        read_chat(zipped({"chat.txt": text}), Limits(MB, 2 * MB, messages=100, results=20))


def test_brackets_in_a_message_are_not_depth():
    assert scores(telegram([("Bo", '\\"' + "[" * 200 + "\\"), ("Ada", SHARE)])) == [
        ("Ada", 1234, 3)
    ]


def assert_read_or_refused(data):
    try:
        results = read(data).results()
    except InputError as error:
        sentences = str(error).splitlines()
    else:
        assert all(r.player.encode() and r.guesses in (None, *range(1, 7)) for r in results)
        return
    assert len(sentences) == 1


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from(SAMPLES), st.integers(0, 999), st.integers(0, 30), st.binary(max_size=6))
def test_no_damage_crashes_a_reader(sample, place, cut, junk):
    place %= len(sample)
    assert_read_or_refused(sample[:place] + junk + sample[place + cut :])


@given(st.sampled_from(EXPORTS), st.text(), st.text())
def test_no_text_crashes_a_reader(export, name, text):
    assert_read_or_refused(export([(name, text + SHARE + text)]))


@given(
    st.lists(st.dictionaries(KEYS, JSON, max_size=6), max_size=3),
    st.sampled_from(["guild", "name"]),
)
def test_no_json_crashes_a_reader(messages, key):
    assert_read_or_refused(json.dumps({key: {}, "messages": messages}))


def test_a_workbook_attached_to_a_zipped_chat_is_passed_over():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_STORED) as archive:
        archive.writestr("budget.xlsx", as_workbook(Sheet1=[["Rent", 900]]))
        archive.writestr("_chat.txt", whatsapp([("Ada", SHARE)]))
    assert scores(file.getvalue()) == [("Ada", 1234, 3)]
