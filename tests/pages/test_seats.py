"""A seat in a room outlasts the page's session."""

import time

import pytest

from tests.making import RULES, play_as
from tests.pages.sitting import Sitter
from wordle_core.accounts.identity import player_id
from wordle_core.rooms.hosting import Rooms
from wordle_core.storage.database import open_database
from wordle_core.storage.rooms import Terms

pytestmark = pytest.mark.slow


def room_with(guest, seconds=None, ago=0):
    hosting, joining = (
        Rooms(play_as(open_database(), who), lambda: time.time() - ago)
        for who in ("ada", player_id(guest.key))
    )
    return hosting, joining.join(hosting.create("Ada", Terms(RULES, 1, seconds)), "Bob")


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
