import shutil

import pandas as pd
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.programs import App, wait_for
from tests.readers.chats.exports import whatsapp

VIEWS = {
    "Days": "was the hardest",
    "Head to head": "Fewer guesses wins",
    "Standings": "The adjusted mean is",
}


def upload(visitor, text):
    file = {"name": "chat.txt", "mimeType": "text/plain", "buffer": text.encode()}
    visitor.settle().page.locator("input[type=file]").set_input_files(file)


def choose(visitor, label, text, enables):
    """A page looks settled until its rerun starts, so wait for what only that rerun draws."""
    button = visitor.page.get_by_role("button", name=enables)
    expect(button).to_be_disabled()
    box = visitor.settle().page.get_by_role("combobox", name=label)
    box.focus()
    visitor.page.wait_for_function("document.getAnimations().length === 0")  # or its list closes
    box.press_sequentially(text)
    visitor.page.get_by_role("option", name=text).click()
    expect(button).to_be_enabled()
    return visitor.settle()


def download(visitor, kind):
    with visitor.page.expect_download() as file:
        visitor.click(kind)
    return file.value.path()


def test_names_stay_text_and_talk_stays_out(visit):
    names = ["<b>x</b>", "=[a](b) *c*", "<a href='/x'>y", "+44 7700 900 123456"]
    posts = [(name, f"My secret! Wordle 620 {n}/6") for n, name in enumerate(names, 2)]
    visitor = visit(PHONE).open("leagues")
    upload(visitor, whatsapp(posts))
    visitor.sees("<b>x</b> leads")
    for view, finding in VIEWS.items():
        visitor.settle().page.get_by_role("tab", name=view).click()
        visitor.sees(finding)
        main = visitor.settle().page.get_by_test_id("stMain")
        assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
    ticks = visitor.page.locator(".ytick text").locator("visible=true")
    expect(ticks).to_have_text(names[::-1])  # Plotly draws them from the bottom

    choose(visitor, "Your name in the chat", names[1], enables="This is me").click("Export")
    assert "'=[a](b) *c*" in download(visitor, "CSV").read_text(encoding="utf-8")
    assert pd.read_parquet(download(visitor, "Parquet"))["player"].tolist() == names
    assert "My secret" not in repr(visitor.traffic)


def test_a_sender_is_typed_and_claimed_and_their_results_outlive_a_wipe(visit, tmp_path):
    with App(tmp_path / "home") as app:
        visitor = visit(at=app).open("leagues?view=Days")
        upload(visitor, "Ada: Wordle 620 3/6\nWordle 620 4/6\nAda: Wordle 621 X/6")
        choose(visitor, "Sender", "Bo", enables="Count it").click("Count it")
        visitor.sees("3 results by 2 players")
        choose(visitor, "Your name in the chat", "Ada", enables="This is me")
        before = len(visitor.storage())
        visitor.click("This is me")
        visitor.sees("Added 2 results")
        wait_for(lambda: len(visitor.storage()) > before)
        visitor.page.goto("about:blank")
        app.kill()
        shutil.rmtree(app.home)
        app.start()
        visitor.open("my_stats")
        expect(visitor.metric("NYT streak")).to_be_visible()
        expect(visitor.metric("Won").last).to_have_text("50%")
