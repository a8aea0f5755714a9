import re
import shutil

import sqlalchemy as sa
from playwright.sync_api import expect

from tests.browser.driver import GAMES, PHONE
from tests.making import daily, save
from tests.programs import App, wait_for
from wordle_core.storage.database import Database, sqlite_url


def give_a_streak(app, days):
    database = Database(sqlite_url(app.home / "wordle.sqlite"))
    with database.transaction() as connection:
        player, today = connection.execute(sa.select(GAMES.c.player_id, GAMES.c.puzzle)).one()
    save(database, *(daily(today - ago) for ago in range(1, days + 1)), player=player)
    database.engine.dispose()


def test_a_lost_daily_leads_to_a_retry_and_to_drills_that_are_kept(visit, tmp_path):
    with App(tmp_path / "home") as app:
        player = visit(PHONE, at=app).open_game().rig("wound")
        page = player.page
        give_a_streak(app, days=3)
        for word in ("adieu", "bound", "found", "hound", "mound", "pound"):
            player.guess(word)
        player.sees("That ends your 3-day streak.")
        expect(page.locator("#result time")).to_contain_text(":")

        player.click("Review")
        page.get_by_role("button", name=re.compile(r"Try turn \d again")).click()
        page.get_by_label("Another guess").fill("whims")
        player.click("Try it")
        player.sees("WHIMS costs")

        player.open("train")
        for done in range(1, 4):
            player.click("Show me")
            player.sees(f"0 right of {done} tr")
            player.click("Next drill")
        wait_for(lambda: str(player.storage()).count("nyt normal ") >= 3)

        page.goto("about:blank")
        app.kill()
        shutil.rmtree(app.home)
        app.start()
        player.open("train").sees("0 right of 3 tries")
        with player.open("my_stats?tab=Your+data").page.expect_download() as download:
            player.click("JSON")
        assert download.value.path().read_text("utf-8").count("nyt normal ") == 3
