from itertools import islice, product

import pytest

from tests.making import play_as, records_of
from wordle_core.rules.game import Rules, Status
from wordle_core.rules.words import WordList
from wordle_core.storage import lists
from wordle_core.storage.lists import UnknownListError, find_list, save_list

WEEK = WordList.own(["cat", "dog", "bird", "beautiful"], title="Week 3", dictionary="en")


def save(database, *several):
    with database.transaction(write=True) as connection:
        for words in several:
            save_list(connection, words)


def found(database, words):
    with database.transaction() as connection:
        return find_list(connection, words.name)


def test_a_spelling_list_keeps_every_length_and_its_name(database):
    save(database, WEEK, WEEK)
    words = found(database, WEEK)
    assert (words.label, words.every_answer) == ("Week 3", ("beautiful", "bird", "cat", "dog"))
    dealt = set()
    for day in range(1500, 1504):
        play = play_as(database, today=day)
        view = play.give_up(play.daily(Rules(words)).id)
        assert view.rules.words.length == len(view.answers[0])
        dealt.add(view.answers[0])
    assert dealt == set(words.every_answer)


def test_a_pupil_may_guess_any_dictionary_word_of_the_right_length(database):
    save(database, WEEK)
    play = play_as(database)
    for answer, guess in {"cat": "emu", "bird": "frog", "beautiful": "necessary"}.items():
        game = play.new_game(Rules(WEEK.of_length(len(answer))), answer)
        assert play.submit(game.id, "q" * len(answer)).refusal == "Not in word list"
        assert play.submit(game.id, guess).guesses == (guess,)
        assert play.submit(game.id, answer).status is Status.WON


def test_big_uploads_make_room_for_each_other_and_finished_games_stay(database, monkeypatch):
    monkeypatch.setattr(lists, "MOST_CHARACTERS", 70_000)
    many = ["".join(letters) for letters in islice(product("abcdef", repeat=5), 2000)]
    big = [WordList.own(many[start:]) for start in range(3)]
    save(database, WEEK, big[0])
    play = play_as(database)
    play.submit(play.new_game(Rules(big[0]), "aaaaa").id, "aaaaa")
    unfinished = play.new_game(Rules(big[0]), "aaaab").id
    save(database, *big[1:])
    for attempt in (play.view, lambda game: play.submit(game, "aaaab")):
        with pytest.raises(UnknownListError):
            attempt(unfinished)
    with pytest.raises(UnknownListError):
        found(database, big[0])
    assert [found(database, words) for words in (WEEK, *big[1:])] == [WEEK, *big[1:]]
    assert {record.game.status for record in records_of(database)} == {Status.WON, Status.PLAYING}
