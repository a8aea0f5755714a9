import re

from playwright.sync_api import expect

from wordle_core.human_model.predictions import measured_error, predict
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty


def test_from_a_game_to_its_review_its_word_and_its_opener(visit, nyt):
    mean = predict(Conditions(nyt), ["mummy"])["mean"][0]
    player = visit().open_game().rig("mummy")
    player.win("stare")
    player.sees(f"People need an estimated {mean:.1f} guesses for this word.")
    player.page.get_by_text("A model's estimate").click()
    player.sees(f"out by {measured_error(Difficulty.NORMAL).mean_error:.2f} guesses")
    player.click("Review")
    player.sees("Words left after each turn")
    player.settle().sees("You beat")
    beaten = re.search(
        r"You beat an estimated (\S+)", player.page.get_by_text("You beat").last.inner_text()
    )[1]
    player.settle().page.get_by_role("link", name="What makes MUMMY").click()
    player.sees("It repeats M")
    player.settle().page.get_by_role("link", name="How good an opener is STARE").click()
    player.sees("STARE ranks")
    player.open("my_stats")
    expect(player.metric("Players beaten")).to_have_text(beaten)


def test_another_list_gets_an_estimate_that_says_it_is_uncalibrated(visit):
    player = visit().open_game("?words=id-4")
    player.sees("· Bahasa Indonesia 4")
    player.win()
    player.sees("uncalibrated for this list")
