import re
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.programs import wait_for
from wordle_core.challenge import challenge_token
from wordle_core.rules.game import Rules
from wordle_core.storage.database import open_database
from wordle_core.storage.secret import server_secret
from wordle_core.watch.opening import opening_race
from wordle_core.watch.race import Lane

PICTURE = "canvas => canvas.toDataURL()"
# How many different pictures a lane shows in three frames of the next step, on a slow clock.
PICTURES_OF_A_GLIDE = """async race => {
  let now = performance.now();
  performance.now = () => now;
  race.querySelector('.next').click();
  const pictures = new Set();
  for (let frame = 0; frame < 3; frame++) {
    now += 300;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    pictures.add(race.querySelector('.lane canvas').toDataURL());
  }
  delete performance.now;
  return pictures.size;
}"""
BLANK = """canvas => !canvas.getContext('2d')
    .getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""
# Streamlit loads a component's script as a blob. The race's then waits for `release()`.
HOLD_THE_SCRIPT = """
  window.held = new Promise(resolve => { window.release = resolve; });
  window.Blob = class extends Blob {
    constructor(parts = [], options) {
      const isRace = String(parts[0]).includes('LaneView');
      super(isRace ? ['await window.held;', ...parts] : parts, options);
    }
  };
"""


def watching(visitor, query=""):
    visitor.open(f"watch{query}")
    expect(visitor.page.locator(".lane").first).to_be_visible()
    return visitor.settle()


def expect_step(visitor, name):
    expect(visitor.page.locator(".frame[data-step]")).to_have_attribute("data-step", name)


def serious_faults(visitor):
    report = Axe().run(visitor.page, context=".st-key-race").response
    assert report["passes"]
    serious = (one for one in report["violations"] if one["impact"] in ("serious", "critical"))
    return [(one["id"], node["html"]) for one in serious for node in one["nodes"]]


@pytest.mark.tour
def test_a_phone_shows_the_whole_race_and_steps_with_no_server(visit):
    viewer = watching(visit(PHONE))
    page = viewer.page
    for part in [*page.locator(".lane").all(), page.locator(".controls")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    viewer.context.set_offline(True)
    try:
        for _ in range(5):
            page.get_by_role("button", name="Next step").tap()
        expect_step(viewer, "2-split")
        field = page.locator(".lane .field").first

        def tap_opens_a_group():
            field.tap(position={"x": 20, "y": 25})
            return page.locator(".group-sheet").is_visible()

        wait_for(tap_opens_a_group)
        viewer.sees("28 words would give LINES these colours.")
        expect(page.locator(".group-sheet .words button")).to_have_count(28)
    finally:
        viewer.context.set_offline(False)
    page.reload()
    expect_step(viewer, "2-split")


def test_the_race_says_that_it_is_loading_until_its_script_has_run(visit):
    visitor = visit(PHONE)
    visitor.page.add_init_script(HOLD_THE_SCRIPT)
    page = visitor.open("watch").page
    notice = page.get_by_text("Setting up the race")
    expect(notice).to_be_visible()
    page.evaluate("release()")
    expect(page.locator(".lane")).to_have_count(3)
    expect(notice).to_have_count(0)


def test_the_dots_glide_even_where_a_long_headline_resizes_the_lanes(visit):
    page = watching(visit(PHONE, reduced_motion="no-preference"), "?step=finish").page
    page.locator(".headline").evaluate("headline => (headline.style.maxWidth = '12em')")
    page.wait_for_timeout(500)
    assert page.locator(".frame[data-step]").evaluate(PICTURES_OF_A_GLIDE) == 3


def test_keys_work_the_race_and_a_screen_reader_hears_each_turn(visit):
    viewer = watching(visit(reduced_motion="reduce"))
    page, heard = viewer.page, viewer.page.locator(".announcer")
    canvas = page.locator(".lane canvas").first
    assert not canvas.evaluate(BLANK)
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect_step(viewer, "1-split")  # which it reaches by itself
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(heard).to_contain_text("Safest guess: C absent, R present, A absent")
    still = canvas.evaluate(PICTURE)
    page.wait_for_timeout(300)
    assert canvas.evaluate(PICTURE) == still
    page.locator(".lane .field").first.press("Enter")
    viewer.sees("113 words would give CRATE these colours.")
    page.get_by_role("button", name="SUPER", exact=True).press("Enter")
    viewer.sees("The answer is SUPER.")
    assert parse_qs(urlsplit(page.url).query) == {"word": ["super"]}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_word_is_tried_and_axe_finds_nothing_serious(visit, scheme):
    viewer = watching(visit(PHONE, color_scheme=scheme, reduced_motion="reduce"), "?step=2-choose")
    page = viewer.page
    faults = serious_faults(viewer)
    viewer.click("Try a guess")
    page.keyboard.type("qqqqq\n")
    viewer.sees("is not in the NYT word list")
    page.get_by_label("Your word", exact=True).fill("oiled")
    page.keyboard.press("Enter")
    viewer.sees("OILED sorts the 113 words into 26 groups.")
    expect(page.get_by_role("row", name="Safest guess")).to_contain_text("the best")
    assert faults + serious_faults(viewer) == []


def test_back_undoes_a_choice_for_good(visit):
    viewer = watching(visit())
    choices = viewer.page.locator(".st-key-show-choices button")
    choices.click()
    viewer.page.get_by_text("Hard mode", exact=True).click()
    viewer.sees("NYT list · hard mode")
    choices.click()
    expect(viewer.page.get_by_text("Hard mode", exact=True)).to_be_hidden()
    viewer.page.go_back()
    viewer.sees("NYT list · normal mode")
    viewer.settle().click("A random word")
    expect(viewer.page).to_have_url(re.compile(r"watch\?word=\w+$"))


def test_a_hidden_word_and_the_solvers_letters_stay_on_the_server_until_the_end(
    visit, app, nyt, monkeypatch
):
    monkeypatch.setenv("WORDLE_SECRET", app.settings["WORDLE_SECRET"])
    token = challenge_token(server_secret(open_database()), Rules(nyt), ["mayor"])
    games = [Lane.of("", lane.simulation, "mayor").guesses for lane in opening_race().lanes]
    player = visit(PHONE).open(f"watch?hidden={token}")
    player.sees("You against the solvers")
    player.guess("fuzzy")
    player.guess("vivid")
    colours = player.page.locator(".st-key-rivals [data-state]")
    expect(colours).to_have_count(3 * 2 * 5)
    assert set(colours.all_text_contents()) == {""}
    received = f"{player.traffic} {player.storage()} {player.page.url}".lower()
    assert "vivid" in received
    assert [word for game in games for word in game[1:] if word in received] == []

    player.win()
    player.click("See their letters")
    player.page.locator(".scrubber").press("End")
    player.page.locator(".scrubber").press("ArrowLeft")
    expect_step(player, "finish")
    lanes = player.page.locator(".lane").all()
    boards = [" ".join(lane.locator(".row").all_text_contents()) for lane in lanes]
    assert boards == ["FUZZY VIVID MAYOR", *(" ".join(game).upper() for game in games)]

    player.click("Play a hidden word against them")
    player.sees("You against the solvers")
    expect(colours).to_have_count(0)


def test_a_finished_game_leads_here_and_its_link_warns_anyone_else(visit):
    player = visit().open_game().rig("sound")
    player.win("round")
    player.click("Race the solvers")
    expect(player.page.locator(".lane .name").first).to_have_text("You")
    friend = visit().open(f"watch?{urlsplit(player.page.url).query}")
    friend.sees("Spoilers ahead")
    expect(friend.page.locator(".lane")).to_have_count(0)
