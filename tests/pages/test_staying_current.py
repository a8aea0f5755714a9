"""An app that nobody tends follows the record of answers, on every screen that uses it."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from pages.shared.server import upkeep
from pages.shared.text import long_date
from tests.benchmarks.client import Client
from tests.browser.clock import ClockedApp
from tests.pages import analyst
from tests.pages.coached import settled, text
from tests.pages.sitting import Sitter
from tests.programs import wait_for
from tests.stand_in import ANSWERS, FIRST_NEW, StandIn, record_until
from wordle_core.coach import real_openers
from wordle_core.rules.daily import local_day, puzzle_day, puzzle_number

pytestmark = pytest.mark.slow

A_YEAR_ON = FIRST_NEW + 365
EVENING = datetime.fromisoformat(f"{puzzle_day(A_YEAR_ON)}T18:00").replace(tzinfo=UTC).timestamp()


def reviewed(player, words):
    player.open("review").send("rows_editor", type="enter", text=words)
    return settled(player.click("Review it").app)


def paste(player, answers):
    player.app.text_area(key="past-text").input(answers)
    return player.click("Add these answers")


def test_a_year_on_all_four_screens_know_every_day_but_today(monkeypatch):
    real_time, offset = time.time, EVENING - time.time()
    monkeypatch.setattr(time, "time", lambda: real_time() + offset)
    monkeypatch.setattr(real_openers, "SCREENED_OPENERS", 1)
    monkeypatch.setattr(real_openers, "POPULAR_OPENERS", "slate")
    with StandIn(record_until(A_YEAR_ON + 1)) as source:  # which has today's word, and tomorrow's
        monkeypatch.setenv("WORDLE_PAST_ANSWERS", source.url)
        upkeep.update_record()
    upkeep.rank_openers()
    up_to_yesterday = f"up to {long_date(puzzle_day(A_YEAR_ON - 1))}"

    helper = Sitter().open("helper").app
    assert f"Past answers: {A_YEAR_ON:,} known, {up_to_yesterday}" in [
        part.label for part in helper.expander
    ]

    for played_on, dated in [(-3, -3), (0, 0), (1, 0)]:
        review = reviewed(Sitter(), f"slate {ANSWERS[A_YEAR_ON + played_on]}")
        assert review.selectbox(key="puzzle").value == A_YEAR_ON + dated
        assert up_to_yesterday in text(review)

    over_time = analyst.finished(analyst.opened("distributions", topic="Over time"))
    charted = analyst.traces(over_time)[0]["text"]
    assert charted == [word.upper() for word in ANSWERS[:A_YEAR_ON]]
    assert up_to_yesterday in analyst.text_of(over_time.caption)

    openers = analyst.opened("openers", show="Best openers", real="true")
    assert analyst.headline(openers).endswith("in the real game today")
    assert up_to_yesterday in analyst.text_of(openers.caption)


def test_a_server_fetches_at_start_and_every_six_hours_and_no_page_waits(tmp_path):
    def last_copied():
        copy = app.home / "nyt_answers.csv"
        return copy.exists() and int(copy.read_text().splitlines()[-1].split(",")[0])

    async def play():
        async with Client(app) as visitor:
            return (await visitor.open()).data("board")["game"]

    def next_round(reply):
        asked, source.reply = len(source.requests), reply
        app.advance(upkeep.SECONDS_BETWEEN_ROUNDS + 60)
        wait_for(lambda: len(source.requests) == asked + 1)

    with StandIn("hang") as source, ThreadPoolExecutor(1) as thread:
        app = ClockedApp(tmp_path / "home", WORDLE_PAST_ANSWERS=source.url)
        app.set_time(EVENING)
        with app:
            wait_for(lambda: source.requests)  # with no visitor
            assert thread.submit(asyncio.run, play()).result()["guesses"] == []
            source.closing.set()  # it hangs up at last

            app.advance(upkeep.SECONDS_BETWEEN_ROUNDS - 600)
            time.sleep(2.5)  # the server looks at its clock every two seconds
            assert (len(source.requests), last_copied()) == (1, False)

            next_round(record_until(A_YEAR_ON - 1))
            wait_for(lambda: last_copied() == A_YEAR_ON - 1)


def test_a_game_whose_answer_was_pasted_with_no_date_is_taken_for_todays():
    player = paste(Sitter().open("helper"), "slack\nplumb")
    review = reviewed(player, "slate slack")
    todays = puzzle_number(local_day(None))
    assert review.selectbox(key="puzzle").value == todays
    assert not [button for button in review.button if button.label.startswith("It was")]
    player.click("Save")
    assert [record.puzzle for record in player.records() if record.game.over] == [todays]


def test_the_word_that_was_pasted_last_for_a_day_stands():
    player = Sitter().open("helper")
    for word in ("slash", "cabin", "slash"):
        paste(player, f"2026-08-22 {word}")
        with player.changing() as history:
            assert history.past_answers() == ((word, FIRST_NEW),)
    paste(player, "2021-06-20 crane")
    assert "another answer for 1 day in your list, such as 20 June 2021" in text(player.app)
