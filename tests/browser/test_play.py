import base64
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, MISSES, PHONE, Visitor
from tests.programs import wait_for
from wordle_core.rules.daily import puzzle_number

# No word of the app's own code or text, so any sighting of it is a leak.
ANSWER = "gawky"
DEVICES = {"phone": PHONE, "desktop": {**DESKTOP, "has_touch": True}}


def everything_in_the_browser(player):
    frames = [
        frame if isinstance(frame, str) else frame.decode("latin-1") for frame in player.traffic
    ]
    nodes = player.page.locator("*").evaluate_all("nodes => nodes.map(node => node.outerHTML)")
    stored = [*player.storage().values(), player.page.evaluate("JSON.stringify(sessionStorage)")]
    for piece in '"'.join(stored).split('"'):
        with suppress(ValueError):
            stored.append(base64.b64decode(piece).decode("latin-1"))
    return " ".join(
        [*frames, *nodes, *stored, str(player.context.cookies()), player.page.url]
    ).lower()


@pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])
@pytest.mark.parametrize("device", DEVICES)
def test_win_then_lose_with_a_reload_and_no_leak(visit, device, touch):
    player = visit(DEVICES[device], permissions=["clipboard-read", "clipboard-write"])
    player.open_game().rig(ANSWER).guess("kayak", touch=touch)
    player.page.reload()
    player.wait_for_game().guess("wacky", touch=touch)
    assert player.rows() == [("kayak", "YGY--"), ("wacky", "YG-GG")]
    expect(player.page.locator("[data-key=k]")).to_have_attribute("data-state", "correct")
    seen = everything_in_the_browser(player)
    assert ("wacky" in seen, ANSWER in seen) == (True, False)

    player.guess(ANSWER, touch=touch)
    player.sees("Solved in 3 guesses.")
    player.click("Share")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Wordle Lab ")
    assert shared.endswith(
        f" 3/6\n\n🟨🟩🟨⬛⬛\n🟨🟩⬛🟩🟩\n🟩🟩🟩🟩🟩\n\n{player.app.url}/?words=nyt"
    )
    expect(player.page.locator(".bars [aria-current=true]")).to_have_text("31")
    if touch:
        player.page.evaluate("() => { navigator.share = async ({text}) => (window.sent = text) }")
        player.page.locator("[data-copies=share]").tap()
        assert player.page.evaluate("window.sent") == shared

    player.click("Play again")
    player.sees("Wordle Lab practice")
    player.rig("nymph")
    for word in MISSES[:5]:
        player.guess(word, touch=touch)
    assert "nymph" not in everything_in_the_browser(player)
    player.guess(MISSES[5], touch=touch)
    player.click("Keep trying")
    player.sees("For no credit")
    player.guess("lymph", touch=touch)
    wait_for(lambda: "trying" in str(player.storage()))
    player.page.reload()
    player.sees("For no credit")
    assert player.rows()[6] == ("lymph", "-GGGG")
    player.click("Show the answer")
    player.sees("The word was")
    expect(player.page.locator("#result .answer")).to_have_text("nymph")


@pytest.mark.tour
def test_a_first_visit_fits_a_small_phone_and_leads_to_the_helper(visit):
    player = visit(PHONE).open_game()
    page = player.page
    expect(page.get_by_test_id("stMainMenuButton")).to_be_in_viewport()
    boxes = [part.bounding_box() for part in page.locator(".key, .grid .tile").all()]
    assert len(boxes) == 28 + 30
    assert all(
        0 <= box["x"] <= 360 - box["width"] and box["y"] + box["height"] <= 600 for box in boxes
    )
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollHeight <= main.clientHeight")
    player.sees("Play Wordle, explore statistics and compare solver bots.")
    assert page.locator(".welcome").bounding_box()["y"] >= max(
        box["y"] + box["height"] for box in boxes
    )
    player.click("Get a hint")
    expect(page.locator("h1")).to_have_text("Helper")


@pytest.mark.tour
def test_refusals_give_their_reason_and_cost_no_turn(visit):
    player = visit().open_game().rig(ANSWER)
    player.click("Settings")
    player.page.locator("[name=difficulty]").select_option("hard")
    player.click("Close")
    player.sees("· Hard")
    player.guess("wacky")
    for word, reason in (
        ("cat", "Not enough letters"),
        ("zzzzz", "Not in word list"),
        ("fuzzy", "2nd letter must be A"),
    ):
        player.type(word)
        player.sees(reason)
        assert player.rows() == [("wacky", "YG-GG"), (word, "")]
        for _ in word:
            player.page.keyboard.press("Backspace")


def test_keys(visit):
    player = visit({**DESKTOP, "has_touch": True}).open_game().rig(ANSWER).settle()
    page, frames = player.page, len(player.traffic)
    page.keyboard.type("cR")
    for shortcut in ("Control+r", "Meta+l"):
        page.evaluate(
            "init => document.body.dispatchEvent(new KeyboardEvent('keydown', init))",
            {
                "key": shortcut[-1],
                "ctrlKey": "Control" in shortcut,
                "metaKey": "Meta" in shortcut,
                "bubbles": True,
            },
        )
    page.keyboard.press("a")
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'z', code: 'KeyY'}))")
    page.locator("[data-key=y]").tap()
    assert player.rows() == [("crazy", "")]
    assert len(player.traffic) == frames
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("[aria-live=polite].spoken")).to_contain_text("Row 1: C, absent.")
    assert player.rows() == [("crazy", "--Y-G")]


def test_blanks_hold_places_until_letters_fill_them(visit):
    player = visit(PHONE).open_game().rig(ANSWER)
    player.page.locator(".grid .tile").nth(1).tap()
    player.type(" ice")
    player.sees("Fill in the blanks")
    assert player.rows() == [("__ice", "")]
    player.guess("sl")
    assert player.rows() == [("slice", "-----")]


def test_the_board_and_keyboard_fit_a_phone_held_sideways(visit):
    player = visit({**PHONE, "viewport": {"width": 640, "height": 360}}).open_game()
    for part in player.page.locator(".key, .grid .tile").all():
        box = part.bounding_box()
        assert box["y"] + box["height"] <= 360
        assert box["height"] >= 36


@pytest.mark.tour
def test_typing_ahead_of_the_server_loses_nothing(visit):
    player = visit(reduced_motion="no-preference").open_game().rig(ANSWER)
    player.page.keyboard.type("\n".join([*MISSES[:4], ANSWER, "extra", ""]))
    player.sees("Solved in 5 guesses.")
    assert [word for word, _ in player.rows()] == [*MISSES[:4], ANSWER]


def test_keys_work_inside_a_frame_without_a_click(visit):
    player = visit()
    player.open("_stcore/health").page.evaluate(
        "url => document.body.innerHTML = `<iframe src='${url}' width=600 height=800></iframe>`",
        player.app.url,
    )
    frame = player.page.frame_locator("iframe")
    expect(frame.locator(".modes [aria-pressed=true]")).to_have_count(1)
    player.page.keyboard.type("cr")
    expect(frame.locator(".grid .row").first).to_have_text("cr")


def test_a_stale_tab_catches_up_and_keeps_its_word(visit):
    first = visit().open_game().rig(ANSWER)
    second = Visitor(first.context, first.app).open_game()
    first.guess("fuzzy")
    second.type("vivid")
    second.sees("moved on in another window")
    assert second.rows() == [("fuzzy", "----G"), ("vivid", "")]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_follows_the_browsers_zone(visit, zone):
    puzzle = puzzle_number(datetime.now(ZoneInfo(zone)).date())
    player = visit(timezone_id=zone).open_game(f"?mode=archive&puzzle={puzzle + 1}")
    player.sees("The archive has puzzles 0 to")
    player.sees(f"Puzzle #{puzzle} ")


def test_the_archive_and_remembered_settings(visit):
    player = visit().open_game()
    player.click("Archive")
    player.page.get_by_label("Day", exact=True).fill("2025-01-15")
    player.page.get_by_role("button", name="Play", exact=True).click()
    player.sees("Puzzle #1306")
    player.click("Settings")
    player.page.get_by_label("High contrast").check()
    player.click("Give up")
    player.click("Really give up")
    player.sees("The word was")
    player.page.reload()
    player.sees("Puzzle #1306")
    expect(player.page.locator(".frame.high-contrast")).to_have_count(1)
