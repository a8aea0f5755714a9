"""Explore statistics, with a table of real results already brought."""

import re

import pytest

from pages.sections.distributions import people
from pages.sections.distributions.daily_upload import UploadedTable
from tests.pages.analyst import (
    assert_headlines_are_drawn,
    finished,
    headline,
    numbers,
    opened,
    text_of,
    traces,
)
from tests.readers.results import HEADING, as_csv, clean_rows
from wordle_core.human_model.predictions import predict
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import load_list


def showing(rows, heading=HEADING, **query):
    app = opened("distributions", **{"topic": "Over time"} | query)
    app.session_state["real_results"] = UploadedTable(
        "a.csv", read_real_results(as_csv(rows, heading))
    )
    assert not app.run().exception
    assert_headlines_are_drawn(app)
    return app


def compared(app):
    """Give the days that are set against the model."""
    return re.search(r"Over (\d+) days, the model", text_of(app.subheader))[1]


def test_one_day_without_a_word_or_players():
    app = showing([[1400, *clean_rows()[0][4:]]], ["puzzle", *HEADING[4:]])
    assert "#1400 was the hardest day" in text_of(app.subheader)
    assert "the model's estimate" not in text_of(app.subheader)
    assert "needs a Word column" in app.info[0].value


@pytest.mark.parametrize(("hard", "days"), [("false", "6"), ("true", "2")])
def test_the_switch_chooses_between_a_table_s_modes(hard, days):
    rows = [[*row, "normal"] for row in clean_rows()] + [[*row, "hard"] for row in clean_rows()[:2]]
    assert compared(showing(rows, [*HEADING, "mode"], hard=hard)) == days


@pytest.mark.slow
def test_words_without_a_stored_prediction_are_simulated_up_to_a_cap(monkeypatch):
    monkeypatch.setattr(people, "MOST_WORDS_SIMULATED", 1)
    rows = clean_rows()
    rows[0][2], rows[1][2] = "aahed", "zoeae"
    app = finished(showing(rows))
    assert compared(app) == "5"
    assert "ZOEAE" in app.get("plotly_chart")[-1].proto.spec


def test_the_tab_stays_in_the_address_for_a_copied_link():
    assert showing(clean_rows()).query_params["topic"] in ("Over time", ["Over time"])


@pytest.mark.parametrize(("hard", "mean"), [("false", "5.0"), ("true", "4.0")])
def test_a_word_s_real_figure_follows_the_mode(hard, mean):
    rows = [
        [1400, "balsa", 0, 0, 0, 0, 100, 0, 0, "normal"],
        [1400, "balsa", 0, 0, 0, 100, 0, 0, 0, "hard"],
    ]
    heading = ["puzzle", "word", *HEADING[4:], "mode"]
    app = showing(rows, heading, topic="Look up a word", word="balsa", hard=hard)
    assert headline(app) == f"BALSA took real players {mean} guesses"


@pytest.mark.slow
def test_over_time_credits_the_players_when_the_same_words_take_less():
    words = [row[2] for row in clean_rows()] * 2
    rows = [[1400 + day, word, 0, 0, 0, 0, 100, 0, 0] for day, word in enumerate(words)]
    rows += [[1500 + day, word, 0, 0, 0, 100, 0, 0, 0] for day, word in enumerate(words)]
    app = showing(rows, ["puzzle", "word", *HEADING[4:]], topic="Over time")
    claim = "Players got an estimated 1.00 guesses better, and the words 0.00"
    assert claim in text_of(app.subheader)
    assert "-0.00" not in app.get("plotly_chart")[1].proto.spec


def test_over_time_draws_a_table_too_short_to_tell_words_from_players():
    assert "Real players took 4.27" in text_of(showing(clean_rows()).subheader)


def test_forgetting_a_table_leaves_the_tab_asking_for_one():
    app = showing(clean_rows())
    next(button for button in app.button if button.label == "Forget this table").click().run()
    assert app.subheader[-1].value == "Add real players' results"


@pytest.mark.slow
def test_a_spanish_table_is_set_against_spanish_figures_and_has_no_nyt_puzzle_numbers():
    spanish = Conditions(load_list("es-5"))
    answers = spanish.words.answers[:2]
    rows = [[f"2025-02-0{day}", word, 0, 0, 0, 90, 10, 0, 0] for day, word in enumerate(answers, 1)]
    app = finished(showing(rows, ["date", "word", *HEADING[4:]], list="es-5"))
    assert f"{answers[0].upper()} 2025-02-01 was the hardest day" in text_of(app.subheader)
    assert "#" not in text_of(app.subheader)
    predicted = numbers(traces(app, chart=-1)[1]["x"])
    assert sorted(predicted) == sorted(predict(spanish, answers)["mean"])
    assert "NYT" not in text_of(app.caption)


def test_puzzle_numbers_of_another_game_are_not_silently_dated_as_the_nyt_s():
    app = showing([[1400, *clean_rows()[0][4:]]], ["puzzle", *HEADING[4:]], list="es-5")
    assert "dated as the NYT's are" in text_of(app.info)
