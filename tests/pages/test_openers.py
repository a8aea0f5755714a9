import json
import re

import pytest

from tests.pages.analyst import (
    assert_headlines_are_drawn,
    at,
    finished,
    headline,
    opened,
    text_of,
    traces,
)
from wordle_core.coach.real_openers import real_game
from wordle_core.results.simulations import run_simulation
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup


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
        == "SLATE cannot always finish in six"
    )


def test_a_word_has_one_figure_in_both_views():
    app = opened("openers", opener="house")
    mine, rank = mean_shown(app), headline(app)
    ranking = at(app, show="Ranking").dataframe[0].value.set_index("name")
    assert round(ranking.loc["HOUSE", "mean"], 3) == mine
    assert f" {ranking.loc['HOUSE', 'rank']:,}" in rank


@pytest.mark.slow
@pytest.mark.parametrize("word", ["audio", "lunes"])
def test_a_typed_word_is_solved_and_strategies_agrees(word):
    app = finished(opened("openers", list="es-5", opener=word))
    assert re.match(rf"{word.upper()} ranks (between [\d,]+\w\w and )?[\d,]+\w\w of", headline(app))
    mean, best = mean_shown(app), headline(at(app, list="es-5", show="Best openers")).split()[0]
    app = finished(opened("strategies", list="es-5", **{"compare-es-5": f"optimal · {word}"}))
    row = app.dataframe[0].value.set_index("strategy").loc[f"Best after {word.upper()}"]
    assert (round(row["mean"], 3), row["baseline"]) == (mean, f"Perfect play from {best}")


@pytest.mark.slow
def test_a_pair_in_hard_mode_has_a_sheet_without_its_illegal_second_word():
    query = {"opener": "SALET + CRONY", "hard": "true", "show": "Cheat sheet", "everyday": "false"}
    app = finished(opened("openers", **query))
    assert "Hard mode skips CRONY" in text_of(app.info)
    sheet = json.loads(json.loads(app.get("bidi_component")[0].proto.json)["json"])
    played = {line["patterns"][0] for line in sheet["lines"] if len(line["patterns"]) == 2}
    assert played == {"-----"}


def test_pairs_are_ranked():
    app = opened("openers", show="Pairs")
    assert re.fullmatch(r"\w{5} \+ \w{5} is the best fixed pair found", headline(app))
    assert "everyday words" in headline(at(app, show="Pairs", everyday="true"))


@pytest.mark.slow
def test_a_typed_pair_is_ranked_and_marked_among_pairs():
    app = finished(opened("openers", opener="PARSE + CLINT"))
    assert headline(app) == "PARSE + CLINT ranks 2nd among the 100 best pairs found"
    assert_headlines_are_drawn(app)
    names = traces(at(app, opener="PARSE + CLINT", show="Best openers"))[0]["y"]
    assert names[1] == "<b>PARSE + CLINT (yours)</b>"


@pytest.mark.slow
def test_a_list_with_no_ranked_pairs_does_not_offer_them():
    app = finished(opened("openers", list="es-5", show="Pairs"))
    assert "is the best" in headline(app)
    assert not app.info
    assert "Kind" not in [group.label for group in app.get("button_group")]


@pytest.mark.slow
def test_the_real_game_s_shipped_mean_is_that_of_a_fresh_run():
    app = opened("openers", show="Best openers", real="true")
    best = app.dataframe[0].value.iloc[0]
    assert headline(app).startswith(f"{best['name']} is the estimated best opener")
    words, aim = real_game()
    played = run_simulation(words, Setup("optimal", (best["name"].lower(),), aim=aim))
    mean = played.figures()["weighted_total"] / sum(map(aim.weight, words.answers))
    assert mean == pytest.approx(best["mean"], abs=2e-4)
    assert re.search(r"rises \d+ places; \w+ falls \d+ places", headline(app))
    assert_headlines_are_drawn(app)
    assert "THENS is an estimated" in headline(finished(at(app, real="true", opener="thens")))
    assert_headlines_are_drawn(app)


def test_hard_mode_says_that_it_leaves_the_real_game_for_the_classic_list():
    app = opened("openers", opener="salet", real="true", hard="true")
    assert "This is hard mode on the classic list" in text_of(app.info)
    assert mean_shown(app) == round(8097 / 2309, 3)


@pytest.mark.slow
def test_the_cheat_sheet_names_no_offensive_word(monkeypatch, nyt):
    def sheet():
        app = finished(opened("openers", opener="salet", show="Cheat sheet", everyday="false"))
        return app.get("bidi_component")[0].proto.json

    assert "COURD" in sheet()
    monkeypatch.setattr(WordList, "offensive", nyt.offensive | {"courd"})
    assert "COURD" not in sheet()
