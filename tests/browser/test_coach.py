import base64
import re
import shutil

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from tests.browser.driver import GAMES, PHONE
from tests.making import game
from tests.programs import App, wait_for
from tests.readers.screenshots.drawing import LIGHT, board, phone, saved
from wordle_core.readers.screenshots.reading import Reading, read_screenshot
from wordle_core.rules.feedback import Row, rows_for
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.history import writing

PASTE = """data => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], "", {type: "image/png"}));
  document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""  # noqa: E501


def enter(visitor, text):
    field = visitor.page.get_by_label("Your guess, or a pasted emoji grid")
    field.fill(text)
    field.press("Enter")


def tile(visitor, row, place):
    return visitor.page.locator(f".tile[data-row='{row}'][data-place='{place}']")


def paste(visitor, picture):
    visitor.page.evaluate(PASTE, base64.b64encode(picture).decode())


def in_view(visitor, text):
    expect(visitor.page.get_by_text(text).first).to_be_in_viewport(ratio=1)


@pytest.mark.tour
def test_the_helper_on_a_phone(visit):
    visitor = visit(PHONE).open("helper?using=NYT&everyday=false&nyt=false")
    rows = visitor.page.locator(".rows")
    visitor.sees("Play TARSE")
    visitor.page.get_by_label("Your guess").press_sequentially("juice\n")
    for place in (2, 2, 4, 4):
        tile(visitor, 0, place).tap()
    visitor.sees("54 words fit")
    assert not any(b"spine" in frame.lower() for frame in visitor.traffic)
    visitor.page.get_by_text("Best guess").click()
    visitor.sees("expect 2.65 guesses")

    visitor.click("Edit row 1")
    enter(visitor, "zzzzz")
    visitor.sees("is not in the NYT word list")
    expect(visitor.page.get_by_label("Your guess")).to_have_value("zzzzz")
    enter(visitor, "voice")
    expect(rows).to_have_text("voice")
    visitor.click("Undo")
    expect(rows).to_have_text("juice")

    visitor.click("Start over")
    enter(visitor, "Wordle 1,234 X/6 ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟨")
    visitor.sees("Now type the word for row 1")
    enter(visitor, "fuzzy crane")
    visitor.sees("No word fits")
    expect(visitor.page.locator(".tile.suspect")).to_have_text("e")
    visitor.click("Make E (row 2, tile 5) grey")
    visitor.sees("Play CRANK")
    enter(visitor, "knack")  # as yet uncoloured, so that no word fits
    visitor.sees("Colour the row as your game did")
    expect(visitor.page.locator(".tile.suspect")).to_have_count(0)
    visitor.click("Done")
    visitor.sees("No word fits")

    paste(visitor, b"no picture")
    visitor.sees("This is not a PNG")
    paste(visitor, saved(board([Row("crane", "Y-Y--"), Row("slzth", "---YG")])))
    visitor.sees(re.compile("Check row 2. .*SLZTH"))
    expect(visitor.page.locator(".tile.suspect")).to_have_text("z")
    five = rows_for(["trace", "round", "pound", "mound", "hound"], "wound")
    paste(visitor, saved(board(five, typed="sou")))
    in_view(visitor, "chance to win in 6")

    visitor.open("letters").settle()  # a new session, which the tab hands the game back to
    visitor.open("helper")
    expect(rows).to_have_text("traceroundpoundmoundhound")
    visitor.sees("NYT list · normal mode")

    visitor.page.get_by_text("Past answers: 1,890 known").click()
    visitor.page.get_by_label("Paste them").fill("2026-09-01 bound\n2026-09-02 found")
    visitor.click("Add these answers")
    visitor.sees("Past answers: 1,892 known")
    enter(visitor, "wound:GGGGG")
    visitor.click("Review this game")
    visitor.sees("Solved in 6")
    visitor.page.go_back()
    expect(rows).to_have_text("traceroundpoundmoundhoundwound")
    visitor.page.reload()
    expect(rows).to_have_text("traceroundpoundmoundhoundwound")
    visitor.sees("Past answers: 1,892 known")


def test_from_a_finished_game_to_its_review_and_coaching(visit, nyt):
    player = visit().open_game().rig("wound")
    player.guess("trace")
    player.open("review").sees("This is an example")  # a game in progress is not offered
    player.open_game()
    for word in ("round", "found"):
        player.guess(word)
    our_board = Reading((rows_for(["trace", "round", "found"], "wound"),), ())
    assert read_screenshot(player.page.screenshot(), nyt) == our_board
    player.win()
    player.click("Review")
    player.sees("WOUND was a bold pick")
    expect(player.page.get_by_role("button", name="Save")).to_have_count(0)
    player.sees("words ended in OUND")
    player.click("Open turn 3")
    player.sees("The choice cost")
    player.page.get_by_text("Against perfect play").click()
    player.sees("3.42 guesses on average")

    friend = visit().open(player.page.url.split("/")[-1])
    friend.sees("Spoilers ahead")
    assert not any(b"wound" in frame.lower() for frame in friend.traffic)
    friend.click("Show the review")
    friend.sees("WOUND was a bold pick")

    friend.page.get_by_text("Review another game").click()
    enter(friend, "Tarse, snafu")
    friend.click("Review it")
    friend.page.get_by_text("Against perfect play").click()
    friend.sees("judged as the NYT's puzzle")

    player.page.get_by_text("Your habits over many games").click()
    player.sees("Guessing inside a trap")
    player.click("WOUND, turn 3: FOUND")
    player.sees("WOUND was a bold pick")


@pytest.mark.tour
def test_a_review_is_shared_in_one_tap_and_outlasts_a_reload(visit):
    player = visit(PHONE).open("review")
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    enter(player, "slate fuzzy murky")
    player.click("Review it")
    player.sees("Typical simulated player")
    player.page.get_by_text("Share", exact=True).tap()
    player.sees("Copied")
    link = player.page.evaluate("navigator.clipboard.readText()").split()[-1]
    assert re.search(r"/review\?game=[\w-]+&day=1888$", link)

    player.page.reload()
    player.sees("Solved in 3")
    player.page.evaluate("window.sameVisit = true")
    player.page.get_by_test_id("stExpandSidebarButton").tap()
    player.page.get_by_test_id("stSidebarNavLink").filter(has_text="Review").tap()
    expect(player.page.get_by_role("button", name="Add a screenshot")).to_be_in_viewport()
    assert player.page.evaluate("window.sameVisit")
    player.page.go_back()
    player.sees("Solved in 3")


def save_yesterdays_game(app):
    """Make the only player a returning one, and return today's number."""
    database = Database(sqlite_url(app.home / "wordle.sqlite"))
    with database.transaction() as connection:
        player, today = connection.execute(sa.select(GAMES.c.player_id, GAMES.c.puzzle)).one()
    with writing(database, player) as history:
        history.save_elsewhere({today - 1: game("crane", "crane")})
    database.engine.dispose()
    return today


def test_four_taps_keep_a_screenshots_game_through_a_wipe_and_an_export(visit, tmp_path):
    rows = rows_for(["trace", "round", "pound", "mound", "hound", "bound"], "bound")  # in no record
    picture = saved(phone(board(rows, LIGHT), LIGHT), "JPEG", scale=2)

    def tap(name):
        button = player.page.get_by_role("button", name=name).locator("visible=true")
        expect(button).to_be_in_viewport(ratio=1)
        button.tap()

    def has_the_game(visitor):
        visitor.open("review").click("Review your last game")
        visitor.sees("Saved to My stats as #")
        visitor.sees("Solved in 6")

    with App(tmp_path / "server") as app:
        player = visit(PHONE, at=app).open_game()
        today = save_yesterdays_game(app)
        player.open_game()
        tap("NYT")
        with player.page.expect_file_chooser() as chooser:
            tap("Add a screenshot")
        chooser.value.set_files({"name": "shot.jpg", "mimeType": "image/jpeg", "buffer": picture})
        tap("Review it")
        in_view(player, "Solved in 6")
        tap("Save")
        in_view(player, f"Saved to My stats as #{today}")
        wait_for(lambda: "bound" in str(player.storage()))

        app.kill()
        shutil.rmtree(app.home)
        app.start()
        has_the_game(player)

        with player.open("my_stats?tab=Your+data").page.expect_download() as download:
            player.click("CSV")
        download.value.save_as(tmp_path / "games.csv")
        other = visit(at=app).open("my_stats?tab=Your+data")
        other.page.locator("input[type=file]").set_input_files(tmp_path / "games.csv")
        other.sees("New: 2")
        has_the_game(other)

        other.click("Saved to My stats")
        other.click("Correct the rows")
        other.click("Remove row 2")
        other.click("Review it")
        other.click("Replace")
        other.sees("Solved in 5")
        other.click("Saved to My stats")
        other.click("Delete")
        expect(other.page.get_by_role("button", name="Save", exact=True)).to_be_visible()
        other.open("review").click("Review your last game")
        other.sees("Solved in 1")
