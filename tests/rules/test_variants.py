"""Several boards, the adversary, challenges and own lists."""

import base64
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.making import RULES, SECRET, TODAY, play_as, records_of
from wordle_core.accounts.browser_copy import Backup
from wordle_core.accounts.export_reading import read_export
from wordle_core.accounts.exports import FileFormat, export_games
from wordle_core.challenge import challenge_token, read_challenge
from wordle_core.errors import InputError
from wordle_core.rules.clues import fitting, groups_by_pattern
from wordle_core.rules.daily import daily_answers
from wordle_core.rules.game import Game, Rules, Status, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.share import share_text
from wordle_core.rules.words import WordList, load_list
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.history import writing

FOUR, ADVERSARY = (replace(RULES, variant=variant) for variant in (Variant.FOUR, Variant.ADVERSARY))
OWN = WordList.own(["γάτα", "ψάρι", "αυγό"], ["νερό"])


def test_a_board_stops_when_solved_and_the_game_needs_them_all():
    game = Game(Rules(RULES.words, Difficulty.HARD, Variant.TWO), ("crane", "fuzzy")).guess("crane")
    assert (game.status, game.rules.difficulty) == (Status.PLAYING, Difficulty.NORMAL)
    won = game.guess("fuzzy")
    assert [len(rows) for rows in won.boards] == [1, 2]
    assert share_text(won, "9").splitlines() == [
        "Wordle Lab 9 2/7 (two boards)",
        "Turns by board: 1, 2",
        "",
        "🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛",
        "⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩",
    ]
    assert share_text(game.give_up(), "9").splitlines()[1] == "Turns by board: 1, X"


def test_each_variant_and_list_has_its_own_daily_game(database):
    play, answers = play_as(database), daily_answers(FOUR, TODAY, SECRET)
    games = [play.daily(rules).id for rules in (RULES, FOUR, Rules(load_list("id-5")))]
    assert (len(set(games)), len(set(answers))) == (3, 4)
    views = [play.submit(games[1], answer) for answer in answers]
    assert [view.answers for view in views] == [None, None, None, answers]
    assert play.daily(RULES).guesses == ()


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(st.sampled_from(RULES.words.answers), min_size=1, max_size=5))
def test_the_adversary_keeps_the_biggest_set_and_never_takes_back_a_colour(guesses):
    game = Game(ADVERSARY, (guesses[0],))
    for guess in guesses:
        shown = game.boards[0]
        biggest = max(
            map(len, groups_by_pattern(guess, fitting(RULES.words.answers, shown)).values())
        )
        game = game.guess(guess)
        assert game.boards[0][:-1] == shown
        assert len(fitting(RULES.words.answers, game.boards[0])) == biggest


def test_the_adversary_can_be_cornered():
    game = Game(ADVERSARY, ("crane",)).guess("raise").guess("bludy")
    while not game.over:
        game = game.guess(game.answers[0])
    assert game.status is Status.WON


def test_a_challenge_hides_its_word_and_resumes(database):
    token, play = challenge_token(SECRET, RULES, ["AAHED"]), play_as(database)
    assert token != challenge_token(SECRET, RULES, ["aahed"])
    assert b"aahed" not in token.encode() + base64.urlsafe_b64decode(token[2:] + "==")
    view = play.submit(play.challenge(token, Difficulty.NORMAL).id, "ahead")
    assert play.challenge(token, Difficulty.NORMAL) == view
    assert play.submit(view.id, "aahed").share().startswith("Wordle Lab challenge 2/6")


@pytest.mark.parametrize(
    "damage", [lambda t: t[:-5], lambda t: t.swapcase(), lambda t: "é", lambda t: ""]
)
def test_a_damaged_challenge_is_named(damage):
    with pytest.raises(InputError, match="damaged"):
        read_challenge(SECRET, damage(challenge_token(SECRET, RULES, ["crane"])))


def test_every_variant_survives_an_export(database):
    play = play_as(database)
    for rules in (FOUR, ADVERSARY):
        play.give_up(play.submit(play.practice(rules).id, "crane").id)
    records = records_of(database)
    imported = read_export(export_games(records, "", FileFormat.CSV)).records
    assert [record.game for record in imported] == [record.game for record in records]


def test_an_own_list_returns_from_the_browser_and_its_games_outlive_it(database, tmp_path):
    play = play_as(database)
    with writing(database, "ada") as history:
        history.save_list(OWN)
    play.give_up(play.submit(play.daily(Rules(OWN)).id, "ΝΕΡΌ").id)
    open_game = play.submit(play.practice(Rules(OWN)).id, "νερό")
    copy = Backup(database, SECRET, "ada").compare({})[1]

    wiped, rekeyed = (Database(sqlite_url(tmp_path / name)) for name in ("wiped", "rekeyed"))
    assert Backup(wiped, SECRET, "ada").restore(copy).restored == 2
    assert play_as(wiped).view(open_game.id) == open_game
    assert Backup(rekeyed, b"another", "ada").restore(copy).restored == 1
    assert records_of(rekeyed)[0].game.boards == records_of(database)[0].game.boards
    with pytest.raises(InputError, match="too few answers"):
        play.practice(Rules(OWN, variant=Variant.FOUR))
