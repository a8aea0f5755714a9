import re
from functools import partial
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from pages.shared.navigation import menu
from tests.browser.driver import DESKTOP, PHONE
from tests.programs import wait_for
from wordle_core.analysis.turns import as_lines, rows_of
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.catalogue import Setup

PAGES = {
    page: title for group in menu().values() for page, (title, _) in group.items() if page != "play"
}
GO_WITHOUT_RELOADING = """page => {
    history.pushState({}, "", page);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


@pytest.mark.tour
def test_every_page_draws_and_none_scrolls_sideways(visit, subtests):
    visitor = visit().open("letters").settle()
    page, main = visitor.page, visitor.page.get_by_test_id("stMain")
    for name, title in PAGES.items():
        with subtests.test(name):
            page.evaluate(GO_WITHOUT_RELOADING, name)
            expect(page.locator("h1")).to_have_text(title)
            visitor.settle()
            for device in (PHONE, DESKTOP):
                page.set_viewport_size(device["viewport"])
                wait_for(partial(main.evaluate, "main => main.scrollWidth <= main.clientWidth"), 20)


def is_on_first_screen(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] + box["height"] <= page.viewport_size["height"]


def test_each_analysis_page_fits_a_phone_and_keeps_the_list_and_mode(visit):
    visitor = visit(PHONE).open("strategies?list=original").settle()
    page = visitor.page
    picker = page.locator(".st-key-list-picker button:visible").first
    page.get_by_text("Hard mode", exact=True).click()
    expect(page).to_have_url(re.compile("hard=true"))
    for finding in ("guesses a game, against", "ADIEU", "hardest word", "make up"):
        expect(page.locator("h3").first).to_contain_text(finding)
        expect(visitor.settle().page.locator(".js-plotly-plot").first).to_be_visible()
        assert is_on_first_screen(page, ".js-plotly-plot"), finding
        expect(picker).to_contain_text("Original")
        if finding != "make up":
            expect(page).to_have_url(re.compile(r"\?list=Original&hard=true$"))
            page.get_by_role("link", name="Next:").click()
    picker.tap()
    page.get_by_text("Bahasa Indonesia").tap()
    expect(picker).to_contain_text("Bahasa Indonesia 5")


def tap_largest_branch(page):
    page.locator(".treemap .slicetext", has_text="extra").first.tap(force=True)


@pytest.mark.tour
def test_by_touch_each_branch_opens_at_once(visit):
    visitor = visit(PHONE).open("strategies?view=Where+it+loses").settle()
    for rows in (1, 2):
        tap_largest_branch(visitor.settle().page)
        expect(visitor.page.locator(".wl-board > div")).to_have_count(rows)


def test_a_solver_for_another_list_switches_to_it_and_races_its_rival(visit, original):
    games = stored_simulation(Setup("entropy", Conditions(original), ("salet",))).games()
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": as_lines(games).encode()}
    visitor = visit().open("strategies?view=Your+solver").settle()
    page = visitor.page
    page.locator("input[type=file]").set_input_files(file)
    visitor.sees("That solver is for the Original list")
    expect(page).to_have_url(re.compile("list=Original"))

    page.get_by_role("tab", name="Head to head").click()
    visitor.sees("“Perfect play” beats “mine")
    page.get_by_role("link", name="Watch both play").first.click()
    expect(page).to_have_url(re.compile(r"/watch\?.*mine\.txt"))
    visitor.sees("mine.txt")


def test_a_figure_leaves_as_images_as_data_and_as_a_link(visit):
    visitor = visit(permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open("strategies?view=Where+it+loses&tree=optimal").settle().page
    visitor.sees("“Perfect play” uses no more guesses")
    page.locator(".slicetext", has_text="GODLY").first.click(force=True)
    visitor.sees(title := "“Perfect play” plays GODLY with 226 words left")
    expect(page.locator(".wl-board [data-state=absent]")).to_have_count(5)

    visitor.settle().page.locator(".st-key-export-decision-tree button:visible").click()
    files = {}
    for entry in ("PNG", "SVG", "text"):
        with page.expect_download() as download:
            visitor.click(f"({entry})")
        files[entry] = download.value.path()
    with Image.open(files["PNG"]) as image:
        assert (image.format, image.width) == ("PNG", 1760)
        assert len(image.getcolors(1 << 24)) > 100  # not a blank page
    written = " ".join(ElementTree.parse(files["SVG"]).getroot().itertext())
    for part in (title, "NYT list · normal mode", "guess limit", "Source: Wordle Lab"):
        assert part in written
    lines = files["text"].read_text().splitlines()
    assert (len(lines), sum(len(line.split(",")) for line in lines)) == (2309, 7883)

    visitor.click("Copy a link")
    visitor.sees("Copied")
    other = visit()
    other.page.goto(page.evaluate("navigator.clipboard.readText()"))
    other.sees(title)
    other.click("Back")
    other.sees("uses no more guesses")


def test_the_cheat_sheet_is_tapped_and_printed_and_a_long_search_stalls_no_game(visit, nyt):
    games = rows_of(stored_simulation(Setup("optimal", Conditions(nyt), ("adieu",))).turns)
    assert games["about"][0].pattern == "G---Y"
    analyst = visit().open("openers?show=Cheat+sheet&everyday=false").settle()
    for place in (0, 0, 4):
        analyst.page.locator("button.tile").nth(place).click()
    analyst.sees(f"Play {games['about'][1].word.upper()}")
    analyst.click("Print the sheet")
    printed = analyst.page.frame_locator("iframe.wl-paper").locator("li")
    expect(printed).to_have_count(len({rows[0] for rows in games.values()}))

    player = visit().open_game()
    analyst.page.get_by_role("textbox", name="Your first guess").fill("qajaq")
    analyst.page.keyboard.press("Enter")
    analyst.sees("Searching")
    player.guess("fuzzy")
    analyst.click("Cancel")
    analyst.sees("cancelled")


def test_the_cheat_sheet_s_tiles_and_the_everyday_switch_stay_as_they_were_set(visit):
    analyst = visit().open("openers?show=Best+openers&of=Pairs").settle()
    page = analyst.page
    switch = page.get_by_role("switch", name="Everyday words")
    page.get_by_text("Everyday words", exact=True).click()
    analyst.sees("is the best pair of everyday words")
    page.get_by_role("tab", name="Cheat sheet").click()
    page.locator("button.tile").first.click()
    analyst.sees(
        "The next guess of perfect play, for each set of colours. NYT list · normal mode · ev"
    )
    page.get_by_text("Everyday words", exact=True).click()
    analyst.sees("normal mode · any valid word")
    expect(page.locator("button.tile").first).to_have_attribute("data-state", "present")

    page.get_by_text("Everyday words", exact=True).click()
    analyst.sees("normal mode · everyday words")
    page.get_by_role("tab", name="Best openers").click()
    analyst.sees("is the best pair of everyday words")
    expect(switch).to_be_checked()

    analyst.open("openers?show=Cheat+sheet&opener=adieu+story&everyday=false").settle()
    expect(page.locator(".verdict")).to_contain_text("Play ")
