import random

from hypothesis import given

from tests import naive
from wordle_core.rules.clues import fitting, groups_by_pattern
from wordle_core.rules.feedback import Row, score
from wordle_core.solver.word_array import WordArray


def groups_of(array, guess):
    groups = array.groups(guess)
    members = iter(array.take(groups.members))
    return {
        pattern: [next(members) for _ in range(size)]
        for pattern, size in zip(groups.patterns, groups.sizes, strict=True)
    }


@given(naive.tiny_lists(alphabet="aж𐐨", lengths=range(3, 12)))
def test_any_length_and_alphabet_matches_the_readable_scorer(words):
    array = WordArray.of(words.guesses, words.length)
    for guess in words.guesses:
        assert groups_of(array, guess) == groups_by_pattern(guess, words.guesses)


def test_a_real_list_is_narrowed_as_by_the_readable_rule(nyt):
    array = WordArray.of(nyt.answers, nyt.length)
    chance = random.Random(0)
    for guess in ["eerie", "mamma", *chance.sample(nyt.guesses, 30)]:
        row = Row(guess, score(guess, chance.choice(nyt.answers)))
        assert list(array.fitting(row)) == fitting(nyt.answers, [row])


def test_colours_that_no_game_gives_leave_nothing_to_narrow_further():
    nothing = WordArray.of(["crane", "abbey"], 5).fitting(Row("speed", "---Y-"))
    assert list(nothing.fitting(Row("crane", "GGGGG"))) == []


def test_words_are_added_and_left_out_in_order():
    pets = WordArray.of(["cat", "dog", "eel"], 3).without(["dog", "fox"])
    array = pets + WordArray.of(["ant"], 3)
    assert list(array) == ["cat", "eel", "ant"]
    assert groups_of(array, "tan") == {"YG-": ["cat"], "---": ["eel"], "YYY": ["ant"]}
