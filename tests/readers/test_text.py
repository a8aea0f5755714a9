import json

import pytest

from tests.readers.chats.exports import CASES, read
from wordle_core.errors import InputError
from wordle_core.memory import MB
from wordle_core.readers.text import check_size, decode, streamed

RUSSIAN = "слово вечер книга город ".replace(" ", "\n")
SPANISH = "niños\nsueño\ngatos\nárbol\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
TAKEN_FOR_ANOTHER = pytest.mark.xfail(strict=True, reason="cchardet names a rarer code page")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN + SPANISH, name) for name in UNICODE),
        *((RUSSIAN, "cp1251"), (SPANISH, "cp1252")),
        pytest.param("año\nniño", "cp1252", marks=TAKEN_FOR_ANOTHER),
        pytest.param("Date,Ada,Zoë\n2025-01-15,4,3", "cp1252", marks=TAKEN_FOR_ANOTHER),
        *(("fi😀ge,young\nárbol,tree", "utf-8"), ("Date,José,Иван", "utf-8")),
    ],
)
def test_text_as_people_save_it(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(4))
def test_a_stream_is_read_wherever_its_sample_ends(encoding, shift):
    text = "x" * shift + "\u200eZoë: Wordle 1\u202f234 1/6\n🟩🟩🟩🟩🟩\n" * 5000
    assert streamed(text.encode(encoding)).read() == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("judged", range(100, 112))
@pytest.mark.parametrize("start", ["Ada: morning\n" * 20, ""])
def test_a_long_file_is_read_wherever_the_part_that_is_judged_ends(
    monkeypatch, encoding, judged, start
):
    monkeypatch.setattr("wordle_core.readers.text._JUDGED_BYTES", judged)
    text = start + "Zoë: 🟩🟩🟩🟩🟩\n" * 20
    assert decode(text.encode(encoding)) == text


def test_a_megabyte_is_what_the_upload_box_calls_one():
    check_size(b"x" * 1_000_000, MB)
    with pytest.raises(InputError, match="limit of 1 MB"):
        check_size(b"x" * 1_000_001, MB)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Иван", "utf-8"), ("Ada :) 👩\u200d💻", "utf-8"), ("José", "cp1252")]
)
def test_the_shortest_chat_keeps_its_names(name, encoding):
    text = f"[11/4/2024 8:05 AM] {name}\nWordle 620 3/6*\n"
    assert streamed(text.encode(encoding)).read() == text


def test_nearly_all_files_saved_in_a_code_page_are_read():
    lines = (CASES.parent / "encodings.jsonl").read_text(encoding="utf-8").splitlines()
    cases = list(map(json.loads, lines))
    right = [decode(case["text"].encode(case["encoding"])) == case["text"] for case in cases]
    assert len(right) == 59
    assert sum(right) >= 53


def test_one_stray_byte_leaves_a_chat_its_grids():
    chat = (CASES / "whatsapp_android.txt").read_bytes()
    results = read(chat.replace(b"\n", b" \x92\n", 1)).results()
    assert results == read(chat).results()
    assert any(result.patterns for result in results)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_refused_and_not_garbled(encoding):
    with pytest.raises(InputError, match="save it as UTF-8"):
        decode(SPANISH.encode(encoding))
