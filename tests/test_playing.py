from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.making import RULES, SECRET, SIX_MISSES, TODAY, daily, play_as, records_of, save
from wordle_core.errors import InputError
from wordle_core.playing import UnknownGameError
from wordle_core.rules.daily import daily_answers
from wordle_core.rules.game import Status
from wordle_core.rules.records import Mode


def answer_of(puzzle):
    return daily_answers(RULES, puzzle, SECRET)[0]


def test_the_view_has_no_answer_until_the_game_is_over(database):
    play = play_as(database)
    view = play.submit(play.daily(RULES).id, "fuzzy")
    assert (view.answers, view.share()) == (None, None)
    assert answer_of(TODAY) not in repr(view)
    view = play.submit(view.id, answer_of(TODAY))
    assert (view.status, view.answers) == (Status.WON, (answer_of(TODAY),))
    assert view.share().startswith("Wordle Lab 1,500 2/6")


def test_a_refused_word_costs_no_turn(database):
    play = play_as(database)
    view = play.submit(play.practice(RULES).id, "zzzzz")
    assert (view.refusal, view.guesses) == ("Not in word list", ())


def test_a_resent_guess_counts_once_and_a_stale_tab_is_told(database):
    play = play_as(database)
    game = play.daily(RULES).id
    assert play.submit(game, "fuzzy", turn=0) == play.submit(game, "FUZZY", turn=0)
    stale = play.submit(game, "vivid", turn=0)
    assert "another window" in stale.refusal
    assert stale.guesses == ("fuzzy",)


def test_many_tabs_make_one_daily_game_and_six_rows(database):
    play = play_as(database)
    with ThreadPoolExecutor(8) as tabs:
        views = list(tabs.map(lambda _: play.submit(play.daily(RULES).id, "fuzzy"), range(16)))
    (record,) = records_of(database)
    assert len(record.game.guesses) == sum(view.refusal is None for view in views) == 6


def test_nobody_can_touch_another_players_game(database):
    game = play_as(database).daily(RULES).id
    with pytest.raises(UnknownGameError):
        play_as(database, "bob").give_up(game)


def test_a_game_that_crosses_midnight_keeps_its_day(database):
    before, after = play_as(database), play_as(database, today=TODAY + 1)
    game = before.submit(before.daily(RULES).id, "fuzzy").id
    assert after.daily(RULES).id == game
    finished = after.submit(game, answer_of(TODAY))
    assert (finished.status, finished.mode, finished.puzzle) == (Status.WON, Mode.DAILY, TODAY)
    assert (after.daily(RULES).puzzle, after.daily(RULES).guesses) == (TODAY + 1, ())


def test_a_daily_finished_days_later_is_an_archive_game(database):
    save(database, daily(TODAY - 5, "stare"))
    play = play_as(database)
    assert play.submit(play.archive(RULES, TODAY - 5).id, "crane").mode is Mode.ARCHIVE


def test_the_archive_has_past_puzzles_only(database):
    play = play_as(database)
    past = play.archive(RULES, 0)
    assert play.archive(RULES, 0).id == past.id
    assert play.give_up(past.id).answers == (answer_of(0),)
    for puzzle in (-1, TODAY, TODAY + 1):
        with pytest.raises(InputError, match="0 to 1,499"):
            play.archive(RULES, puzzle)


def test_practice_resumes_and_starts_again_only_when_over(database):
    play = play_as(database)
    first = play.practice(RULES).id
    assert play.practice(RULES, again=True).id == first
    for word in SIX_MISSES.split():
        play.submit(first, word)
    assert play.practice(RULES).id == first != play.practice(RULES, again=True).id
