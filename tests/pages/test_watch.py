import json
import re
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from pages.sections.watch import stage
from pages.sections.watch.narration import Narrator
from pages.sections.watch.script import race_script
from pages.shared.links import review_token
from tests.pages.analyst import at, finished, opened, text_of
from wordle_core.analysis.turns import as_lines
from wordle_core.results.shipped import usual_opener
from wordle_core.results.simulations import simulation_of
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import Game, Rules, Variant
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import BLENDED, Blend, Setup
from wordle_core.solver.stopping import Stop
from wordle_core.watch.measures import MEASURES
from wordle_core.watch.opening import opening_race, stored_reasons
from wordle_core.watch.race import Lane, Race
from wordle_core.watch.reasoning import reason_out


def sent(app):
    """Return what the page gave the race's component, or None if it drew none."""
    for component in app.get("bidi_component"):
        if component.proto.component_name == "wordle_race":
            return json.loads(json.loads(component.proto.json)["json"])
    return None


def games(app):
    lanes = sent(app)["race"]["lanes"]
    return {lane["name"]: [turn["guess"] for turn in lane["turns"]] for lane in lanes}


def test_the_opening_race_says_who_chose_better_and_who_was_lucky():
    race = opening_race()
    steps = {step.name: step for step in Narrator(race, stored_reasons(race)).steps()}
    assert steps["2-split"].detail == (
        "LINES tells more on average. OILED is safer: its largest group has 20 words, against 28."
    )
    assert steps["2-judge"].headline == "Before luck, WINDS is the best bet"
    assert steps["2-judge"].detail.startswith("It tells no more than LINES now")
    assert steps["2-reveal"].detail.startswith(
        "OILED was a weaker bet than WINDS, but it got lucky"
    )
    assert steps["1-reveal"].notes[:2] == [
        "Unlucky: 113 words left, against 73 on average. It expected 5.84 bits, and got 4.35.",
        "Unlucky: 113 words left, against 73 on average. It was ready for 246 at worst.",
    ]
    assert steps["2-reveal"].notes[1].startswith("Lucky: 1 word left")
    assert steps["finish"].headline == "Safest guess and Perfect play win, in 3 guesses"
    assert steps["all"].headline == "On all 2,309 answers, Perfect play needs the fewest guesses"


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", Difficulty)
def test_every_strategy_is_narrated_with_no_offensive_word_and_no_stray_figure(nyt, difficulty):
    rude = sorted(nyt.offensive.intersection(nyt.guesses))
    words = WordList.of("rude", [*nyt.answers[::40], *rude[::4]], rude, "en")
    conditions = Conditions(words, difficulty)
    runs = []
    for strategy in MEASURES:
        blend = Blend(groups=50, could_win=5) if strategy == BLENDED else None
        runs.append(simulation_of(Setup(strategy, conditions, nyt.answers[:1], blend=blend)))
    for number, answer in enumerate(words.inoffensive(words.answers)[:20]):
        lanes = [
            Lane.of(f"Lane {run.setup.strategy}", run, answer) for run in runs[number % 3 :: 3]
        ]
        lost = Lane("You", tuple(word for word in nyt.answers[:80:40] if word != answer))
        race = Race(conditions, answer, (lost, *lanes))
        text = json.dumps(race_script(race, reason_out(race, Stop())), ensure_ascii=False)
        assert "••••" in text
        assert not set(re.findall(r"\b[a-z]{5}\b", text.lower())).intersection(rude)
        assert not re.search(r"-0\.0|\bnan\b|\binf\b|(?<![\d.])1 (words|groups|guesses)\b", text)


@pytest.mark.slow
@pytest.mark.tour
def test_the_page_opens_on_the_shipped_race_and_starts_no_job(monkeypatch):
    monkeypatch.setattr(stage, "in_background", None)
    app = opened("watch")
    assert games(app)["Safest guess"] == ["CRATE", "OILED", "OLDER"]
    assert "NYT list · normal mode · everyday words" in text_of(app.caption)


@pytest.mark.slow
def test_a_link_restores_the_race():
    query = {"word": "sound", "solvers": "most-parts,blend", "blend": "0-0-100-5", "hard": "true"}
    app = finished(opened("watch", **query, opener="adieu", everyday="false"))
    assert [guesses[0] for guesses in games(app).values()] == ["ADIEU", "ADIEU"]
    link = dict(parse_qsl(urlsplit(sent(app)["link"]).query))
    again = finished(opened("watch", **link, step="2-split"))
    assert games(again) == games(app)
    assert sent(again)["link"] == sent(app)["link"]
    assert sent(again)["step"] == "2-split"
    assert sent(finished(at(again, **link | {"word": "round"}, step="2-split")))["step"] is None


@pytest.mark.slow
def test_a_bad_address_is_explained_and_still_races():
    app = opened("watch", word="qqqqq", solvers="file:mine.txt", opener="xy")
    warnings = text_of(app.warning)
    for problem in ("not one of this list's answers", "another browser", "open with CRATE"):
        assert problem in warnings
    assert len(games(app)) == 3


@pytest.mark.slow
def test_the_word_can_be_typed_drawn_or_found_where_two_differ_most():
    app = opened("watch")
    app.text_input(key="typed_word").input("Sound")
    press(app, "Race")
    assert {guesses[-1] for guesses in games(app).values()} == {"SOUND"}
    press(app, "A random word")
    assert games(app)["Perfect play"][-1] != "SOUND"
    press(app, "Where these two differ most")
    one, other, _ = sent(app)["race"]["lanes"]
    widest = max(abs(a - b) for a, b in zip(one["taken"], other["taken"], strict=True))
    assert abs(len(one["turns"]) - len(other["turns"])) == widest


def press(app, label):
    next(button for button in app.button if button.label == label).click()
    finished(app.run())


@pytest.mark.slow
def test_a_players_game_is_a_lane_behind_the_spoiler_warning(nyt):
    token = review_token(Game(Rules(nyt), ("sound",), ("adieu", "round", "pound", "sound")))
    app = opened("watch", game=token)
    assert "shows the answer" in text_of(app.warning)
    assert "sound" not in str(app.main).lower()
    assert sent(app) is None
    press(app, "Show the race")
    assert games(app)["You"] == ["ADIEU", "ROUND", "POUND", "SOUND"]
    assert f"game={token}" in sent(app)["link"]
    assert not re.search("seen=|sound", sent(app)["link"])
    press(app, "A random word")
    assert "You" not in games(app)


@pytest.mark.slow
def test_a_game_that_cannot_be_raced_says_why(nyt):
    adversary = replace(Rules(nyt), variant=Variant.ADVERSARY)
    refused = {
        review_token(Game(adversary, ("sound",), ("sound",))): "one fixed answer",
        review_token(Game(Rules(nyt), ("sound",), ())): "no guesses",
        review_token(Game(Rules(nyt), ("aahed",), ("aahed",))): "not on the solvers' list",
    }
    for token, reason in refused.items():
        assert reason in text_of(opened("watch", game=token).error)


@pytest.mark.slow
def test_a_loaded_solver_races_under_its_own_name(nyt):
    conditions = Conditions(nyt)
    played = simulation_of(Setup("entropy", conditions, (usual_opener(conditions),)))
    app = opened("strategies", view="Your solver")
    upload = ("<b>mine, v2.txt", as_lines(played.games()).encode(), "text/plain")
    finished(app.file_uploader[0].set_value(upload).run()).switch_page("pages/watch.py")
    query = {"word": "sound", "solvers": "file:<b>mine  v2.txt,minimax"}
    assert "not everyday words" in text_of(finished(at(app, **query)).warning)
    finished(at(app, **query, everyday="false"))
    assert games(app)["<b>mine  v2.txt"] == [*map(str.upper, Lane.of("", played, "sound").guesses)]
