import pytest

from wordle_core.errors import InputError
from wordle_core.rules.words import WordList, checksum, load_list


@pytest.mark.parametrize(
    ("name", "part", "count", "expected"),
    [
        ("original", "answers", 2315, "f40e47975cf360ff"),
        ("original", "guesses", 12972, "feacc549249b5dcb"),
        ("nyt", "answers", 2309, "c495f6cbc3647535"),
        ("nyt", "guesses", 14855, "ba86911aea83d038"),
    ],
)
def test_official_lists(name, part, count, expected):
    words = getattr(load_list(name), part)
    assert (len(words), checksum(words)) == (count, expected)


def test_likely_adds_common_words_but_no_plurals_or_slurs(nyt):
    likely = load_list("likely")
    added = set(likely.answers) - set(nyt.answers)
    assert set(nyt.answers) < set(likely.answers)
    assert likely.guesses == nyt.guesses
    assert {"laser", "panda", "tummy"} <= added
    assert not added & {"books", "asked", "aahed", *likely.offensive}


def test_the_fingerprint_tells_answers_from_guesses():
    one, other = WordList.of("a", ["cat"], ["dog"]), WordList.of("a", ["dog"], ["cat"])
    assert one.fingerprint != other.fingerprint


def test_commonest_first(nyt):
    assert nyt.commonest_first(["qajaq", "wound", "about"]) == ["about", "wound", "qajaq"]


def test_an_unknown_list_names_the_real_ones():
    with pytest.raises(InputError, match="nyt, original"):
        load_list("../secret")


def test_messages_name_a_list_by_its_label():
    with pytest.raises(InputError, match="not in the Español 5 word list"):
        load_list("es-5").checked("qqqqq")
    with pytest.raises(InputError, match="not in the Week 3 word list"):
        WordList.own(["cat"], title="Week 3").checked("dog")


def test_an_own_list_is_named_by_all_that_makes_it():
    plain = WordList.own(["cat"], ["dog"])
    assert plain.name == f"own-{plain.fingerprint}"
    lists = [
        plain,
        WordList.own(["cat"], ["dog"], "Pets"),
        WordList.own(["cat"], ["dog"], "", "en"),
    ]
    assert len({words.name for words in lists}) == 3
    assert [WordList.own(*words.source) for words in lists] == lists


@pytest.mark.parametrize(
    ("title", "named"), [("", "Own list"), ("Birds", "Birds list"), ("My List", "My List")]
)
def test_a_full_label_says_list_once(title, named):
    assert WordList.own(["cat"], title=title).full_label == named
