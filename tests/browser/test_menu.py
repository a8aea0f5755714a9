import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE


@pytest.mark.tour
def test_on_a_phone_the_menu_is_named_and_closes_after_a_choice(visit):
    page = visit(PHONE).open_game().page
    button = page.get_by_test_id("stExpandSidebarButton")
    assert "Menu" in button.evaluate("button => getComputedStyle(button, '::after').content")
    button.tap()
    page.get_by_role("link", name="Rooms").tap()
    expect(page.locator("h1")).to_have_text("Rooms")
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


@pytest.mark.parametrize("address", ["?mode=practice", "?words=es-5"])
def test_back_from_a_review_returns_to_its_game(visit, address):
    player = visit(PHONE).open_game(address)
    caption = player.page.locator(".caption").inner_text()
    player.win()
    player.click("Review")
    expect(player.page.locator("h1")).to_have_text("Review")
    player.settle().page.go_back()
    expect(player.page.locator(".caption")).to_have_text(caption)
    player.sees("See result")


def test_from_a_links_list_the_menus_play_opens_ones_own_daily(visit):
    player = visit(PHONE).open_game("?words=es-5")
    player.sees("Español 5")
    player.page.get_by_test_id("stExpandSidebarButton").tap()
    player.page.get_by_test_id("stSidebarNavLink").first.tap()
    expect(player.page.locator(".caption")).not_to_contain_text("Español 5")
    assert player.page.url == f"{player.app.url}/"


DOORS = {
    "Watch a solver play": "watch",
    "How good is my opener?": "openers",
    "The hardest words": "distributions",
}


def test_on_a_desktop_the_purposes_and_the_doors_are_one_click_from_the_board(visit):
    player = visit().open_game()
    top_row = player.page.get_by_test_id("stTopNavLink").locator("visible=true")
    expect(top_row).to_contain_text(["Play", "Explore statistics", "Compare solvers", "Watch"])
    for label, address in DOORS.items():
        expect(player.page.locator(".beside .door", has_text=label)).to_be_in_viewport(ratio=1)
        player.click(label)
        expect(player.page).to_have_url(re.compile(f"/{address}"))
        player.settle().page.go_back()
        player.wait_for_game()


def test_on_a_phone_the_doors_follow_the_game(visit):
    player = visit(PHONE).open_game()
    expect(player.page.locator(".door:visible")).to_have_count(0)
    player.win()
    player.click("Close")
    for label in DOORS:
        expect(player.page.locator(".after .door", has_text=label)).to_be_in_viewport(ratio=1)
    player.click("compare solver bots")
    expect(player.page.locator("h1")).to_have_text("Compare solvers")


def test_back_undoes_a_choice_of_list_and_the_next_click_does_not_bring_it_back(visit):
    reader = visit().open("letters?list=Français+5").settle()
    picker = reader.page.locator(".st-key-list-picker button").first
    picker.click()
    reader.page.get_by_text("Español", exact=True).click()
    expect(picker).to_contain_text("Español 5")
    reader.settle()
    reader.page.keyboard.press("Escape")
    reader.settle().page.go_back()
    expect(picker).to_contain_text("Français 5")
    reader.page.get_by_role("tab", name="Word finder").click()
    expect(reader.page).to_have_url(re.compile("finder"))
    reader.settle()
    expect(picker).to_contain_text("Français 5")
