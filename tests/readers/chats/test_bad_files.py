import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.readers.chats.exports import CASES, EXPORTS, SHARE, read, scores, telegram, zipped
from wordle_core.errors import InputError
from wordle_core.readers.chats.reading import read_chat
from wordle_core.readers.chats.unpacking import MAX_JSON_DEPTH, Limits

POSTS = [("Ada", SHARE), ("Wordle", "3 day streak\n👑 3/6: <@1> @Ada")]
SAMPLES = [path.read_bytes() for path in sorted(CASES.iterdir())]
SAMPLES += [export(POSTS).encode() for export in EXPORTS] + [zipped({"a.txt": SHARE})]
KEYS = st.sampled_from(
    ["text", "from", "from_id", "date", "type", "author", "content", "timestamp", "mentions", "id"]
)
JSON = st.recursive(
    st.sampled_from([None, True, 1, 1.5, "", "\ud800", SHARE, "3/6: @Ada", {"isBot": True}]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=6),
)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"Dear diary", "not a WhatsApp"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"<!DOCTYPE html><html>", "instead of HTML"),
        (b'{"games": []}', "not a Telegram or Discord"),
        (b'{"messages": [{"text": "Wor', "JSON is broken"),
        (f"// saved\n{telegram(POSTS)}".encode(), "other text before it"),
        (b"AuthorID,Author,Date\n1,Ada,today", "no Content column"),
        (b"[" * 100_000, f"limit of {MAX_JSON_DEPTH} levels"),
        (zipped({"photo.jpg": "x"}), "no chat"),
        (zipped({"_chat.txt": ""}), "empty"),
        (zipped({"_chat.txt": SHARE})[:-30], "damaged"),
        (zipped({"_chat.txt": "x" * (3 << 20)}), "Unzipped, the chat is over the limit of 2 MB"),
        (b"x" * (2 << 20), "limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        read_chat(data, Limits(1 << 20, 2 << 20))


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


@settings(max_examples=500)
@given(st.sampled_from(SAMPLES), st.integers(0, 999), st.integers(0, 30), st.binary(max_size=6))
def test_no_damage_crashes_a_reader(sample, place, cut, junk):
    place %= len(sample)
    assert_read_or_refused(sample[:place] + junk + sample[place + cut :])


@given(st.sampled_from(EXPORTS), st.text(), st.text())
def test_no_text_crashes_a_reader(export, name, text):
    assert_read_or_refused(export([(name, text + SHARE + text)]))


@settings(max_examples=200)
@given(st.lists(st.dictionaries(KEYS, JSON), max_size=3), st.sampled_from(["guild", "name"]))
def test_no_json_crashes_a_reader(messages, key):
    assert_read_or_refused(json.dumps({key: {}, "messages": messages}))
