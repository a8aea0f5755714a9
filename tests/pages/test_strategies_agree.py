"""Seeded conditions, asked of Strategies, of the command and of Python: one answer comes back."""

import json
import random
import sys

import pytest

import wordle_core as wordle
from pages.sections.strategies.goals import GOALS
from pages.sections.strategies.tree import tree_files
from pages.shared.conditions import link_parameters
from tests.pages.analyst import at, finished, headline, opened, text_of
from wordle_core.frontends.cli import main
from wordle_core.results.simulations import simulation_of
from wordle_core.rules.aims import PLAIN
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import load_list
from wordle_core.solver.catalogue import NAMES, STRATEGIES, Setup

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("only_shipped_people")]
SOLVERS = [name for name in STRATEGIES if name != "human"]


def drawn_conditions(chance):
    return Conditions(
        load_list(chance.choice(["nyt", "original", "es-5", "ru-5"])),
        chance.choice([Difficulty.NORMAL, Difficulty.HARD]),
        aim=chance.choice([PLAIN, *GOALS]),
        everyday=chance.random() < 0.5,
    )


def total_from_the_command(monkeypatch, capsys, setup):
    conditions = setup.conditions
    line = ["wordle", "simulate", "--json", "--recompute", "--list", conditions.words.name]
    line += ["--strategy", setup.strategy, "--opener", ",".join(setup.openers)]
    line += ["--hard"] * conditions.difficulty.is_hard + ["--everyday"] * conditions.everyday
    if conditions.aim.within:
        line += ["--within", str(conditions.aim.within)]
    monkeypatch.setattr(sys, "argv", line)
    with pytest.raises(SystemExit):
        main()
    return json.loads(capsys.readouterr().out)["total"]


def total_from_python(setup):
    conditions = setup.conditions
    result = wordle.simulate(
        setup.strategy,
        setup.openers,
        words=conditions.words.name,
        hard=conditions.difficulty.is_hard,
        within=conditions.aim.within,
        everyday=conditions.everyday,
    )
    return result["turns"].sum()


@pytest.mark.parametrize("seed", range(8))
def test_the_page_the_command_and_python_agree(seed, monkeypatch, capsys):
    chance = random.Random(seed)
    earlier, conditions = drawn_conditions(chance), drawn_conditions(chance)
    link = link_parameters(conditions)
    # The link wins over whatever the visitor had chosen on another page.
    app = opened("letters", **link_parameters(earlier))
    app = finished(at(app.switch_page("pages/strategies.py"), **link))
    caption = text_of(app.caption[:1])
    assert conditions.caption in caption
    # So does the address as the page rewrote it, in a new session.
    assert text_of(finished(opened("strategies", **app.query_params)).caption[:1]) == caption

    opener = conditions.words.spell(caption.rpartition("opening with ")[2].rstrip("."))
    totals = app.dataframe[0].value.set_index("strategy")["total"]
    for strategy in ("optimal", chance.choice(SOLVERS)):
        setup = Setup(strategy, conditions, (opener,))
        on_the_page = totals.filter(like=NAMES[strategy]).item()
        assert total_from_the_command(monkeypatch, capsys, setup) == on_the_page
        assert total_from_python(setup) == on_the_page

    if conditions.aim == PLAIN:  # another aim spends guesses on purpose
        best = simulation_of(Setup("optimal", conditions, (opener,)))
        name, make = tree_files(best)["Data (CSV)"]
        at(app, view="Your solver", **link).file_uploader[0].upload(name, make()).run()
        assert "uses no more guesses than it must" in headline(finished(app))
