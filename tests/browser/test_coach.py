from playwright.sync_api import expect

from tests.browser.driver import PHONE


def enter(visitor, text):
    field = visitor.page.get_by_label("Your guess, or a pasted emoji grid")
    field.fill(text)
    field.press("Enter")


def tile(visitor, row, place):
    return visitor.page.locator(f".tile[data-row='{row}'][data-place='{place}']")


def test_colouring_tiles_editing_and_undoing(visit):
    visitor = visit(PHONE).open("helper?using=NYT")
    visitor.sees("Play TARSE")
    visitor.page.get_by_label("Your guess").press_sequentially("juice\n")
    for place in (2, 2, 4, 4):
        tile(visitor, 0, place).tap()
    visitor.sees("54 words fit")
    visitor.sees("expect 2.65 guesses")

    visitor.click("Edit row 1")
    enter(visitor, "zzzzz")
    visitor.sees("is not in the NYT word list")
    expect(visitor.page.get_by_label("Your guess")).to_have_value("zzzzz")
    enter(visitor, "voice")
    expect(tile(visitor, 0, 0)).to_have_text("v")
    visitor.click("Undo")
    expect(tile(visitor, 0, 0)).to_have_text("j")

    visitor.page.get_by_label("Ask about a word").fill("crane")
    visitor.page.keyboard.press("Enter")
    visitor.sees("Row 1 rules out CRANE")


def test_mending_a_contradiction_in_one_click(visit):
    visitor = visit().open("helper")
    enter(visitor, "Wordle 1,234 X/6 ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟨")
    visitor.sees("Now type the word for row 1")
    enter(visitor, "fuzzy crane")
    visitor.sees("No word fits")
    expect(visitor.page.locator(".tile.suspect")).to_have_text("e")
    visitor.click("Make E (row 2, tile 5) grey")
    visitor.sees("Play CRANK")
    expect(visitor.page.locator(".rows")).to_have_text("fuzzycrane")


def test_hints_come_in_steps_and_hard_mode_warns_of_traps(visit):
    visitor = visit().open("helper?rows=plant:---G-&hard=true&hints=Count")
    visitor.sees("words fit")
    visitor.settle()
    assert not any(b"wound" in frame for frame in visitor.traffic)
    visitor.page.get_by_text("Everything").click()
    visitor.sees("Possible trap")


def test_from_a_finished_game_to_its_review_and_coaching(visit):
    player = visit().open_game().rig("wound")
    player.guess("adieu")
    player.open("review").sees("This is an example")  # a game in progress is not offered
    player.open_game().win("round", "found")
    player.click("Review")
    expect(player.metric("Par")).to_have_text("3.41")
    expect(player.metric("Guesses")).to_have_text("4")
    player.sees("would have tested more of the _OUND words")

    friend = visit().open(player.page.url.split("/")[-1])
    friend.sees("Spoilers ahead")
    assert not any(b"wound" in frame.lower() for frame in friend.traffic)
    friend.click("Show the review")
    friend.sees("The answer was WOUND")

    player.page.get_by_text("Your habits over many games").click()
    player.sees("Guessing inside a trap")
    player.click("WOUND, turn 3: FOUND")
    player.sees("The answer was WOUND")


def test_reviewing_a_game_played_elsewhere(visit):
    visitor = visit().open("review").settle()
    visitor.page.get_by_text("Type in a game played elsewhere").click()
    visitor.page.get_by_label("Your guesses, in order").fill("Tarse, snafu")
    visitor.click("Review it")
    visitor.sees("so we widened it")
