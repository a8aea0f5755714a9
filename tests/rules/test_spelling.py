# ruff: noqa: RUF001 (letters that look alike are the subject)
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_core.errors import InputError
from wordle_core.rules.feedback import parse_row, score_typed
from wordle_core.rules.game import Game, RefusedError, Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.spelling import Spelling
from wordle_core.rules.words import WordList, load_list


def own(text, accents=None):
    return WordList.own(map(Spelling.of_text(text, accents=accents).spell, text.split()))


@pytest.mark.parametrize(
    ("written", "accents", "typed", "spelt", "shown"),
    [
        ("BALIK İNSAN", None, "BALIK", "balık", "BALIK"),
        ("BALIK İNSAN", None, "İNSAN", "insan", "İNSAN"),
        ("ŞEKER BALIK", None, "BALIK", "balık", "BALIK"),
        ("MAŞINĂ", None, "MAŞINĂ", "maşină", "MAŞINĂ"),
        ("kâğıt çiçek", False, "KÂĞIT", "kağıt", "KAĞIT"),
        ("λόγος", None, "ΛΟΓΟΣ", "λογοσ", "ΛΟΓΟΣ"),
        ("λόγος", True, "λόγος", "λόγοσ", "ΛΌΓΟΣ"),
        ("שָׁלוֹם", None, "שלום", "שלומ", "שלום"),
        ("größe", None, "GRÖẞE", "größe", "GRÖẞE"),
        ("größe", False, "größe", "grosse", "GROSSE"),
        ("cœur", None, "Cœur", "coeur", "COEUR"),
        ("blåbær", None, "BLÅBÆR", "blåbær", "BLÅBÆR"),
        ("señal árbol", None, "Árbol", "árbol", "ÁRBOL"),
        ("señal árbol", False, "Árbol", "arbol", "ARBOL"),
        ("señal árbol", False, "SEÑAL", "señal", "SEÑAL"),
        ("ча́йка актёр", False, "Чайка", "чайка", "ЧАЙКА"),
        ("がっこう", False, "がっこう", "がっこう", "がっこう"),
        ("ﬁeld", None, "FIELD", "field", "FIELD"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_letters_are_the_languages_own(written, accents, typed, spelt, shown, form):
    words = own(unicodedata.normalize(form, written), accents)
    assert words.checked(unicodedata.normalize(form, typed)) == spelt
    assert words.capitals(spelt) == shown


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("שלום", "מלון", "-GGY"),
        ("ΣΟΦΟΣ", "λόγος", "-G-GG"),
        ("IRMAK", "İNSAN", "---G-"),
        ("அம்மா", "அப்பா", "G--"),
        ("cœur", "coeur", "GGGGG"),
        ("cafe", "café", "GGG-"),
    ],
)
def test_scoring_with_no_list(guess, answer, pattern):
    assert score_typed(guess, answer) == pattern


def test_a_row_counts_the_lists_letters():
    spell = load_list("fr-5").spell
    assert parse_row("cœur:G----", spell) == ("coeur", "G----")
    with pytest.raises(InputError, match="“coeur” has 5 letters but 4 colours"):
        parse_row("cœur:G---", spell)


@pytest.mark.parametrize(
    "ordered", ["nube ñame oso", "apfel ärger azur", "cuma çam ılık inek", "zon åka äta öra"]
)
def test_alphabetical_order(ordered):
    assert sorted(set(ordered.split()), key=own(ordered).alphabetical) == ordered.split()


def test_what_a_board_needs():
    assert own("BALIK İNSAN").folds["I"] == "ı"
    assert load_list("de-5").folds["ß"] == "ss"
    assert own("שלום").folds["ם"] == "מ"
    assert (own("שלום").right_to_left, own("λόγος").right_to_left) == (True, False)


@given(st.lists(st.text("aiıßœéσςόםמﬁё", min_size=3, max_size=3), min_size=1))
def test_a_stored_lists_words_never_change_however_they_were_spelt(stored):
    words = WordList.own(stored)
    assert [words.checked(word) for word in stored] == stored


def test_hard_mode_names_a_letter_as_the_board_shows_it():
    game = Game(Rules(own("balık insan iklim"), Difficulty.HARD), ("insan",)).guess("iklim")
    with pytest.raises(RefusedError, match="1st letter must be İ"):
        game.guess("balık")
