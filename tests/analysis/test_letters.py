import pytest

from wordle_core.analysis import letters
from wordle_core.errors import InputError
from wordle_core.results.letters import letters_of
from wordle_core.rules.words import WordList


@pytest.fixture
def answers(original):
    table = letters_of(original)
    return table[table["answer"]]


def test_published_letter_counts(answers):
    top = letters.frequency(answers).head(6)
    assert "".join(top.index) == "earotl"
    assert top["uses"].tolist() == [1233, 979, 899, 754, 729, 719]
    places = letters.by_place(answers)
    assert "".join(places.idxmax(axis=1)) == "saaee"
    assert places.max(axis=1).tolist() == [366, 304, 307, 318, 424]
    assert letters.repeats(answers)[1] == 749
    hits = letters.coverage(answers, "adieu, story")
    assert round(hits @ hits.index / len(answers), 3) == 0.624


def test_neighbours_stay_inside_a_word_and_pairs_count_words():
    table = letters.letters_table(WordList.of("tiny", ["abb", "cab"]))
    neighbours, pairs = letters.neighbours(table), letters.pairs(table)
    assert (neighbours.loc["a", "b"], neighbours.loc["b", "c"], pairs.loc["b", "a"]) == (2, 0, 2)
    assert letters.vowel_patterns(["abb", "cab", "yes"]).to_dict() == {"CVC": 2, "VCC": 1}
    assert letters.repeats(table)[0].to_dict() == {"b": 1, "a": 0, "c": 0}


@pytest.mark.parametrize(
    ("pattern", "found"),
    [("CR", "crane crash"), ("_r?ce", "trace"), ("*e", "crane trace"), ("c*h", "crash"), ("x", "")],
)
def test_word_finder(pattern, found):
    assert letters.find_words(["crane", "crash", "trace"], pattern) == found.split()


def test_a_pattern_is_not_a_regular_expression():
    with pytest.raises(InputError, match=r"“\(”"):
        letters.find_words(["crane"], "(a+)+")
