from tests.browser.driver import PHONE
from tests.readers.screenshots.drawing import DARK, saved, several
from wordle_core.rules.feedback import boards_of, rows_for_boards


def test_a_screenshot_of_four_boards_leads_to_a_verdict(visit):
    guesses = ["salet", "crony", "watch", "humid", "bring", "fjord", "mango"]
    boards = boards_of(rows_for_boards(guesses, ["watch", "bring", "mango", "humid"]))
    picture = saved(several(boards, DARK, (36, 28), 8))
    player = visit(PHONE).open("review")
    with player.page.expect_file_chooser() as chooser:
        player.click("Add a screenshot")
    chooser.value.set_files({"name": "shot.png", "mimeType": "image/png", "buffer": picture})
    player.click("Review it")
    player.sees("Solved in 7")


def test_two_boards_played_here_lead_to_their_review(visit):
    player = visit(PHONE).open_game().choose(variant="two")
    player.rig("watch bring")
    for word in ("salet", "watch", "bring"):
        player.guess(word)
    player.sees("Skill")
    player.page.get_by_role("button", name="Review", exact=True).click()
    player.sees("Words left after each turn")
    player.sees("Solved in 3")
