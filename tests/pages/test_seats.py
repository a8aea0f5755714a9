"""A seat in a room outlasts the page's session."""

import re
import time

import pytest

from tests.making import RULES, play_as
from tests.pages.sitting import Sitter
from tests.pages.test_play import saved
from wordle_core.accounts.identity import player_id
from wordle_core.rooms.hosting import Rooms
from wordle_core.rules.game import Rules
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import list_named
from wordle_core.storage.rooms import Terms

pytestmark = pytest.mark.slow


def room_with(guest, seconds=None, ago=0, rules=RULES):
    hosting, joining = (
        Rooms(play_as(open_database(), who), lambda: time.time() - ago)
        for who in ("ada", player_id(guest.key))
    )
    return hosting, joining.join(hosting.create("Ada", Terms(rules, 1, seconds)), "Bob")


def test_after_a_reload_the_notice_comes_and_rooms_leads_back():
    guest, reloaded = Sitter(), Sitter()
    hosting, code = room_with(guest)
    reloaded.key = guest.open("rooms", room=code).key
    hosting.start_round(code, after=0)
    assert "A round has begun" in reloaded.open().app.get("page_link")[0].proto.label
    assert reloaded.open("rooms").game["caption"] == "Round 1 of 1"


def test_a_round_that_nobody_played_has_no_winner_and_is_no_loss_in_my_stats():
    guest = Sitter()
    hosting, code = room_with(guest, seconds=60, ago=70)
    hosting.start_round(code, after=0)
    assert "no winner" in guest.open("rooms", room=code).send(type="again").text()
    assert guest.open("my_stats").metrics()["Played"] == "0"
    guest.open("rooms").click("Leave")
    assert guest.open().data()["preferences"]["room"] is None


@pytest.mark.parametrize("host_finishes", ["before", "after", "never"])
def test_whoever_gave_up_is_told_so_after_a_reload(host_finishes):
    guest = Sitter()
    hosting, code = room_with(guest)
    hosting.start_round(code, after=0)
    if host_finishes == "before":
        hosting.play.give_up(hosting.view(code).game_id)
    guest.open("rooms", room=code).give_up()
    if host_finishes == "after":
        hosting.play.give_up(hosting.view(code).game_id)
    assert guest.reloaded().open("rooms").game["ending"]["title"] == "You gave up"


def test_whoever_the_host_stopped_waiting_for_did_not_give_up():
    guest = Sitter()
    hosting, code = room_with(guest)
    hosting.start_round(code, after=0)
    hosting.play.give_up(hosting.view(code).game_id)
    hosting.end_round(code)
    assert guest.open("rooms").game["ending"]["title"] == "The round ended before you finished"


def test_a_hard_room_says_so_and_a_rivals_board_is_as_wide_as_the_word():
    guest = Sitter()
    words = list_named(open_database(), saved("frog otters", "Mixed"))
    hosting, code = room_with(guest, rules=Rules(words, Difficulty.HARD))
    for after in (0, 1):  # a rematch has the other word
        hosting.start_round(code, after=after)
        assert guest.open("rooms", room=code).game["caption"] == "Round 1 of 1 · Mixed · Hard"
        (rivals,) = (
            one.proto.body for one in guest.app.get("html") if "<figure>" in one.proto.body
        )
        assert len(re.findall("<span></span>", rivals)) == 6 * guest.data()["length"]
        guest.give_up()
        hosting.play.give_up(hosting.view(code).game_id)


def test_the_seat_is_found_even_if_the_settings_name_another_room():
    guest = Sitter()
    hosting, code = room_with(guest)
    with guest.changing() as history:
        history.set_settings({"room": "FROMAFILE2"})
    hosting.start_round(code, after=0)
    assert "A round has begun" in guest.open().run().app.get("page_link")[0].proto.label
