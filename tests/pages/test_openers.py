import json
import re

import pytest

from pages.sections.openers import real_game
from pages.sections.openers.placing import in_tenths
from tests.pages.analyst import (
    assert_headlines_are_drawn,
    at,
    finished,
    headline,
    opened,
    saved,
    text_of,
    traces,
)
from wordle_core.coach import real_openers
from wordle_core.results.opener_sample import stored_sample
from wordle_core.results.simulations import run_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.real_game import Day, shipped_answers
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop


def mean_shown(app):
    return float(re.search(r"(\d\.\d{3}) guesses a game", text_of(app.markdown))[1])


@pytest.mark.slow
def test_the_headline_follows_the_word_and_the_mode():
    app = opened("openers", opener="tarse")
    assert headline(app) == "TARSE ranks 1st of 14,855 openers"
    assert headline(at(app, opener="salet", hard="true")) == "SALET ranks 1st of 14,855 openers"
    assert mean_shown(app) == round(8097 / 2309, 3)
    assert headline(finished(at(app, opener="thens"))).startswith("THENS ranks")
    assert (
        headline(finished(at(app, opener="slate", hard="true")))
        == "SLATE cannot always finish in six guesses"
    )


def test_a_word_has_one_figure_in_both_views():
    app = opened("openers", opener="house")
    mine, rank = mean_shown(app), headline(app)
    ranking = at(app, show="Best openers").dataframe[0].value.set_index("name")
    assert round(ranking.loc["HOUSE", "mean"], 3) == mine
    assert f" {ranking.loc['HOUSE', 'rank']:,}" in rank


@pytest.mark.slow
@pytest.mark.parametrize("word", ["audio", "lunes"])
def test_a_typed_word_is_solved_and_strategies_agrees(word):
    app = finished(opened("openers", list="es-5", opener=word))
    assert re.match(rf"{word.upper()} (ranks|is better than) .* openers", headline(app))
    mean = mean_shown(app)
    best = at(app, list="es-5", show="Best openers").dataframe[0].value["mean"].iloc[0]
    app = finished(opened("strategies", list="es-5", **{"compare-es-5": f"optimal · {word}"}))
    means = app.dataframe[0].value.set_index("strategy")["mean"]
    assert round(means[f"Perfect play after {word.upper()}"], 3) == mean
    assert means["Perfect play"] == best


@pytest.mark.slow
def test_a_pair_in_hard_mode_has_a_sheet_without_its_illegal_second_word():
    query = {"opener": "SALET + CRONY", "hard": "true", "show": "Cheat sheet", "everyday": "false"}
    app = finished(opened("openers", **query))
    assert "hard mode forbids CRONY" in text_of(app.info)
    sheet = json.loads(json.loads(app.get("bidi_component")[0].proto.json)["json"])
    played = {line["patterns"][0] for line in sheet["lines"] if len(line["patterns"]) == 2}
    assert played == {"-----"}


def test_pairs_are_ranked():
    app = opened("openers", show="Best openers", of="Pairs")
    assert re.match(r"\w{5} \+ \w{5} is the best pair found, at 3\.\d+ guesses", headline(app))
    assert "everyday words" in headline(at(app, show="Best openers", of="Pairs", everyday="true"))
    assert "NYT list · normal mode · everyday words" in text_of(app.caption)


@pytest.mark.slow
def test_a_typed_pair_is_ranked_and_marked_among_pairs():
    app = finished(opened("openers", opener="PARSE + CLINT"))
    assert headline(app) == "PARSE + CLINT ranks 2nd among the 100 best pairs found"
    assert_headlines_are_drawn(app)
    names = traces(at(app, opener="PARSE + CLINT", show="Best openers"))[0]["y"]
    assert names[1] == "<b>PARSE + CLINT (yours)</b>"


@pytest.mark.slow
def test_a_list_with_no_ranked_pairs_does_not_offer_them():
    app = finished(opened("openers", list="es-5", show="Best openers", of="Pairs"))
    assert "is the best" in headline(app)
    assert not app.info
    assert not [group for group in app.get("button_group") if "pairs" in group.label]


@pytest.mark.slow
def test_the_real_game_s_shipped_mean_is_that_of_a_fresh_run():
    app = opened("openers", show="Best openers", real="true")
    best = app.dataframe[0].value.iloc[0]
    assert headline(app).startswith(f"{best['name']} is the estimated best opener")
    problem = real_openers.weighted_problem(Day(len(shipped_answers())))
    played = run_simulation(Setup("optimal", problem, (best["name"].lower(),)))
    mean = played.figures()["weighted_total"] / sum(map(problem.aim.weight, problem.words.answers))
    assert mean == pytest.approx(best["mean"], abs=2e-4)
    assert re.search(r"rises \d+ places and \w+ falls \d+ places", text_of(app.markdown))
    assert_headlines_are_drawn(app)
    assert headline(at(app, real="true", opener=best["name"])).startswith(
        f"{best['name']} ranks an estimated 1st"
    )


@pytest.mark.slow
@pytest.mark.parametrize("opener", ["PIZZA", "ADIEU", "PARSE + CLINT"])
def test_in_the_real_game_a_pair_or_a_weak_word_gets_a_figure_and_no_rank(opener):
    app = finished(opened("openers", real="true", opener=opener))
    assert headline(app).startswith(f"{opener} needs an estimated 3.")
    assert not re.search(
        r"\d(st|nd|rd|th)\b", headline(app) + app.get("plotly_chart")[0].proto.spec
    )
    assert_headlines_are_drawn(app)


@pytest.mark.parametrize(("days_later", "when"), [(0, " today"), (1, "")])
def test_the_real_game_says_today_only_on_its_own_day(monkeypatch, days_later, when):
    monkeypatch.setattr(real_game, "today", lambda: puzzle_day(len(shipped_answers()) + days_later))
    app = opened("openers", show="Best openers", real="true")
    assert headline(app).endswith(f"in the real game{when}")
    assert "answers up to 21 August 2026" in text_of(app.caption)


@pytest.mark.slow
def test_the_real_game_follows_a_ranking_that_the_server_has_redone(monkeypatch):
    monkeypatch.setattr(real_openers, "SCREENED_OPENERS", 2)
    monkeypatch.setattr(real_openers, "POPULAR_OPENERS", "slate")
    week = ("slack", "cabin", "plumb", "dwarf", "shelf", "crumb", "tulip")
    day = Day(len(shipped_answers()) + len(week), week)
    assert real_openers.is_behind(day)
    assert not real_openers.is_behind(Day(day.puzzle, (*week[:-1], "")))
    real_openers.refresh_real_ranking(day, Stop())
    assert not real_openers.is_behind(day)

    app = opened("openers", show="Best openers", real="true")
    assert len(app.dataframe[0].value) == 3
    assert "NYT puzzle 1,897, 29 August 2026" in text_of(app.caption)
    assert "answers up to 28 August 2026" in text_of(app.caption)


def test_the_three_best_openers_are_told_apart_once():
    app = opened("openers")
    assert [one.label for one in app.expander if "best opener" in one.label] == [
        "TASER, TARSE or SALET: which is the best opener?"
    ]


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.68, "better than about 7 in 10"),
        (0.99, "better than at least 9 in 10"),
        (0.0, "worse than at least 9 in 10"),
    ],
)
def test_a_share_of_openers_is_given_in_tenths(share, words):
    assert in_tenths(share) == words


@pytest.mark.slow
def test_a_word_of_a_list_that_was_never_swept_is_placed_in_the_shipped_sample():
    app = finished(opened("openers", list="en-6", opener="carnet"))
    assert headline(app) == "CARNET is better than at least 9 in 10 openers"
    assert "A fair sample of 50 of the 19,994 openers" in text_of(app.caption)
    assert_headlines_are_drawn(app)


@pytest.mark.slow
def test_an_own_list_gets_a_sample_and_a_very_short_one_an_exact_rank():
    answers = load_list("nyt").answers[::15]
    app = finished(opened("openers", list=saved(WordList.own(answers)), opener=answers[70]))
    assert re.fullmatch(
        r"\w{5} is (better|worse) than (about|at least) \d in 10 openers", headline(app)
    )
    app = finished(at(app, list=saved(WordList.own(answers[:30])), opener=answers[7]))
    assert re.fullmatch(r"\w{5} ranks \d+\w\w of 30 openers", headline(app))


@pytest.mark.slow
def test_an_own_list_solves_no_sample_until_a_word_is_typed():
    words = WordList.own(load_list("nyt").answers[::16])
    app = finished(opened("openers", list=saved(words)))
    assert re.search(r"ranks an estimated \w+ of the 40 most promising openers", headline(app))
    assert stored_sample(Conditions(words)) is None
    assert_headlines_are_drawn(app)


def test_hard_mode_says_that_it_leaves_the_real_game_for_the_fixed_list():
    app = opened("openers", opener="salet", real="true", hard="true")
    assert "figures for hard mode take every listed answer as equally likely" in text_of(app.info)
    assert mean_shown(app) == round(8097 / 2309, 3)


@pytest.mark.slow
def test_the_cheat_sheet_names_no_offensive_word(monkeypatch, nyt):
    def sheet():
        app = finished(opened("openers", opener="salet", show="Cheat sheet", everyday="false"))
        return app.get("bidi_component")[0].proto.json

    assert "COURD" in sheet()
    monkeypatch.setattr(WordList, "offensive", nyt.offensive | {"courd"})
    assert "COURD" not in sheet()
