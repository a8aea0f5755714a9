import unicodedata

import pytest

from tests import naive
from tests.making import SECRET, play_as
from wordle_core.paths import LISTS_DIR
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import RESTORED_FROM, daily_answers, puzzle_number
from wordle_core.rules.game import Rules, Status, Variant
from wordle_core.rules.languages import LANGUAGES, keyboard_for
from wordle_core.rules.words import LIST_NAMES, OFFICIAL_LISTS, checksum, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import simulate
from wordle_core.storage.database import open_database


@pytest.mark.parametrize("name", [name for name in LIST_NAMES if name not in OFFICIAL_LISTS])
def test_each_language_list_is_sound(name):
    words, (language, length) = load_list(name), name.split("-")
    excluded = (LISTS_DIR / "excluded" / f"{language}.txt").read_text("utf-8").splitlines()
    assert {len(word) for word in words.guesses} == {int(length)}
    assert set(words.alphabet) <= set(LANGUAGES[language].alphabet)
    assert set(words.answers) <= set((LISTS_DIR / f"{name}-guesses.txt").read_text("utf-8").split())
    assert not set(words.answers) & (set(excluded) | words.offensive)
    assert len(words.answers) >= 500


@pytest.mark.slow
@pytest.mark.parametrize("name", LIST_NAMES)
def test_each_list_is_simulated_and_played_to_a_win(name):
    words, play = load_list(name), play_as(open_database())
    setup = Setup("entropy", Conditions(words))
    games = simulate(PatternMatrix(words.answers, words.guesses), setup).games
    naive.assert_legal_tree(games, words)
    view = play.daily(Rules(words))
    while view.status is Status.PLAYING:  # follow the solver's tree by the colours alone
        fitting = next(a for a in games if all(row.fits(a) for row in view.boards[0]))
        view = play.submit(view.id, games[fitting][len(view.guesses)].upper())
    assert view.status is Status.WON


def test_indonesian_has_its_everyday_words():
    assert {"angka", "layar", "bunga"} <= set(load_list("id-5").answers)


@pytest.mark.parametrize(
    ("name", "typed", "spelt"),
    [
        ("es-5", "NIÑOS", "niños"),
        ("es-5", "Árbol", "arbol"),
        ("de-5", "KÖNIG", "könig"),
        ("de-5", "groß", "gross"),
        ("fr-5", "École", "ecole"),
        ("fr-5", "cœur", "coeur"),
        ("ru-5", "АКТЁР", "актер"),
        ("ru-5", "Чайка", "чайка"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accents_follow_the_language_however_they_are_composed(name, typed, spelt, form):
    assert load_list(name).checked(unicodedata.normalize(form, typed)) == spelt


def test_offensive_words_belong_to_one_language():
    assert "negro" in load_list("nyt").offensive
    assert "negro" not in load_list("es-5").offensive


@pytest.mark.parametrize("size", [1, 9, 24, 40, 64])
def test_any_alphabet_gets_a_keyboard_that_fits(size):
    alphabet = "".join(chr(0x4E00 + number) for number in range(size))
    rows = keyboard_for(alphabet)
    assert "".join(rows) == alphabet
    assert max(map(len, rows)) <= 11
    assert keyboard_for("añb") == LANGUAGES["es"].keyboard
    assert keyboard_for("acfé") == ("é", *LANGUAGES["en"].keyboard)


def test_native_words_that_look_english_are_answers():
    assert {"table", "place", "force", "large", "stage"} <= set(load_list("fr-5").answers)
    assert {"hotel", "radio", "sport"} <= set(load_list("de-5").answers)


@pytest.mark.parametrize(
    ("name", "released"),
    {
        "id-4": "c47f62473fa82c42",
        "id-5": "ef593c17dfe78c32",
        "id-6": "55a901f6bd1cdaf2",
        "id-7": "d5723a7f3770a6f7",
        "id-8": "d8b8b60b1144b184",
        "es-5": "cf14056d60266b46",
        "de-5": "c8ee91a907ae5f17",
        "fr-5": "8aad8139dd515d84",
    }.items(),
)
@pytest.mark.slow
def test_no_daily_puzzle_of_the_first_release_has_changed(name, released):
    answers = (
        " ".join(daily_answers(Rules(load_list(name), variant=variant), puzzle, SECRET))
        for variant in (Variant.CLASSIC, Variant.TWO, Variant.FOUR)
        for puzzle in range(0, puzzle_number(RESTORED_FROM), 2)
    )
    assert checksum([" ".join(answers)]) == released


def test_restored_words_join_the_daily_at_a_fresh_shuffle():
    words = load_list("id-8")
    start = 4 * 556  # the first release had 556 answers
    cycle = [daily_answers(Rules(words), start + day, SECRET)[0] for day in range(600)]
    assert sorted(cycle) == list(words.answers)
