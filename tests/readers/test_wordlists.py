# ruff: noqa: RUF001 (letters that look alike are the subject)
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.programs import ROOT
from wordle_core.errors import InputError
from wordle_core.readers.wordlists.reading import (
    MAX_BYTES,
    Upload,
    list_of,
    read_word_files,
    read_words,
)

CASES = ROOT / "tests/cases/lists"

FORMS = {
    "plain.txt": "crane\nniños\nwords\n".encode(),
    "windows.txt": "\ufeffCRANE \r\n\r\nNiños\r\nwords".encode(),
    "decomposed.txt": "crane\nnin\u0303os\nwords\ncrane\n".encode(),
    "utf16.txt": "crane\r\nniños\r\nwords".encode("utf-16"),
    "ansi.txt": "# Más palabras, en español\rcrane\rniños\rwords".encode("cp1252"),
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
    "escaped.json": json.dumps(["crane", "niños", "words"]).encode(),
    "records.json": """[{"id": 1, "word": "crane", "hint": "bird"}, {"hint": "young", "word":
        "niños", "tags": ["noun"]}, {"word": "words", "hint": null}]""".encode(),
    "lines.jsonl": '{"text": "crane"}\n{"text": "niños"}\n{"text": "words"}'.encode(),
    "pairs.json": '[["crane", 9], ["niños", 2.5], ["words", 1]]'.encode(),
    "meanings.json": '{"crane": "bird", "niños": "young", "words": "talk"}'.encode(),
    "details.json": '{"crane": {"n": 1}, "niños": {"n": 2}, "words": {"n": 3}}'.encode(),
    "by-day.json": '{"2025-01-01": "crane", "2025-01-02": "niños", "3": "words"}'.encode(),
    "by-length.json": '{"3": ["cat"], "5": ["crane", "niños", "words"]}'.encode(),
    "wrapped.json": '{"data": {"words": ["crane", "niños", "words"], "tags": ["class"]}}'.encode(),
    "module.js": """import x from "react"; /* ["older"] */ export default [...other,
        `crane`, "niños", // it's "extra"\n 'words',];""".encode(),
    "split.js": 'const list = "crane niños words".split(" ");'.encode(),
    "set.py": "WORDS = {'crane', 'niños', 'words'}  # 'other'".encode(),
    "fragment.txt": "'crane', 'niños',\n'words',".encode(),
    "numbered.txt": "1. crane\n2) niños\n- words".encode(),
    "meanings.txt": "crane - a bird, tall\nniños - young, small\nwords: talk".encode(),
    "frequencies.txt": "crane 120\nniños   8\nwords 950".encode(),
    "hints.csv": "crane,bird\nniños,children\nwords,talk".encode(),
    "labels.csv": "noun,crane\nnoun,niños\nnoun,words".encode(),
    "foreign-heading.csv": "sanat;taso\ncrane;1\nniños;2\nwords;2".encode(),
    "spanish-heading.csv": "palabra;pista\ncrane;grúas\nniños;hijos\nwords;voces".encode(),
    "two-headings.csv": "Details,,Values\nword,hint,n\ncrane,a,1\nniños,b,2\nwords,c,3".encode(),
    "far-total.csv": "crane,a,1\nniños,b,2\nwords,c,3\nTotal,,6".encode(),
    "sentences.txt": "crane A tall bird\nniños They are young\nwords We talk".encode(),
    "template.js": "const list = `crane\nniños\nwords`;".encode(),
    "tuple.py": "LIST = ('crane', 'niños', 'words')".encode(),
    "common.js": 'module.exports = ["crane", "niños", "words"]'.encode(),
    "List.java": 'class A { String[] WORDS = {"crane", "niños",\n"words"}; }'.encode(),
    "list.kt": 'val list = listOf("crane", "niños", "words")'.encode(),
    "returned.py": 'def load():\n    return ["crane", "niños", "words"]'.encode(),
    "late-name.csv": "crane,a bird\nniños,the young\nwords,a talk".encode(),
    "grid.csv": "crane,niños\nwords,crane".encode(),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_list_as_people_save_it(tmp_path, name):
    (tmp_path / name).write_bytes(FORMS[name])
    assert read_word_files(tmp_path / name).words.answers == ("crane", "niños", "words")


def test_it_says_what_was_dropped_and_answers_are_guesses(tmp_path):
    (tmp_path / "a").write_text("# pets\ncat\ndog\nCat\nhorse\nr2d\n")
    (tmp_path / "g").write_text("emu\n")
    reading = read_word_files(tmp_path / "a", tmp_path / "g")
    assert reading.words.guesses == ("cat", "dog", "emu")
    assert reading.dropped == {
        "a comment": ["# pets"],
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
        (b"a\n" * 250_001, "limit of 250,000 lines"),
        (b"a," * 1_000_001, "limit of 1,000,000 cells"),
        (b"[" * 1000, "limit of 20 levels"),
        ("किताब\nकमल\nपानी".encode(), "Devanagari script"),
        (b"a" * (MAX_BYTES + 1), "limit of 4 MB"),
        ("\n".join(chr(0x4E00 + n) * 3 for n in range(65)).encode(), "65 different letters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(tmp_path, data, cause):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_word_files(tmp_path / "list")


@pytest.mark.parametrize(
    ("name", "answers", "guesses"),
    [
        ("array.js", "crane plant slate sound", ""),
        ("array.ts", "crane plant slate sound", ""),
        ("counts.json", "crane plant slate sound", ""),
        ("flags.csv", "crane plant slate sound", "adieu"),
        ("object.json", "crane plant slate sound", "adieu"),
        ("header.csv", "gatos mundo noche perro", ""),
        ("russian_windows.txt", "берег вечер время голос город земля книга место слово школа", ""),
        ("turkish.txt", "balık insan kitap ırmak", ""),
        ("greek.txt", "λογοσ νομοσ σοφοσ τοποσ", ""),
        ("hebrew.txt", "חלומ מלונ מקומ שלומ", ""),
    ],
)
def test_the_shapes_of_public_lists(name, answers, guesses):
    words = read_word_files(CASES / f"list_{name}").words
    assert words.answers == tuple(answers.split())
    assert set(words.guesses) - set(words.answers) == set(guesses.split())


@pytest.mark.parametrize(
    "text",
    [
        "word,is_answer\ncrane,TRUE\nadieu,FALSE\nslate,TRUE",
        "word;type\ncrane;solution\nadieu;valid\nslate;solution",
        "crane,answer\nadieu,\nslate,answer",
        "answer,crane\nanswer,slate\nguess,adieu",
        "crane,solution\nadieu,other\nslate,solution",
        "words,type\ncrane,answer\nadieu,other\nslate,answer",
        "crane,1\nadieu,0\nslate,1",
        "guesses,answers\nadieu,crane\n,slate",
        'const VALID_GUESSES = ["adieu"]\nconst WORDS = ["crane", "slate"]',
        '{solutions: ["crane", "slate"], words: ["adieu", "crane"]}',
        '[{"word": "crane", "answer": true}, {"word": "adieu", "answer": false},'
        '{"word": "slate", "answer": true}]',
    ],
)
def test_one_file_may_hold_answers_and_guesses(text):
    words = read_words(Upload("list", text.encode())).words
    assert (words.answers, words.guesses) == (("crane", "slate"), ("adieu", "crane", "slate"))


def test_a_length_is_chosen_or_all_are_kept():
    file = Upload("list", (CASES / "list_mixed.txt").read_bytes())
    assert read_words(file).lengths == {3: 3, 4: 2, 5: 1}
    assert read_words(file, length=4).words.every_answer == ("bird", "fish")
    assert len(read_words(file, mixed=True).words.every_answer) == 6
    with pytest.raises(InputError, match="no words of 6 letters, only of 3, 4, 5"):
        read_words(file, length=6)


def test_a_spelling_list_may_start_with_a_word_like_a_heading():
    words = read_words(Upload("week.txt", b"answer\nbecause\ncat"), mixed=True).words
    assert words.every_answer == ("answer", "because", "cat")


@pytest.mark.parametrize(
    "text",
    [
        '{"crane": ["bird", "hoist"], "slate": ["rock"]}',
        '{"birds": ["crane"], "stones": ["slate", "crane", "SLATE"]}',
    ],
)
def test_arrays_under_keys_are_meanings_or_topics(text):
    assert read_words(Upload("list", text.encode())).words.answers == ("crane", "slate")


def test_a_script_that_cannot_be_played_is_named():
    with pytest.raises(InputError, match="Tamil script"):
        read_word_files(CASES / "list_tamil.txt")
    with pytest.raises(InputError, match="Thai script"):
        list_of(["น้ำตก"], [])


SHAPES = {
    "lines": "\n".join,
    "capitals": lambda words: "\r\n".join(words).upper(),
    "one line": ", ".join,
    "counts": lambda words: "\n".join(f"{word};{n + 2}" for n, word in enumerate(words)),
    "array": json.dumps,
    "object": lambda words: json.dumps(dict.fromkeys(words, 7)),
    "records": lambda words: json.dumps([{"n": 2, "word": word} for word in words]),
    "code": lambda words: f"export const LIST: string[] = {words!r};",
}


@given(
    st.sampled_from(["abcdeñé", "абвгдй", "αβγδσ", "אבגמנ"]).flatmap(
        lambda letters: st.lists(st.text(letters, min_size=5, max_size=5), min_size=3, unique=True)
    ),
    st.sampled_from(list(SHAPES)),
)
def test_any_list_comes_back_from_any_shape(words, shape):
    reading = read_words(Upload("list", SHAPES[shape](words).encode("utf-8-sig")))
    assert reading.words.answers == tuple(sorted(words))
    has_counts = shape in ("counts", "object", "records")
    assert list(reading.dropped) == ["a column with no words"] * has_counts
