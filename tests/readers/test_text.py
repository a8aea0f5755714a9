import pytest

from wordle_core.errors import InputError
from wordle_core.readers.text import MB, check_size, decode, streamed

RUSSIAN = "слово вечер книга город ".replace(" ", "\n")
SPANISH = "niños\nsueño\ngatos\nárbol\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((RUSSIAN + SPANISH, name) for name in UNICODE),
        *((RUSSIAN, "cp1251"), (SPANISH, "cp1252"), ("año\nniño", "cp1252")),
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
