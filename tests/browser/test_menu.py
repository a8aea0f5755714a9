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
