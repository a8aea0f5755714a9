"""What Play does when a game is lost, when its list is, and when a list is too small."""

import json

import pytest

from tests.making import SIX_MISSES, daily, game
from tests.pages.sitting import Sitter
from tests.pages.test_play import TODAY, saved
from wordle_core.accounts.item_checks import checked_item
from wordle_core.errors import InputError
from wordle_core.readers.chats.shares import read_shares
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.storage import lists

pytestmark = pytest.mark.slow


def loser():
    player = Sitter()
    with player.changing() as history:
        history.save([daily(TODAY, SIX_MISSES, "nymph")])
    return player.open()


def test_after_a_loss_the_answer_waits_until_it_is_asked_for():
    player = loser()
    assert player.game["ending"]["concealed"]
    assert "nymph" not in json.dumps(player.send(type="details").data()).lower()
    assert player.send(type="reveal", game=player.game["id"]).game["ending"]["answers"] == ["nymph"]


def test_whoever_saved_an_nyt_game_this_week_is_offered_its_review_until_todays_is_saved():
    player = Sitter().open()
    for days_ago, offered in ((8, False), (1, True), (0, False)):
        with player.changing() as history:
            history.save_elsewhere({TODAY - days_ago: game("crane", "crane")})
        assert player.open().game["review_due"] is offered


def test_further_guesses_are_scored_and_earn_nothing():
    player = loser()
    player.send(type="keep_trying", game=player.game["id"])
    assert player.guess("zzzzz").data()["refusal"] == "Not in word list"
    assert player.guess("lymph").game["boards"][0][6] == ["lymph", "-GGGG"]
    assert (player.game["ending"], player.data()["turns"]) == (None, 8)
    ending = player.guess("nymph").game["ending"]
    assert (ending["title"], " X/6" in ending["share"]) == ("Found in 8, for no credit", True)
    assert [len(record.game.guesses) for record in player.records()] == [6]


def test_further_guesses_keep_the_games_difficulty_and_outlast_a_reload():
    player = Sitter()
    with player.changing() as history:
        history.save([daily(TODAY, "lymph " * 6, "nymph", difficulty=Difficulty.HARD)])
    player.open().send(type="keep_trying", game=player.game["id"])
    assert player.guess("crane").data()["refusal"] == "2nd letter must be Y"
    player = player.guess("lymph").reloaded().open()
    assert (len(player.game["guesses"]), player.game["overtime"]) == (7, True)
    ending = player.guess("nymph").reloaded().open().game["ending"]
    assert (ending["title"], ending["answers"]) == ("Found in 8, for no credit", ["nymph"])


def test_further_guesses_from_a_browsers_copy_are_played_again_by_the_rules():
    player = loser()
    name = f"overtime:{player.game['id']}"
    with player.changing() as history:
        history.items.merge([checked_item(name, 1, ["trying", "lymph toolong crane"])])
    assert player.run().game["guesses"][6:] == ["lymph"]
    with pytest.raises(InputError, match="damaged"):
        checked_item(name, 1, ["cheating", ""])


def test_a_game_whose_list_is_evicted_draws_no_keyboard_from_its_answer(monkeypatch):
    player = Sitter().open(words=saved("ψυχης καλος δρομο", "Greek"))
    monkeypatch.setattr(lists, "MOST_CHARACTERS", 1)
    saved("otter horse", "Newer")
    assert player.run().data()["game"] is None
    assert player.data()["layout"][0] == "qwertyuiop"
    visit = player.data("sync_handshake")["visit"]
    player.send("sync_handshake", type="hello", visit=visit, key=player.key)
    assert "not on this server now" in player.text()


def test_too_many_boards_for_a_class_list_is_refused_and_no_choice_there_is_saved():
    pupil = Sitter().open(words=saved("frog toad newt", "Week 1"))
    assert "too few answers" in pupil.send(type="prefer", variant="four").data()["settings_note"]
    assert pupil.game["caption"].endswith("· Week 1")
    assert len(pupil.send(type="prefer", variant="two").game["boards"]) == 2
    chosen = pupil.open().data()["preferences"]
    assert (chosen["list_name"], chosen["variant"]) == ("nyt", "classic")


def test_a_class_list_is_shared_by_its_title_and_play_again_deals_another_word():
    pupil = Sitter().open(words=saved("frog toad", ") Week (1)"))
    ending = pupil.give_up().game["ending"]
    assert ending["share"].splitlines()[0].endswith("X/6 (Week 1)")
    assert "another list" in repr(list(read_shares(ending["share"], "Ada", TODAY)))
    for _ in range(6):
        last, ending = ending, pupil.send(type="again").give_up().game["ending"]
        assert ending["answers"] != last["answers"]
