import json
import re

import pytest

from tests.pages.analyst import at, finished, headline, opened, text_of


def mean_shown(app):
    return float(re.search(r"(\d\.\d{2}) guesses a game", text_of(app.markdown))[1])


@pytest.mark.slow
def test_the_headline_follows_the_word_and_the_mode():
    app = opened("openers", opener="tarse")
    assert headline(app) == "TARSE ranks 1st of 14,855 openers"
    assert headline(at(app, opener="salet", hard="true")) == "SALET ranks 1st of 14,855 openers"
    assert mean_shown(app) == round(8097 / 2309, 2)
    assert headline(at(app, opener="thens")).startswith("THENS ranks")


def test_a_word_has_one_figure_in_both_views():
    app = opened("openers", opener="house")
    mine, rank = mean_shown(app), headline(app)
    ranking = at(app, show="Ranking").dataframe[0].value.set_index("word")
    assert round(ranking.loc["house", "mean"], 2) == mine
    assert f" {ranking.loc['house', 'rank']:,}" in rank


@pytest.mark.slow
def test_a_word_that_was_not_played_out_gets_a_stated_estimate():
    app = finished(opened("openers", list="Español 5", opener="carta"))
    assert re.match(r"CARTA ranks about [\d,]+(st|nd|rd|th) of", headline(app))
    assert "an estimated" in text_of(app.markdown)


@pytest.mark.slow
def test_a_pair_in_hard_mode_has_a_sheet_without_its_illegal_second_word():
    query = {"opener": "SALET + CRONY", "hard": "true", "show": "Cheat sheet"}
    app = finished(opened("openers", **query))
    assert "Hard mode skips CRONY" in text_of(app.info)
    sheet = json.loads(json.loads(app.get("bidi_component")[0].proto.json)["json"])
    played = {line["patterns"][0] for line in sheet["lines"] if len(line["patterns"]) == 2}
    assert played == {"-----"}


def test_pairs_are_ranked():
    app = opened("openers", show="Pairs")
    assert re.fullmatch(r"\w{5} \+ \w{5} is the best fixed pair found", headline(app))
    assert "everyday words" in headline(at(app, show="Pairs", everyday="true"))
