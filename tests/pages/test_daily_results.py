"""The Real results tab with a table already brought."""

import re

import pytest

from pages.sections.distributions import daily_results
from pages.sections.distributions.daily_upload import UploadedTable
from tests.pages.analyst import assert_headlines_are_drawn, finished, headline, opened, unescaped
from tests.readers.results import HEADING, as_csv, clean_rows
from wordle_core.readers.daily_results.reading import read_real_results


def showing(rows, heading=HEADING, **query):
    app = opened("distributions", **{"topic": "Real results"} | query)
    app.session_state["real_results"] = UploadedTable(
        "a.csv", read_real_results(as_csv(rows, heading))
    )
    assert not app.run().exception
    assert_headlines_are_drawn(app)
    return app


def compared(app):
    """Give the days that are set against the model."""
    return re.match(r"Over (\d+) days, the model", unescaped(app.subheader[-1].value))[1]


def test_one_day_without_a_word_or_players():
    app = showing([[1400, *clean_rows()[0][4:]]], ["puzzle", *HEADING[4:]])
    assert len(app.get("plotly_chart")) == 1
    assert "needs a Word column" in app.info[0].value


@pytest.mark.parametrize(("hard", "days"), [("false", "6"), ("true", "2")])
def test_the_switch_chooses_between_a_table_s_modes(hard, days):
    rows = [[*row, "normal"] for row in clean_rows()] + [[*row, "hard"] for row in clean_rows()[:2]]
    assert compared(showing(rows, [*HEADING, "mode"], hard=hard)) == days


@pytest.mark.slow
def test_words_without_a_stored_prediction_are_simulated_up_to_a_cap(monkeypatch):
    monkeypatch.setattr(daily_results, "MOST_WORDS_SIMULATED", 1)
    rows = clean_rows()
    rows[0][2], rows[1][2] = "aahed", "zoeae"
    app = finished(showing(rows))
    assert compared(app) == "5"
    assert "ZOEAE" in app.get("plotly_chart")[-1].proto.spec


def test_the_tab_stays_in_the_address_for_a_copied_link():
    assert showing(clean_rows()).query_params["topic"] in ("Real results", ["Real results"])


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
    assert headline(app).startswith(
        "Players got an estimated 1.00 guesses better, and the words 0.00"
    )


def test_over_time_draws_a_table_too_short_to_tell_words_from_players():
    assert headline(showing(clean_rows(), topic="Over time")).startswith("Real players took 4.27")


def test_forgetting_a_table_leaves_the_tab_asking_for_one():
    app = showing(clean_rows())
    next(button for button in app.button if button.label == "Forget this table").click().run()
    assert headline(app) == "Bring a table of real results"
