import shutil
import time

import pandas as pd
from playwright.sync_api import expect

from tests.browser.clock import ClockedApp
from tests.browser.driver import PHONE
from tests.programs import wait_for
from tests.readers.chats.exports import whatsapp
from tests.readers.screenshots import drawing
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.share import squares

DAY = 24 * 3600
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def share(puzzle, guesses):
    rows = rows_for(guesses.split(), guesses.split()[-1])
    return f"Wordle {puzzle:,} {len(rows)}/6\n\n" + "\n".join(squares(row.pattern) for row in rows)


def pick(visitor, label, text):
    box = visitor.settle().page.get_by_role("combobox", name=label)
    box.focus()
    visitor.page.wait_for_function("document.getAnimations().length === 0")  # or its list closes
    box.press_sequentially(text)
    visitor.page.get_by_role("option", name=text).click()


def paste(visitor, text, name=None):
    kept = visitor.settle().storage()
    visitor.page.get_by_label("Paste a share").fill(text)
    if name:
        pick(visitor, "Whose share", name)
    visitor.page.get_by_role("button", name="Add", exact=True).tap()
    wait_for(lambda: visitor.storage() != kept)


def copied(visitor, button):
    visitor.settle().page.get_by_text(button).locator("visible=true").first.click()
    visitor.sees("Copied")
    return visitor.page.evaluate("navigator.clipboard.readText()")


def expect_table(visitor, **rows):
    """Each name's plain average and games, best first."""
    table = visitor.page.locator(".wl-table tbody")
    expect(table.locator("th")).to_have_text(list(rows))
    expect(table.locator("td:nth-child(4)")).to_have_text([f"{m:.2f}" for m, _ in rows.values()])
    expect(table.locator("td:nth-child(5)")).to_have_text([str(n) for _, n in rows.values()])


def fits_the_screen(visitor):
    main = visitor.settle().page.get_by_test_id("stMain")
    return main.evaluate("main => main.scrollWidth <= main.clientWidth")


def review_screenshot(visitor, guesses):
    rows = rows_for(guesses.split(), guesses.split()[-1])
    picture = drawing.saved(drawing.phone(drawing.board(rows)))
    with visitor.open("review").settle().page.expect_file_chooser() as chooser:
        visitor.click("Add a screenshot")
    chooser.value.set_files({"name": "shot.png", "mimeType": "image/png", "buffer": picture})
    visitor.click("Review it")
    visitor.page.get_by_role("button", name="Save", exact=True).click()
    wait_for(lambda: guesses in str(visitor.storage()))


def test_three_people_share_a_league_over_three_mornings(visit, tmp_path):
    """Ada reviews screenshots. Bo pastes his shares, and Gran's too. The NYT used no such word."""
    mornings = [
        ("stare bound", "stare mound bound", "stare chick mound bound"),
        ("stare vines pudgy", "stare mound vines pudgy", "stare mound chick vines pudgy"),
        ("stare fudgy", "stare mound pudgy fudgy", "stare pudgy fudgy"),
    ]
    first = puzzle_number(local_day("UTC")) - 2
    with ClockedApp(tmp_path / "home") as app:
        app.set_time(time.time() // DAY * DAY - 2 * DAY + 8 * 3600)
        ada, bo, bos_other = (
            visit(PHONE, at=app, timezone_id="UTC", permissions=CLIPBOARD) for _ in range(3)
        )
        ada.open("leagues").settle().page.get_by_label("League name").fill("Family")
        ada.page.get_by_label("Your name").fill("Ada")
        ada.click("Start the league")
        link = copied(ada, "Copy the invitation").split()[-1]
        bo.page.goto(link)
        bo.sees("What the others will see")
        bo.page.get_by_label("Your name").fill("Bo")
        bo.click("Join")
        bo.sees("Today")

        for puzzle, (adas, bos, grans) in enumerate(mornings, first):
            review_screenshot(ada, adas)
            bo.traffic.clear()
            bo.page.goto(link)  # the first tap; the box is the second, and Add the third
            bo.sees("Ada solved it")
            expect(bo.page.get_by_role("button", name="Add", exact=True)).to_be_in_viewport(ratio=1)
            assert 'aria-label="S ' not in repr(bo.traffic)
            paste(bo, share(puzzle, bos))
            expect(bo.page.locator("figure", has_text="Bo (you)")).to_be_in_viewport(ratio=1)
            expect(bo.page.locator("figure", has_text="Ada")).to_contain_text("STARE")
            paste(bo, share(puzzle, grans), "Gran")
            bo.sees("Ada wins the day")
            app.advance(DAY if puzzle < first + 2 else 0)

        def is_right(visitor):
            visitor.open("leagues?view=all")
            expect_table(visitor, Ada=(7 / 3, 3), Bo=(11 / 3, 3), Gran=(4, 3))
            assert fits_the_screen(visitor)

        is_right(ada)
        ada.click("What did Gran guess?")
        ada.sees("These are our guesses")
        expect(ada.page.locator(".wl-guesses")).to_contain_text("PUDGY")

        bo.open("my_stats?tab=Your+data").page.get_by_text("Show my private code").click()
        code = bo.page.get_by_test_id("stCode").inner_text()
        bos_other.open("my_stats?tab=Your+data").page.get_by_label("Code from your").fill(code)
        bos_other.click("Join histories")
        bos_other.sees("now shares that history")
        is_right(bos_other)
        app.kill()
        app.start()
        is_right(bo)

        for visitor in (ada, bo, bos_other):
            visitor.page.goto("about:blank")
        app.kill()
        shutil.rmtree(app.home)
        app.start()
        ada.open("leagues?view=all").sees("fills again as members visit")
        expect_table(ada, Ada=(7 / 3, 3), Gran=(4, 3))
        bo.open("leagues").sees("waiting for it to visit")
        is_right(bos_other)
        is_right(ada)


def test_an_imported_chat_keeps_names_as_text_and_no_talk(visit):
    names = ["<b>x</b>", "=[a](b) *c*", "<a href='/x'>y", "+44 7700 900 123456"]
    puzzle = puzzle_number(local_day("UTC"))
    posts = [(name, f"My secret! Wordle {puzzle} {n}/6") for n, name in enumerate(names, 2)]
    file = {"name": "chat.txt", "mimeType": "text/plain", "buffer": whatsapp(posts).encode()}
    visitor = visit(PHONE, timezone_id="UTC").open("leagues")
    visitor.settle().page.get_by_text("Import a chat").click()
    visitor.page.locator("input[type=file]").set_input_files(file)
    visitor.sees("4 results by 4 people")
    visitor.settle().page.get_by_label("League name").fill("<i>Us</i> :red[all]")
    pick(visitor, "This is me", names[1])
    visitor.click("Start the league")
    visitor.sees("<b>x</b> wins the day")

    visitor.page.reload()
    expect(visitor.page.locator("h1")).to_contain_text("<i>Us</i>")
    expect(visitor.page.locator(".wl-table tbody th")).to_have_text(names)
    assert fits_the_screen(visitor)
    visitor.click("Share")
    visitor.sees("This league is private")
    with visitor.page.expect_download() as download:
        visitor.click("Every result (CSV)")
    assert "'=[a](b) *c*" in download.value.path().read_text(encoding="utf-8")
    with visitor.page.expect_download() as download:
        visitor.click("Every result (Parquet)")
    assert sorted(pd.read_parquet(download.value.path())["player"]) == sorted(names)
    assert "My secret" not in repr(visitor.traffic) + repr(visitor.storage())
