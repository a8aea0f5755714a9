"""The Real results tab with a table already brought."""

import pytest

from pages.sections.distributions import daily_results
from pages.sections.distributions.daily_upload import Brought
from tests.pages.analyst import at, finished, headline, open_tab, opened
from tests.readers.results import HEADING, as_csv, clean_rows
from wordle_core.readers.daily_results.reading import read_real_results


def showing(rows, heading=HEADING, **query):
    app = opened("distributions", **query)
    app.session_state["real_results"] = Brought("a.csv", read_real_results(as_csv(rows, heading)))
    assert not app.run().exception
    return app


def figures(app):
    return {metric.label: metric.value for metric in app.metric}


def test_one_day_without_a_word_or_players():
    app = showing([[1400, *clean_rows()[0][4:]]], ["puzzle", *HEADING[4:]])
    assert len(app.get("plotly_chart")) == 3
    assert "needs a Word column" in app.info[0].value


@pytest.mark.parametrize(("hard", "days"), [("false", "6"), ("true", "2")])
def test_the_switch_chooses_between_a_table_s_modes(hard, days):
    rows = [[*row, "normal"] for row in clean_rows()] + [[*row, "hard"] for row in clean_rows()[:2]]
    assert figures(showing(rows, [*HEADING, "mode"], hard=hard))["Days"] == days


@pytest.mark.slow
def test_words_without_a_stored_prediction_are_simulated_up_to_a_cap(monkeypatch):
    monkeypatch.setattr(daily_results, "MOST_WORDS_SIMULATED", 1)
    rows = clean_rows()
    rows[0][2], rows[1][2] = "aahed", "zoeae"
    app = finished(showing(rows))
    assert figures(app)["Days"] == "5"
    assert "zoeae" in app.dataframe[-1].value["word"].tolist()


def test_real_results_come_first():
    app = showing(clean_rows())
    assert app.tabs[0].label == open_tab(app).label == "Real results"
    word = clean_rows()[0][2]
    assert "took real players" in headline(at(app, topic="Look up a word", word=word))


@pytest.mark.slow
def test_forgetting_a_table_brings_back_the_example():
    app = showing(clean_rows())
    next(button for button in app.button if button.label == "Forget this table").click().run()
    assert "simulated example" in app.info[0].value
