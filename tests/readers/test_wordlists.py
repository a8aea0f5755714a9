import pytest

from wordle_core.errors import InputError
from wordle_core.readers.wordlists import MAX_BYTES, read_word_files

FORMS = {
    "plain.txt": "crane\nniños\nwords\n".encode(),
    "windows.txt": "\ufeffCRANE \r\n\r\nNiños\r\nwords".encode(),
    "decomposed.txt": "crane\nnin\u0303os\nwords\ncrane\n".encode(),
    "utf16.txt": "crane\r\nniños\r\nwords".encode("utf-16"),
    "utf16-no-mark.txt": "crane\nniños\nwords".encode("utf-16-le"),
    "ansi.txt": "crane\rniños\rwords".encode("cp1252"),
    "heading-is-a-word.txt": "words\ncrane\nniños".encode(),
    "one-line.txt": "words, crane, niños".encode(),
    "spaces.txt": "crane niños words".encode(),
    "title.txt": "Our spelling list\n# week 1\ncrane\nniños\nwords\ncat\n".encode(),
    "heading.csv": "guess\ncrane\nniños\nwords\n".encode(),
    "columns.csv": "Week 1;;\nrank;Word;hint\n1;crane;birds\n2;niños;young\n3;words;talks".encode(),
    "headings-like-words.csv": "Words,Hints\ncrane,birds\nniños,young\nwords,talks".encode(),
    "counts.csv": '"crane",10\n"niños",3\n"words",8\n'.encode(),
    "total.csv": "crane,1\nniños,2\nwords,3\nTotal,6".encode(),
    "fenced.txt": '```json\n["crane", "niños", "words"]\n```'.encode(),
    "array.json": '["crane", "NIÑOS", "words"]'.encode(),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_list_as_people_save_it(tmp_path, name):
    (tmp_path / name).write_bytes(FORMS[name])
    assert read_word_files(tmp_path / name).words.answers == ("crane", "niños", "words")


def test_it_says_what_was_dropped_and_answers_are_guesses(tmp_path):
    (tmp_path / "a").write_text("cat\ndog\nCat\nhorse\nr2d\n")
    (tmp_path / "g").write_text("emu\n")
    reading = read_word_files(tmp_path / "a", tmp_path / "g")
    assert reading.words.guesses == ("cat", "dog", "emu")
    assert reading.dropped == {
        "repeated": ["cat"],
        "not just letters": ["r2d"],
        "not 3 letters long": ["horse"],
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"a\nbe\n12345", "no words of 3 to 11"),
        (b"[1, 2]", "no words of 3 to 11"),
        (b'["cat", ', "broken at line 1"),
        (b"\x89PNG\r\n\x1a\n\x01\x02\x81", "not text"),
        (b"a" * (MAX_BYTES + 1), "limit of 4 MB"),
        ("\n".join(chr(0x4E00 + n) * 3 for n in range(65)).encode(), "65 different letters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(tmp_path, data, cause):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_word_files(tmp_path / "list")
