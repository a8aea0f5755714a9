import json

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.making import daily
from tests.programs import App, wait_for
from wordle_core.accounts.exports import FileFormat, export_games
from wordle_core.accounts.identity import private_code


def enter(player, name, button):
    """Type a name, and press the button straight after its last letter."""
    player.settle().page.get_by_label("Your name").press_sequentially(name)
    player.page.get_by_role("button", name=button, exact=True).click()


def open_room(host):
    host.open("rooms").page.get_by_role("combobox", name="Rounds").click()
    host.page.get_by_role("option", name="2", exact=True).click()
    enter(host, "Ada", "Create the room")
    return host.page.locator("code").inner_text().removeprefix(host.app.url + "/")


def test_a_reload_on_a_page_that_needs_no_player_keeps_the_seat(visit):
    ada, bob = visit(), visit(PHONE)
    enter(bob.open(open_room(ada)), "Bob", "Join")
    wait_for(lambda: "setting:room" in str(bob.storage()))
    bob.open("letters").settle()
    ada.sees("Bob")
    ada.click("Start round 1")
    bob.page.get_by_role("link", name="Go back and play").click()
    expect(bob.page.locator(".caption")).to_have_text("Round 1 of 2")


def test_a_seat_outlasts_an_import_and_a_join_of_histories(visit):
    ada, bob, bobs_laptop = visit(), visit(PHONE), visit()
    enter(bob.open(open_room(ada)), "Bob", "Join")
    ada.sees("Bob")
    bob.open("my_stats?tab=Your+data").settle()
    export = export_games([daily(1306)], "Bob", FileFormat.JSON)
    file = {"name": "games.json", "mimeType": "application/json", "buffer": export}
    bob.page.locator("input[type=file]").set_input_files(file)
    bob.sees("Games in the file: 1")
    ada.click("Start round 1")
    bob.sees("Go back and play")

    key = json.loads(bobs_laptop.open_game().storage()["wordle-lab:key"])
    bob.page.get_by_label("Code from your other device").fill(private_code(key))
    bob.click("Join histories")
    bob.sees("This device now shares that history")
    bob.page.get_by_role("link", name="Go back and play").click()
    expect(bob.page.locator(".caption")).to_have_text("Round 1 of 2")


def test_joining_a_second_room_leaves_the_first_and_a_name_shows_as_typed(visit):
    ada, bob, name = visit(), visit(PHONE), r"[TEAM] Al -> \*$x$ :a:"
    enter(bob.open("rooms"), "Bob", "Create the room")
    bob.sees("Bob (host, you)")
    bob.open(open_room(ada)).sees("If you enter another, you leave it")
    enter(bob, name, "Join")
    bob.sees("You have left room")
    badge = ada.page.locator(".stMarkdownBadge", has_text="TEAM")
    assert badge.inner_text().replace("\u2060", "").endswith(name)


def test_three_browsers_play_two_rounds(visit, tmp_path):
    with App(tmp_path / "home") as app:
        players = ada, bob, cyd = visit(at=app), visit(PHONE, at=app), visit(at=app)
        link = open_room(ada)
        app.kill()
        app.start()  # the link must open its room on a cold server
        enter(bob.open(link), "<b>Bob</b>", "Join")
        enter(cyd.open("rooms?room=AAAAAAAA"), "Cyd", "Join")
        cyd.sees("No room has that code")
        enter(cyd.open(link), "Cyd", "Join")

        for number, (answer, miss) in enumerate([("gawky", "vixen"), ("nymph", "fjord")], 1):
            ada.sees("Cyd")
            ada.click(f"Start round {number}")
            for player in players:
                expect(player.page.locator(".caption")).to_have_text(f"Round {number} of 2")
            ada.rig(answer, games=3)
            bob.guess(miss)
            bob.page.reload()
            expect(bob.page.locator(".grid .row").first).to_have_text(miss)
            bob.guess(answer)
            ada.guess(answer)
            expect(cyd.page.locator(".st-key-rivals [data-state]")).to_have_count(15)
            assert not any(
                word.encode() in frame for frame in cyd.traffic for word in (answer, miss)
            )
            for word in ("queue", "queue", answer):
                cyd.guess(word)
            for player in players:
                expect(player.page.locator("#result")).to_be_visible()
                player.click("See everyone")
                player.sees(f"The word was {answer.upper()}")
                player.sees("2. <b>Bob</b>")

        cyd.sees("Ada wins the match")
        cyd.sees("Luck")
        ada.click("Leave")
        bob.click("Rematch")
        expect(cyd.page.locator(".caption")).to_have_text("Round 1 of 2")


def test_a_result_stays_open_when_its_board_is_drawn_afresh(visit, tmp_path):
    with App(tmp_path / "home") as app:
        ada, bob = visit(at=app), visit(at=app)
        enter(bob.open(open_room(ada)), "Bob", "Join")
        ada.sees("Bob")
        ada.click("Start round 1")
        expect(ada.page.locator(".caption")).to_have_text("Round 1 of 2")
        ada.rig("gawky", games=2)
        ada.guess("gawky")
        expect(ada.page.locator("#result")).to_be_visible()
        ada.page.locator("#result").evaluate("dialog => dialog.classList.add('old')")
        app.kill()
        app.start()
        expect(ada.page.locator("#result:not(.old)")).to_be_visible()
