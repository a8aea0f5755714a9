import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import PHONE

OURS = ".st-key-board, .st-key-rows_editor, .wl-board, .wl-boards"


def serious_faults(visitor):
    report = Axe().run(visitor.page, context=OURS).response
    assert report["passes"]
    serious = (one for one in report["violations"] if one["impact"] in ("serious", "critical"))
    return [(one["id"], node["html"]) for one in serious for node in one["nodes"]]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_what_we_draw(visit, scheme):
    player = visit(PHONE, color_scheme=scheme).open_game().rig("crate")
    player.guess("trace")
    faults = serious_faults(player)
    for dialog in ("help", "settings"):
        player.page.locator(f"[data-opens={dialog}]").click()
        faults += serious_faults(player)
        player.page.keyboard.press("Escape")
    player.win()
    faults += serious_faults(player)
    player.click("Review")
    player.sees("Words left after each turn")
    faults += serious_faults(player)
    faults += serious_faults(player.open("helper?rows=crane:-Y--G").settle())
    assert faults == []


def test_a_game_and_the_next_need_no_pointer(visit):
    player = visit().open_game().rig("gawky")
    player.win("wacky")
    again = player.page.locator("#result [data-action=again]")
    player.page.keyboard.press("Tab")
    expect(again).to_be_focused()
    player.page.keyboard.press("Enter")
    player.sees("Wordle Lab practice")
    player.guess("fuzzy")


def test_a_whole_page_with_a_primary_button_has_contrast_in_the_dark(visit):
    visitor = visit(color_scheme="dark").open("rooms").settle()
    visitor.sees("Join a room")
    violations = Axe().run(visitor.page).response["violations"]
    assert [one["id"] for one in violations if one["impact"] in ("serious", "critical")] == []


def test_with_reduced_motion_an_expander_opens_and_closes_at_once(visit):
    visitor = visit(PHONE, reduced_motion="reduce").open("helper")
    expander = visitor.page.locator("details", has_text="Past answers:")
    expect(expander).to_be_visible()
    visitor.settle()
    heights_of_a_toggle = """async details => {
        details.querySelector("summary").click();
        await new Promise(requestAnimationFrame);
        const first = details.offsetHeight;
        details.getAnimations().forEach(slide => slide.finish());
        await new Promise(requestAnimationFrame);
        return [first, details.offsetHeight];
    }"""
    opening, opened = expander.evaluate(heights_of_a_toggle)
    closing, closed = expander.evaluate(heights_of_a_toggle)
    assert opening == opened > closing == closed
