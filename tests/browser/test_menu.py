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
