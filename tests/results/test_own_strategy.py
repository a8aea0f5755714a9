"""What a user's strategy function is told about a position."""

import random

import pytest

from wordle_core.errors import InputError
from wordle_core.results.own_strategy import play_every_answer, play_one_answer
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import score
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList, load_list


def some_words(name, seed):
    chance, words = random.Random(seed), load_list(name)
    return WordList.own(chance.sample(words.answers, 25), chance.sample(words.guesses, 40))


def code(pattern):
    return sum("-YG".index(colour) * 3**place for place, colour in enumerate(pattern))


@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
@pytest.mark.parametrize("name", ["nyt", "ru-5", pytest.param("en-7", marks=pytest.mark.slow)])
def test_patterns_and_groups_agree_with_the_readable_scorer(name, difficulty):
    chance = random.Random(1)

    def checking(position):
        candidates = position.candidates
        expected = [[code(score(guess, word)) for word in candidates] for guess in position.guesses]
        assert position.patterns.tolist() == expected
        assert not position.patterns.flags.writeable
        guess = chance.choice(position.guesses)
        groups = position.groups(guess.upper())
        assert sorted(word for group in groups.values() for word in group) == list(candidates)
        assert all(score(guess, word) == key for key, group in groups.items() for word in group)
        return chance.choice(candidates)

    words = some_words(name, seed=0)
    assert list(play_every_answer(Conditions(words, difficulty), checking, ())) == [*words.answers]


def test_groups_refuses_a_word_that_cannot_be_played():
    with pytest.raises(InputError, match="3 letters"):
        play_every_answer(Conditions(some_words("nyt", 0)), lambda at: at.groups("cat"), ())


@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
def test_one_answer_is_played_as_it_is_among_all(difficulty):
    def last(position):
        return position.candidates[-1]

    conditions = Conditions(some_words("nyt", seed=2), difficulty)
    pair = conditions.words.answers[:2]
    for answer, guesses in play_every_answer(conditions, last, pair).items():
        assert play_one_answer(conditions, last, pair, answer) == guesses
