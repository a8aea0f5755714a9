import threading
import time
from dataclasses import replace

import pytest

from pages.sections.my_stats.coaching import progress_in_words
from pages.shared.navigation import script_of
from tests.making import RULES, SIX_MISSES, daily, game
from tests.pages.sitting import Sitter
from tests.programs import wait_for
from wordle_core.analysis.progress import change
from wordle_core.coach.played import Played
from wordle_core.coach.review import review_turns
from wordle_core.coach.summaries import summaries
from wordle_core.human_model.percentiles import estimates
from wordle_core.human_model.predictions import predict
from wordle_core.results.jobs import HISTORIES, PATIENCE_SECONDS
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.rules.elsewhere import Totals
from wordle_core.rules.game import Game, Variant
from wordle_core.rules.records import Claim

TODAY = puzzle_number(local_day(None))


def player_with(*records, elsewhere=None, claims=(), totals=None):
    player = Sitter()
    with player.changing() as history:
        history.save(records)
        history.save_elsewhere(elsewhere or {})
        history.claim(claims)
        history.set_totals(totals)
    return player


@pytest.mark.slow
@pytest.mark.parametrize(
    ("brought", "played"),
    [
        ({"claims": [Claim("nyt", TODAY, 3, False, False)]}, "1"),
        ({"elsewhere": {TODAY: game("crane", "crane")}}, "1"),
        ({"totals": Totals(TODAY, (0, 0, 5, 4, 0, 0), 1, 1, 6)}, "10"),
    ],
    ids=["claim", "saved", "totals"],
)
def test_whoever_brings_nyt_results_sees_their_own_figures(brought, played):
    player = player_with(**brought).open("my_stats", tab="From chats")
    assert "example" not in player.text()
    assert (player.metrics()["Played"], player.metrics()["NYT streak"]) == (played, "1")
    assert player.app.tabs[0].get("plotly_chart")
    player.open("my_stats", tab="Games")


@pytest.mark.slow
def test_only_a_player_with_no_game_at_all_sees_the_example():
    assert "This is an example" in Sitter().open("my_stats").text()
    assert "example" not in player_with(daily(TODAY - 5, "stare")).open("my_stats").text()


@pytest.mark.slow
def test_it_opens_on_all_games_and_then_goes_by_variant():
    two = Game(replace(RULES, variant=Variant.TWO), ("crane", "stare"), ("crane", "stare"))
    player = player_with(daily(9, SIX_MISSES), *(replace(daily(n), game=two) for n in (9, 10)))
    assert player.open("my_stats").metrics()["Played"] == "3"
    assert player.app.dataframe[0].value.to_numpy()[:, :3].tolist() == [
        ["Classic", 1, 0],
        ["Two boards", 2, 1],
    ]
    assert player.open("my_stats", variant="Two boards").metrics()["Average guesses"] == "2.00"


def test_players_beaten_is_the_figure_that_the_ending_and_review_give(nyt):
    beaten = estimates(predict(Conditions(nyt), ["crane"]), None)["crane"].beaten_by(4)
    player = player_with(daily(9, "fuzzy vivid stare crane")).open("my_stats")
    assert player.metrics()["Players beaten"] == f"{beaten:.0%}"


@pytest.mark.slow
def test_a_game_from_elsewhere_is_moved_or_deleted_in_its_review():
    games = {TODAY - 2: game("plant", "plant"), TODAY: game("crane", "stare crane")}
    player = player_with(elsewhere=games).open("my_stats", tab="Games")

    def saved():
        return {r.puzzle: r.game.guesses for r in player.records() if r.puzzle and r.game.over}

    player.click("Review this game").app.switch_page(script_of("review"))
    player.run().click("Delete, or change the day")
    assert saved() == {TODAY - 2: ("plant",)}
    player.app.selectbox(key="puzzle").set_value(TODAY - 1)
    player.run().click("Save")
    assert saved() == {TODAY - 2: ("plant",), TODAY - 1: ("stare", "crane")}
    assert player.open("my_stats").metrics()["NYT streak"] == "2"


def test_results_from_chats_can_be_removed():
    player = player_with(daily(5), claims=[Claim("nyt", 9, 3, False, False)])
    assert player.open("my_stats", tab="Games").metrics()["Played"] == "2"
    assert player.click("Remove all results from chats").metrics()["Played"] == "1"


@pytest.mark.parametrize(
    ("skills", "headline"),
    [
        ([70] * 3, "Skill and luck"),
        ([70, 90] * 6, "No clear change in your skill"),
        ([70] * 6 + [90] * 6, "Your skill is rising"),
        ([90] * 6 + [70] * 6, "Your skill has dipped"),
    ],
)
def test_the_headline_follows_the_games(skills, headline):
    assert progress_in_words(change(skills))[0] == headline


@pytest.mark.slow
def test_coaching_takes_in_a_saved_game_and_offers_to_drill_the_costliest_habit():
    trapped = game("watch", "salet match batch hatch patch watch")
    player = player_with(elsewhere={TODAY: trapped}).open("my_stats", tab="Coaching")
    wait_for(lambda: not player.run().app.get("progress"), 240)
    assert "**Guessing inside a trap** cost you" in player.text()
    assert player.click("Practise: Guessing inside a trap").app.title[0].value == "Train"
    assert "trapped" in player.app.query_params["habit"]


@pytest.mark.slow
def test_coaching_goes_on_after_the_tab_closes(monkeypatch):
    tab_closed, now = threading.Event(), [0.0]
    monkeypatch.setattr(HISTORIES, "clock", lambda: now[0])

    def review_once_it_is_closed(game, stop):
        tab_closed.wait(60)
        return review_turns(game, stop)

    monkeypatch.setattr("wordle_core.coach.summaries.review_turns", review_once_it_is_closed)
    player = Sitter()
    records = [daily(1500 + day, f"{word} crane") for day, word in enumerate(["trace", "brace"])]
    with player.changing() as history:
        history.save(records)
    assert "0 of 2 games" in player.open("my_stats", tab="Coaching").app.get("progress")[0].text
    now[0] += 10 * PATIENCE_SECONDS  # and nobody has asked again
    time.sleep(0.2)  # for the queue to look for work that nobody watches
    tab_closed.set()
    wait_for(lambda: len(summaries([Played.of(one.game) for one in records])) == 2, 180)
