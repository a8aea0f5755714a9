import shutil

import pandas as pd
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.programs import App, wait_for
from tests.readers.chats.exports import CASES, discord_csv, whatsapp

VIEWS = {
    "Scores": "commonest score",
    "Form": "over their last",
    "Head to head": "Fewer guesses wins",
    "Months and streaks": "Monthly winners",
    "Hardest days": "was the hardest",
    "Games": "newest first",
    "Standings": "A loss counts 7",
}


def upload(visitor, text):
    file = {"name": "chat.txt", "mimeType": "text/plain", "buffer": text.encode()}
    visitor.settle().page.locator("input[type=file]").set_input_files(file)


def choose(visitor, label, option):
    visitor.settle().page.get_by_role("combobox", name=label).focus()
    visitor.page.wait_for_function("document.getAnimations().length === 0")  # or its list closes
    visitor.page.get_by_role("combobox", name=label).press_sequentially(option, delay=20)
    visitor.page.get_by_role("option", name=option, exact=True).click()


def tour(visitor):
    for view, finding in VIEWS.items():
        visitor.settle().page.get_by_role("tab", name=view).click()
        visitor.sees(finding)
        main = visitor.settle().page.get_by_test_id("stMain")
        assert main.evaluate("main => main.scrollWidth <= main.clientWidth")


def test_the_example_is_labelled_and_cannot_be_claimed(visit):
    visitor = visit(PHONE).open("group")
    visitor.sees("simulated example")
    tour(visitor)
    expect(visitor.page.get_by_role("button", name="This is me")).to_have_count(0)


def test_an_upload_is_previewed_merged_downloaded_and_private(visit):
    visitor = visit().open("group")
    upload(visitor, (CASES / "whatsapp_ios.txt").read_text(encoding="utf-8"))
    visitor.sees("4 results by 3 players")
    visitor.sees("Skipped 1 message")
    expect(visitor.page.get_by_role("button", name="This is me")).to_be_disabled()
    visit().open("group").sees("simulated example")

    visitor.page.get_by_text("Merge two names").click()
    choose(visitor, "This name", "Player C")
    choose(visitor, "Is the same person as", "Player B")
    visitor.settle().click("Merge")
    visitor.sees("3 results by 2 players")
    with visitor.settle().page.expect_download() as download:
        visitor.click("Parquet")
    assert pd.read_parquet(download.value.path())["player"].tolist() == ["Player A", "Player B"]
    visitor.click("Undo the merges")
    visitor.sees("4 results by 3 players")
    visitor.click("Forget this chat")
    visitor.sees("simulated example")


def test_names_stay_text_and_talk_stays_out(visit):
    names = ["<b>x</b>", "=[a](b) *c*", "<a href='/x'>y"]
    posts = [(name, f"my secret Wordle 620 {n}/6") for n, name in enumerate(names, 2)]
    visitor = visit().open("group")
    upload(visitor, whatsapp(posts))
    visitor.sees("<b>x</b> leads")
    tour(visitor)
    expect(visitor.page.locator(".ytick text").locator("visible=true")).to_have_text(names)
    choose(visitor, "Your name in the chat", names[1])
    with visitor.settle().page.expect_download() as download:
        visitor.click("CSV")
    assert "'=[a](b) *c*" in download.value.path().read_text(encoding="utf-8")
    assert "my secret" not in repr(visitor.traffic)


def test_pasted_shares_of_two_series_and_a_review(visit):
    visitor = visit().open("group").settle()
    visitor.page.get_by_text("Or paste share texts").click()
    worded = "Wordle Lab 620 2/6\n⬛⬛🟩🟨🟩 STARE\n🟩🟩🟩🟩🟩 CRANE"
    visitor.page.get_by_role("textbox").fill(f"Ada: Wordle 620 3/6\nBo: {worded}")
    visitor.click("Read them")
    visitor.sees("Ada leads")
    visitor.settle().page.get_by_role("radio", name="Wordle Lab").click()
    visitor.sees("Bo leads")
    visitor.settle().page.get_by_role("tab", name="Games").click()
    visitor.page.get_by_role("link", name="Review this game").click()
    expect(visitor.page.locator("h1")).to_have_text("Review")


def test_a_foreign_file_is_named_and_inferred_dates_wait_for_confirmation(visit):
    visitor = visit().open("group?view=Hardest+days")
    upload(visitor, "Dear diary")
    visitor.sees("not a WhatsApp, Telegram or Discord export")
    upload(visitor, discord_csv([("Wordle", "👑 3/6: @Ada\nX/6: @Bo")]))
    visitor.sees("no dated results")
    visitor.settle().page.get_by_role("radio", name="A day later").click()
    visitor.settle().click("Confirm the dates")
    visitor.sees("2 results by 2 players")
    visitor.page.get_by_role("tab", name="Hardest days").click()
    visitor.sees("4 November 2024")


def test_this_is_me_adds_results_once_and_they_outlive_a_wipe(visit, tmp_path):
    with App(tmp_path / "home") as app:
        visitor = visit(at=app).open("group")
        upload(visitor, whatsapp([("Ada", "Wordle 620 3/6"), ("Ada", "Wordle 621 X/6")]))
        for message in ("Added 2 results", "2 were there already"):
            choose(visitor, "Your name in the chat", "Ada")
            visitor.settle().click("This is me")
            visitor.sees(message)
        wait_for(lambda: "chat-results" in str(visitor.storage()))
        visitor.page.goto("about:blank")
        app.kill()
        shutil.rmtree(app.home)
        app.start()
        visitor.open("my_stats?tab=From+chats").sees("The NYT's puzzles")
        expect(visitor.metric("Won").last).to_have_text("50%")
