import re
from functools import partial

from playwright.sync_api import expect

from pages.shared.navigation import menu
from tests.browser.driver import DESKTOP, PHONE
from tests.programs import App, wait_for
from wordle_core.analysis.turns import as_lines
from wordle_core.results.simulations import stored_simulation
from wordle_core.solver.catalogue import Setup

PAGES = {
    page: title for group in menu().values() for page, (title, _) in group.items() if page != "play"
}


def test_every_page_by_deep_link_on_a_cold_server(visit, tmp_path, subtests):
    app = App(tmp_path / "home")
    visitor = visit(at=app)  # one browser and one port, so that Streamlit's scripts stay cached
    for number, (page, title) in enumerate(PAGES.items()):
        first, second = (PHONE, DESKTOP) if number % 2 else (DESKTOP, PHONE)
        with subtests.test(page), app:
            visitor.page.set_viewport_size(first["viewport"])
            expect(visitor.open(page).page.locator("h1")).to_have_text(title)
            content = visitor.page.locator(".js-plotly-plot, .stDataFrame, .stForm")
            expect(content.locator("visible=true").first).to_be_visible()
            main = visitor.settle().page.get_by_test_id("stMain")
            for device in (first, second):
                visitor.page.set_viewport_size(device["viewport"])
                wait_for(partial(main.evaluate, "main => main.scrollWidth <= main.clientWidth"), 20)
            expect(visitor.page.get_by_text("streamlit app")).to_have_count(0)  # the old sidebar
            visitor.page.goto("about:blank")


def test_a_new_setup_is_simulated_kept_and_shareable(visit, app):
    visitor = visit().open("strategies")
    visitor.click("Add another")
    visitor.page.get_by_role("textbox", name="Opener, or a pair").fill("Crane, moist")
    visitor.page.get_by_role("button", name="Add", exact=True).click()
    legend = ".legendtext >> text=entropy · CRANE + MOIST"
    expect(visitor.page.locator(legend).first).to_be_visible(timeout=120_000)
    assert list(app.home.rglob("games_entropy_crane_moist_normal.parquet"))
    other = visit().open(visitor.page.url.split("/")[-1])
    expect(other.page.locator(legend).first).to_be_visible()


def test_a_long_search_can_be_cancelled_and_stalls_no_game(visit):
    analyst, player = visit().open("openers?show=Your+opener&opener=qajaq"), visit()
    analyst.sees("Searching")
    player.open_game().guess("fuzzy")
    analyst.click("Cancel")
    analyst.sees("cancelled")


def test_clicking_through_the_decision_tree(visit):
    visitor = visit().open("strategies?view=Decision+tree")
    visitor.sees("It plays SALET")
    visitor.settle().page.locator("g.slice", has_text="COURD").first.click()
    visitor.sees("221 words left")
    expect(visitor.page.locator(".wl-board [data-state=absent]")).to_have_count(5)
    visitor.click("Back")
    visitor.sees("It plays SALET")
    with visitor.page.expect_download() as download:
        visitor.click("One line per answer")
    lines = download.value.path().read_text().splitlines()
    assert (len(lines), sum(len(line.split(",")) for line in lines)) == (2309, 7894)


def test_a_strategy_file_is_checked_and_set_beside_the_optimum(visit, nyt):
    lines = as_lines(stored_simulation(nyt, Setup("minimax", ("salet",))).turns)
    visitor = visit().open("strategies?view=Gap+to+the+optimum").settle()
    visitor.click("Load a file")
    for text, verdict in ((lines[12:], "cannot be used"), (lines, "Your strategy is legal")):
        file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": text.encode()}
        visitor.page.locator("input[type=file]").set_input_files(file)
        visitor.sees(verdict)
    visitor.page.keyboard.press("Escape")
    visitor.settle().page.get_by_role("tab", name="Overview").click()
    expect(visitor.page.locator(".legendtext", has_text="yours · SALET").first).to_be_visible()


def test_the_list_and_mode_follow_a_visitor_and_stay_in_the_address(visit):
    visitor = visit().open("openers?list=original").settle()
    visitor.page.get_by_text("Hard mode").click()
    expect(visitor.page).to_have_url(re.compile("hard=true"))
    visitor.settle().page.get_by_role("link", name="Next:").click()
    expect(visitor.page).to_have_url(re.compile(r"distributions\?list=Original&hard=true"))
    visitor.settle().page.get_by_text("Hard mode").click()
    expect(visitor.page).to_have_url(re.compile(r"distributions\?list=Original$"))
    expect(visitor.page.get_by_role("combobox", name="Word list")).to_have_value("Original")
