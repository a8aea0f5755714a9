import pytest

from wordle_core.errors import InputError
from wordle_core.readers.weights import read_weights


@pytest.mark.parametrize(
    "text",
    [
        "crane 1250\nslate 0.5\n",
        "\ufeffWord,Weight\r\nCRANE,1250\r\n\r\nSlate,5e-1\r\n,\r\n",
        'My weights\nword;weight\n"crane";1250\nslate;0,5\n',
        'crane,"1,250"\nslate,50%  # rare\nslate,.5\n',
        "crane\t1 250\t\nslate\t0.5\t\n",
        "weight;word;note\n1.250;crane;checked\n0,5;slate;\n1250,5;Total;",
        '{"crane": 1250, "slate": 0.5}',
    ],
)
def test_weights_as_people_save_them(text):
    for encoding in ("utf-8", "utf-16"):
        assert read_weights(text.encode(encoding)).by_word == {"crane": 1250, "slate": 0.5}


def test_every_line_with_no_weight_is_reported():
    unused = read_weights(b"My weights\nword,n\ncrane,1\n# rare\nslate,2\nTotal,3").unused
    assert sorted(where for where, _ in unused) == ["line 1", "line 2", "line 4", "line 6"]


def test_other_lines_show_that_a_comma_marks_decimals():
    assert read_weights(b"slate;0,5\ncrane;1,250").by_word == {"crane": 1.25, "slate": 0.5}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane 1\nslate\n", "Line 2"),
        ("crane 1\nslate many\n", "Line 2"),
        ("crane 1\nslate;2;3\n", "Line 2"),
        ("crane many\nslate 1\n", "Line 1"),
        ("crane\nslate 1\n", "Line 1"),
        ("crane 1\ncrane 2\n", "second, different weight"),
        ("crane\nslate\n", "Line 1"),
        ("# nothing\n", "no line with a word and its weight"),
        ("", "empty"),
    ],
)
def test_a_bad_file_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_weights(text.encode())
