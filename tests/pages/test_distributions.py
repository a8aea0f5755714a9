import json

import pytest

from pages.sections.distributions import over_time
from tests.pages.analyst import at, finished, headline, numbers, opened, saved, text_of, traces
from wordle_core.human_model.predictions import stored_predictions
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.real_game import shipped_answers
from wordle_core.rules.words import WordList, load_list


@pytest.mark.slow
@pytest.mark.parametrize(("name", "hard"), [("nyt", False), ("nyt", True), ("likely", False)])
def test_the_headline_names_the_model_s_hardest_word_and_says_it_is_simulated(name, hard):
    conditions = Conditions.checked(load_list(name), hard=hard)
    hardest = stored_predictions(conditions).nlargest(1, "mean").iloc[0]
    app = opened("distributions", list=name, hard=str(hard).lower())
    assert headline(app).startswith(f"{hardest['word'].upper()} is the hardest word for simulated")
    assert f"They need {hardest['mean']:.1f}" in text_of(app.markdown)
    assert all(traces(app)[0]["customdata"][:5])  # each says why


@pytest.mark.slow
def test_an_opener_makes_its_near_twin_easy():
    words = ["light", "might", "night", "right", "sight", "crane", "crank", "fuzzy", "vivid"]
    app = opened("distributions", list=saved(WordList.own(words)), opener="crane")
    assert headline(finished(app)).endswith("after CRANE, and CRANK the easiest")
    assert "not in" in text_of(at(app, opener="zzzzz").error)


@pytest.mark.slow
def test_over_time_has_every_real_answer_and_marks_the_eras():
    app = opened("distributions", topic="Over time")
    assert len(traces(app)[0]["text"]) == len(shipped_answers())
    repeats = next(
        day for day, word in enumerate(shipped_answers()) if word in shipped_answers()[:day]
    )
    *_, last = marks = json.loads(app.get("plotly_chart")[0].proto.spec)["layout"]["annotations"]
    assert (len(marks), last["x"]) == (3, str(puzzle_day(repeats)))
    means = numbers(traces(app)[0]["y"])
    assert f"{abs(means[repeats:].mean() - means[:repeats].mean()):.2f} guesses" in headline(app)
    assert "chance could explain" in text_of(app.markdown)
    assert "up to 21 August 2026" in text_of(app.caption)


@pytest.mark.slow
def test_over_time_follows_the_record_up_to_the_last_day_that_is_over(monkeypatch, tmp_path):
    first = len(shipped_answers())
    later = ["slack", "cabin", "plumb", "dwarf"]
    record = tmp_path / "answers.csv"
    lines = [f"{puzzle_day(puzzle)},{word}" for puzzle, word in enumerate(later, first)]
    record.write_text("\n".join(["date,answer", *lines]))
    monkeypatch.setenv("WORDLE_PAST_ANSWERS", str(record))
    monkeypatch.setattr(over_time, "today", lambda: puzzle_day(first + 2))
    app = finished(opened("distributions", topic="Over time"))
    assert traces(app)[0]["text"][first:] == ["SLACK", "CABIN"]
    assert "up to 23 August 2026" in text_of(app.caption)


def test_over_time_says_that_spanish_has_no_record_and_draws_none_of_the_nyt_s():
    app = opened("distributions", list="es-5", topic="Over time")
    assert headline(app) == "There is no record of daily answers for the Español 5 list"
    assert not app.get("plotly_chart")
