import json
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.accounts.own_files import export
from tests.browser.driver import PHONE, Visitor
from tests.making import daily, save
from tests.programs import ROOT, App, wait_for
from wordle_core.accounts.exports import FileFormat
from wordle_core.accounts.identity import player_id
from wordle_core.readers.own_files import MAX_BYTES
from wordle_core.storage.database import Database, sqlite_url


def with_history_and_half_a_game(player):
    player.open_game().rig("gawky").win("stare")
    player.click("Play again")
    player.sees("Wordle Lab practice")
    player.rig("nymph").guess("fuzzy")
    wait_for(lambda: "sealed" in str(player.storage()))
    return player


def wipe(app, **settings):
    app.kill()
    shutil.rmtree(app.home)
    app.settings.update(settings)


def test_a_wiped_server_gets_the_history_and_the_open_game_back(visit, tmp_path):
    with App(tmp_path / "home") as app:
        player = with_history_and_half_a_game(visit(at=app))
        wipe(app)
        player.type("lymph")  # into the void, and with no reload after it
        app.start()
        expect(player.page.locator(".grid [data-state=correct]")).to_have_count(4)
        assert player.rows() == [("fuzzy", "----Y"), ("lymph", "-GGGG")]

        player.page.goto("about:blank")
        wipe(app)
        app.start()
        player.open_game("?mode=practice").guess("nymph")
        player.click("My stats")
        for label, value in (("Played", "2"), ("Won", "100%"), ("Streak", "1")):
            expect(player.metric(label)).to_have_text(value)
        player.open("leaderboard").sees("1 player finished")


def test_a_changed_secret_keeps_finished_games_and_explains_the_open_one(visit, tmp_path):
    with App(tmp_path / "home") as app:
        player = with_history_and_half_a_game(visit(at=app))
        player.page.goto("about:blank")
        wipe(app, WORDLE_SECRET="another secret")
        app.start()
        player.open("my_stats").sees("secret has changed")
        expect(player.metric("Played")).to_have_text("1")
        player.open("leaderboard").sees("Nobody has finished")


def test_the_typed_row_waits_for_the_database(visit, tmp_path, postgres):
    with App(tmp_path / "home", WORDLE_DATABASE_URL=postgres.new_database()) as app:
        player = visit(at=app).open_game().rig("gawky")
        postgres.stop()
        try:
            player.type("wacky")
            player.sees("database cannot be reached")
            assert player.rows() == [("wacky", "")]
        finally:
            postgres.start()
        expect(player.page.locator(".grid [data-state=correct]")).to_have_count(3)
        expect(player.page.locator(".toast")).to_be_empty()


@pytest.mark.tour
def test_a_private_code_joins_two_devices(visit):
    laptop, phone = visit().open_game().rig("gawky"), visit(PHONE)
    laptop.win()
    phone.open_game("?mode=practice").rig("nymph").win()
    laptop.open("my_stats?tab=Your+data").page.get_by_text("Show my private code").click()
    code = laptop.page.locator("code").inner_text()

    field = phone.open("my_stats?tab=Your+data").page.get_by_label("Code from your other device")
    field.fill(code[:-2])
    phone.click("Join histories")
    phone.sees("mistyped")
    field.fill(code.lower())
    phone.click("Join histories")
    expect(phone.metric("Played")).to_have_text("2")
    key = phone.storage()["wordle-lab:key"]
    assert key == laptop.storage()["wordle-lab:key"]
    assert key.strip('"') not in phone.page.url


def test_two_tabs_keep_each_others_choices_and_delete_for_good(visit, tmp_path):
    player = visit().open_game().rig("gawky")
    player.win("stare")
    other = Visitor(player.context, player.app).open_game("?mode=practice").rig("nymph")
    player.page.keyboard.press("Escape")
    player.choose(difficulty="hard")
    other.guess("fuzzy")
    expect(player.open_game().page.locator("[name=difficulty]")).to_have_value("hard")

    player.page.keyboard.press("Escape")
    player.page.get_by_test_id("stMainMenuButton").click()
    player.page.get_by_role("menuitemradio", name="Dark").click()
    player.open("my_stats?tab=Your+data").settle()
    expect(player.page.get_by_test_id("stApp")).to_have_css("color-scheme", "dark")

    with player.page.expect_download() as download:
        player.click("CSV")
    download.value.save_as(tmp_path / "games.csv")
    key = player.storage()["wordle-lab:key"]
    player.settle().click("Delete my data")
    player.click("Delete everything")
    player.sees("Your data is deleted")
    wait_for(lambda: other.rows() == [])
    kept = str(player.storage())
    assert not [trace for trace in (key, "gawky", "sealed", "hard") if trace in kept]

    (tmp_path / "bad.csv").write_text(
        (tmp_path / "games.csv").read_text("utf-8").replace("stare", "**x**"), "utf-8"
    )
    for file, message, played in (
        (tmp_path / "bad.csv", "Row 2: The guess “**x**”", None),
        (tmp_path / "games.csv", "New: 1.", "1"),
        (tmp_path / "games.csv", "New: 0.", "1"),
        (ROOT / "tests/cases/files/own_log.csv", "New: 2.", "3"),
        (ROOT / "tests/cases/files/own_totals.json", "Your NYT totals are in", "151"),
    ):
        player.settle().page.locator("input[type=file]").set_input_files(file)
        if file.name == "own_log.csv":
            player.click("Add these to my stats")
        player.sees(message)
        if played:
            expect(player.metric("Played")).to_have_text(played)
    wait_for(lambda: all(trace in str(player.storage()) for trace in ("gawky", "moist", "totals")))


def test_an_export_just_inside_the_limit_is_imported(visit, tmp_path):
    (file := tmp_path / "games.json").write_bytes(export(FileFormat.JSON, 3).ljust(MAX_BYTES))
    player = visit().open("my_stats?tab=Your+data")
    player.settle().page.locator("input[type=file]").set_input_files(file)
    player.sees("Games in the file: 4. New: 4.")


def test_the_leaderboard_shows_names_as_text_and_letters_only_to_finishers(visit):
    name, winner, rival = "<img src=x>**Ada**", visit().open_game().rig("gawky"), visit()
    winner.win("vixen")
    winner.open("leaderboard").page.get_by_label("Display name").fill(name)
    winner.page.get_by_text("Show me on the daily leaderboard").click()
    winner.click("Save")
    winner.sees("Saved.")
    winner.sees(f"{name} (you)")
    expect(winner.page.locator("figure", has_text=name)).to_contain_text("GAWKY")

    rival.open("leaderboard").sees(name)
    assert not any(b"gawky" in frame.lower() for frame in rival.traffic)
    expect(rival.page.locator("figure", has_text=name).locator(".wl-board")).to_have_text("")


ADD_DRILLS = """() => {
  for (let n = 0; n < 60; n++)
    localStorage[`wordle-lab:item:drill:${1700000000000 + n} nyt`] =
      JSON.stringify({format: 2, stamp: 1, value: true});
}"""


def test_in_a_full_browser_old_drill_tries_give_way_and_the_warning_comes_at_once(visit):
    player = visit().open_game().rig("gawky").settle()
    player.page.evaluate(ADD_DRILLS)
    player.page.evaluate(FILL_UP)
    player.guess("gawky")
    player.sees("blocked or full")
    kept = {name: value for name, value in player.storage().items() if "other-" not in name}
    assert "gawky" in str(kept)
    assert [f"drill:{1700000000000 + n}" in str(kept) for n in (0, 59)] == [False, True]


FILL_UP = """() => {
  for (const size of [100000, 1000, 1])
    try { for (let n = 0; ; n++) localStorage[`other-${size}-${n}`] = "x".repeat(size) } catch {}
}"""


def test_a_full_browser_keeps_the_newest_games_and_brings_todays_through_a_wipe(visit, tmp_path):
    def copied():
        return [old.id in str(player.storage().keys()) for old in older]

    older = [replace(daily(n), id=f"g{1_700_000_000_000 + n:011x}{0:020}") for n in range(10, 30)]
    with App(tmp_path / "home") as app:
        player = visit(at=app).open_game().rig("gawky")
        key = json.loads(player.storage()["wordle-lab:key"])
        database = Database(sqlite_url(app.home / "wordle.sqlite"))
        save(database, *older, player=player_id(key))
        database.engine.dispose()
        player.open_game()
        wait_for(lambda: all(copied()))
        player.page.evaluate(FILL_UP)
        player.guess("fuzzy")
        player.sees("blocked or full")
        kept = copied()
        assert kept == sorted(kept)
        assert 1 <= kept.count(False) <= 3

        player.open_game()  # the server offers the oldest again, and they push nothing out
        player.sees("blocked or full")
        assert copied() == kept
        player.page.goto("about:blank")
        wipe(app)
        app.start()
        assert player.open_game().rows() == [("fuzzy", "----G")]


def test_the_browser_is_asked_to_keep_its_copy_once_it_has_a_game(visit):
    player = visit().open_game().rig("gawky")
    player.page.evaluate(
        "() => { window.asked = 0; navigator.storage.persist = async () => ++window.asked }"
    )
    player.guess("fuzzy")
    player.guess("vivid")
    wait_for(lambda: "sealed" in str(player.storage()))
    assert player.page.evaluate("window.asked") == 1


def test_play_goes_on_with_storage_blocked_or_edited(visit):
    blocked, edited = visit(), visit()
    blocked.page.add_init_script(
        """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (name, value) {
          if (name.startsWith('wordle-lab')) throw new DOMException('full', 'QuotaExceededError');
          set.call(this, name, value);
        }"""
    )
    blocked.open_game().sees("blocked or full")
    blocked.guess("fuzzy")
    edited.page.add_init_script(
        "for (const name of ['key', 'profile', 'preferences', 'game:x'])"
        "  localStorage['wordle-lab:' + name] = '[{'"
    )
    edited.open_game().sees("could not be read")
    edited.guess("fuzzy")
