"""The same question to the coach gets the same answer from a page, the command, Python and HTTP."""

import json
import random
import re
from dataclasses import dataclass
from datetime import timedelta

import pytest
from typer.testing import CliRunner

import wordle_core as wordle
from pages.shared.coach import jobs
from pages.shared.navigation import script_of
from tests.pages.coached import address, by_the_menu, fill, opened, press, settled, spelt, text
from tests.pages.sitting import Sitter
from tests.programs import Api
from wordle_core.frontends.cli import command_line
from wordle_core.results.jobs import COACH, QUICK
from wordle_core.rules.daily import local_day, puzzle_number
from wordle_core.rules.feedback import rows_for_boards
from wordle_core.rules.real_game import shipped_answers
from wordle_core.rules.words import load_list

pytestmark = pytest.mark.slow
GAMES = ("today", "an earlier puzzle", "nyt", "es-5", "two boards", "four boards")
OPENERS = {"en": ["slate", "crane", "trace"], "es": ["tarco", "cerca"]}


@pytest.fixture(autouse=True)
def _searches_end_however_busy_the_machine(monkeypatch):
    monkeypatch.setattr(jobs, "_PROOF_SECONDS", 300)
    for queue in (QUICK, COACH):
        monkeypatch.setattr(queue, "seconds", 300)
        monkeypatch.setattr(queue, "niceness", 0)


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with Api(tmp_path_factory.mktemp("api")) as server:
        yield server


@dataclass
class Drawn:
    """A game, and its conditions as a program's options and as the Helper's address."""

    answers: list
    guesses: list
    options: dict
    query: dict

    @property
    def rows(self):
        return [":".join(row) for row in rows_for_boards(self.guesses, self.answers)]

    @property
    def keywords(self):
        return {"words" if name == "list" else name: value for name, value in self.options.items()}

    def suggest(self):
        return wordle.suggest(self.rows, **self.keywords, seconds=None)

    def run(self, *arguments):
        flags = [
            f"--{name}" if value is True else f"--{name}={value}"
            for name, value in self.options.items()
        ]
        result = CliRunner().invoke(command_line(), [*arguments, *flags, "--exact", "--json"])
        return json.loads(result.stdout)


def drawn(seed):
    chance, game = random.Random(seed), GAMES[seed % len(GAMES)]
    boards = {"two boards": 2, "four boards": 4}.get(game, 1)
    words = load_list("es-5" if game == "es-5" else "nyt")
    answers, options, query = chance.sample(words.answers, boards), {}, {}
    if game == "an earlier puzzle":
        options["day"] = chance.randrange(1300, 1890)
        answers, query["puzzle"] = [shipped_answers()[options["day"]]], str(options["day"])
    elif game in ("nyt", "es-5"):
        options |= {"list": game, "everyday": True}
        query |= {"using": game, "nyt": "false"}
    if boards == 1 and chance.random() < 0.5:
        options["hard"], query["hard"] = True, "true"
    guesses = [chance.choice(OPENERS[words.language]), *["doily", "chump"][: boards // 2]]
    return Drawn(answers, guesses, options, query)


def review_on_show(app, monkeypatch):
    """Return the review that the page asks for, and gets."""
    found, ask = [], jobs.review_of
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "review_of", lambda game: found.append(ask(game)) or found[-1])
        settled(app)
    return found[-1]


@pytest.mark.parametrize("seed", range(12))
def test_advice_is_the_same_everywhere(api, seed):
    game = drawn(seed)
    if len(game.answers) == 1 and seed % 3 == 0 and seed >= len(GAMES):
        game.options["within"], game.query["aim"] = 3, "within-3"
    python = game.suggest()
    command = game.run("solve", *game.rows)
    _, http = api.ask("/api/solve", {"rows": game.rows, **game.options})
    assert command["suggestions"][0]["word"] == python["word"][0]
    assert [one["expected"] for one in command["suggestions"]] == python["expected"].tolist()
    for key in ("candidates", "conditions"):
        assert command[key] == http[key] == python.attrs[key]
    if http["exact"] == command["exact"]:  # a request's search has a time limit
        assert http["suggestions"] == command["suggestions"]

    page = opened("helper", rows=" ".join(game.rows), hints="Everything", **game.query)
    best = command["suggestions"][0]
    figure = f"{min(best['in_time'], 0.99):.0%}" if "in_time" in best else f"{best['expected']:.2f}"
    for shown in (page, opened("helper", **address(page))):
        assert f"Play **{best['word'].upper()}**" in text(shown)
        assert figure in text(shown) or len(command["candidates"]) == 1
        assert command["conditions"] in text(shown)


@pytest.mark.parametrize("seed", range(12, 18))
def test_the_helpers_words_cost_nothing_in_the_review_that_the_menu_leads_to(seed, monkeypatch):
    game = drawn(seed)
    first_advised = len(game.guesses)
    while not (advice := game.suggest()).attrs["over"]:
        game.guesses.append(advice["word"][0])
    page = by_the_menu(opened("helper", rows=" ".join(game.rows), **game.query), "review")
    if unsolved := [word for word in game.answers if word not in game.guesses]:
        fill(page, "answer", " ".join(unsolved))
    shown = review_on_show(press(page, "Review it"), monkeypatch)
    assert {turn.cost for turn in shown.turns[first_advised:]} == {0}
    assert shown.conditions.caption == advice.attrs["conditions"]
    assert shown.conditions.caption in text(page)

    link = {name: value for name, value in address(page).items() if name != "seen"}
    elsewhere = press(opened("review", **link), "Show the review")
    assert review_on_show(elsewhere, monkeypatch).game == shown.game

    if shown.conditions.day:
        game.options["day"] = shown.conditions.day.puzzle
    command = game.run("review", ",".join(game.answers), *game.guesses)
    python = wordle.review(game.answers, game.guesses, **game.keywords, seconds=None)
    for name in ("cost", "memory", "luck"):
        figures = [getattr(turn, name) for turn in shown.turns]
        assert [turn[name] for turn in command["turns"]] == python[name].tolist() == figures


@pytest.mark.parametrize(
    ("guesses", "answers"),
    [
        ("slate round pound mound wound", "wound"),
        ("stare blink stove alive smelt bread still", "stove bread alive still"),
    ],
)
def test_with_nothing_named_a_program_gives_the_pages_verdict(guesses, answers, monkeypatch):
    page = press(opened("review", rows=spelt(guesses, answers)), "Review it")
    shown = review_on_show(page, monkeypatch)
    python = wordle.review(answers, guesses, seconds=None)
    assert python.attrs["conditions"] == shown.conditions.caption
    assert python["cost"].tolist() == [turn.cost for turn in shown.turns]
    for sentence in re.split(r"[.:] ", python.attrs["verdict"]["sentence"]):
        assert sentence in text(page)


def test_on_four_boards_the_helpers_word_is_not_the_mistake(monkeypatch):
    answers, start = "stove bread alive still", "stare blink stove alive"
    page = opened("helper", rows=spelt(start, answers))
    advised = re.search(r"Play \*\*(\w+)", text(page))[1].lower()
    guesses = " ".join([start, *dict.fromkeys([advised, "bread", "still"])])
    page.query_params["rows"] = spelt(guesses, answers)
    page = press(by_the_menu(settled(page), "review"), "Review it")
    assert review_on_show(page, monkeypatch).turns[4].cost == 0


@pytest.mark.parametrize("query", [{"nyt": "false"}, {"puzzle": "1234", "hard": "true"}, {}])
def test_the_helpers_game_outlasts_the_menu_midnight_and_a_reload(query, monkeypatch):
    player = Sitter().open("helper", rows="slate:--Y--", **query)
    before, today = text(player.app), local_day(None)
    assert ("nyt" in query) != (f"{int(query.get('puzzle', puzzle_number(today))):,}" in before)
    in_the_tab = player.data("rows_editor")["helper_game"]
    monkeypatch.setattr(
        "pages.sections.helper.past_answers.today", lambda: today + timedelta(days=1)
    )
    by_the_menu(player.app, "letters")
    assert text(by_the_menu(player.app, "helper")) == before

    reloaded = Sitter().open("letters").open("helper")
    assert reloaded.data("rows_editor")["helper_game"] is None
    reloaded.send("rows_editor", type="recall", game=in_the_tab)
    assert text(settled(reloaded.app)) == before


def test_a_reviewed_game_makes_way_for_the_next():
    player = Sitter().open("helper", rows=spelt("slate crony", "crony"), puzzle="1234")
    settled(press(player.app, "Review this game").switch_page(script_of("review")))
    assert "Solved in 2" in text(player.app)
    assert address(by_the_menu(player.app, "helper")).keys().isdisjoint({"rows", "puzzle"})
    assert player.data("rows_editor")["helper_game"] == {}
