"""Pages left open while time passes. Both the server's clock and the browser's are moved."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.clock import ClockedApp
from tests.browser.driver import PHONE
from tests.browser.test_rooms import enter, open_room
from wordle_core.rules.daily import local_day, puzzle_number

DAY = 24 * 3600


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with ClockedApp(tmp_path_factory.mktemp("clocked") / "home") as running:
        yield running


def test_tabs_left_open_over_midnight(visit, app):
    midnight, puzzle = time.time() // DAY * DAY, puzzle_number(local_day("UTC"))
    app.set_time(midnight - 600)
    finished, midway, idle = players = [visit(PHONE, timezone_id="UTC") for _ in range(3)]
    for player in players:
        player.page.clock.install(time=midnight - 600)
        player.open_game().rig("gawky").sees(f"Puzzle #{puzzle - 1} ")
    midway.guess("wacky")
    finished.guess("gawky")
    expect(finished.page.locator("#result time")).to_contain_text("00:0")

    app.set_time(midnight + 60)
    for player in players:
        player.page.clock.fast_forward(660_000)
    idle.sees(f"Puzzle #{puzzle} ")
    finished.sees("A new puzzle is ready")
    finished.click("Today's puzzle")
    finished.sees(f"Puzzle #{puzzle} ")
    finished.rig("nymph").guess("nymph")
    expect(finished.page.locator(".figures")).to_contain_text("2Streak")

    midway.guess("gawky")
    expect(midway.page.locator(".figures")).to_contain_text("1Streak")
    midway.click("Today's puzzle")
    midway.sees(f"Puzzle #{puzzle} ")


def test_a_room_outlasts_a_frozen_page_a_restart_and_a_visit_to_review(visit, app):
    ada, bob = visit(), visit(PHONE)
    enter(bob.open(open_room(ada)), "Bob", "Join")
    ada.sees("Bob")
    ada.click("Start round 1")
    for player in (ada, bob):
        expect(player.page.locator(".caption")).to_have_text("Round 1 of 2")
    bob.rig("gawky", games=2).guess("wacky")

    freezer = bob.context.new_cdp_session(bob.page)
    freezer.send("Debugger.enable")
    freezer.send("Debugger.pause")
    app.advance(120)
    ada.guess("gawky")
    ada.click("See everyone")
    ada.sees("End the round now")
    freezer.send("Debugger.disable")
    bob.guess("fuzzy")

    app.kill()
    bob.type("vivid")
    app.start()
    expect(ada.page.locator(".st-key-rivals")).to_contain_text("VIVID")
    bob.guess("gawky")
    assert [word for word, _ in bob.rows()] == ["wacky", "fuzzy", "vivid", "gawky"]

    # By its place: until the result opens over them, the round's own Review buttons show too.
    bob.page.locator("#result [data-page=review]").click()
    expect(bob.page.locator("h1")).to_have_text("Review")
    app.advance(50)
    ada.click("See everyone")
    ada.click("Start round 2")
    bob.page.get_by_role("link", name="Go back and play").click()
    for player in (ada, bob):
        expect(player.page.locator(".caption")).to_have_text("Round 2 of 2")
    ada.rig("nymph", games=2).guess("nymph")
    ada.click("See everyone")
    ada.click("End the round now")
    expect(bob.page.locator("#result h2")).to_have_text("The round ended before you finished")
