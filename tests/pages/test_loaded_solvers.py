"""A visitor's strategy files on Strategies."""

import pytest

from pages.sections.strategies.tree import tree_files
from pages.shared.conditions import link_parameters
from tests.pages.analyst import assert_headlines_are_drawn, at, finished, headline, opened, text_of
from tests.pages.sitting import Sitter
from wordle_core.analysis.turns import as_lines
from wordle_core.results.shipped import usual_opener
from wordle_core.results.simulations import simulation_of
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.catalogue import Setup

pytestmark = pytest.mark.slow


def lines_of(strategy, words, opener="tarse"):
    run = simulation_of(Setup(strategy, Conditions(words), (opener,)))
    return as_lines(run.games()).encode()


def load(app, name, content):
    return finished(app.file_uploader[0].set_value((name, content, "text/plain")).run())


def totals(app):
    return app.dataframe[0].value.set_index("strategy")["total"]


@pytest.mark.parametrize(
    ("options", "openers", "entry"),
    [
        ({"everyday": True}, (), "Whole tree (text)"),
        ({}, ("adieu", "story"), "Data (CSV)"),
        ({"difficulty": Difficulty.HARD}, (), "Data (Parquet)"),
        ({"difficulty": Difficulty.HARD}, ("crane", "moist"), "Whole tree (text)"),
    ],
    ids=["everyday", "pair", "hard", "hard pair"],
)
def test_a_downloaded_best_tree_loses_nothing(nyt, options, openers, entry):
    conditions = Conditions(nyt, **options)
    best = simulation_of(Setup("optimal", conditions, openers or (usual_opener(conditions),)))
    name, make = tree_files(best)[entry]
    content = make()
    app = opened("strategies", view="Your solver", **link_parameters(conditions))
    load(app, name, content.encode() if isinstance(content, str) else content)
    assert headline(app).startswith(f"“{name}” uses no more guesses than it must after")
    assert totals(at(app, **link_parameters(conditions)))[name] == len(best.turns)


def test_a_file_is_judged_under_the_page_s_conditions_and_outlasts_a_bad_file(nyt):
    mine = lines_of("letter-frequency", nyt, "salet")  # it plays only words that fit
    app = load(opened("strategies", view="Your solver"), "mine.txt", mine)
    total = mine.count(b",") + 2309
    expected = f"“mine.txt” uses {total - 7894} more guesses"
    assert expected in headline(app)
    assert "never found" in text_of(load(app, "bad.txt", b"salet,crane\n").error)
    assert expected in headline(app)
    assert f"uses {total - 8097} more" in headline(
        finished(at(app, view="Your solver", hard="true"))
    )


@pytest.mark.parametrize(("switch", "reason"), [("hard", "hard mode"), ("everyday", "everyday")])
def test_a_file_that_breaks_the_conditions_is_left_out_aloud(nyt, switch, reason):
    app = load(opened("strategies", view="Your solver"), "mine.txt", lines_of("entropy", nyt))
    at(app, **{switch: "true"})
    assert "mine.txt" not in totals(app)
    assert reason in text_of(app.warning)


def test_a_file_for_another_shipped_list_switches_the_list(original):
    app = load(
        opened("strategies", view="Your solver"), "old.txt", lines_of("optimal", original, "salet")
    )
    assert "Original list" in text_of(app.caption)
    assert totals(at(app))["old.txt"] == 7920


def test_five_solvers_are_held_by_name(nyt):
    app = opened("strategies", view="Your solver")
    for number in range(1, 7):
        load(app, f"{number}.txt", lines_of("entropy", nyt))
    assert "5 solvers for this list already" in text_of(app.error)
    load(app, "2.txt", lines_of("minimax", nyt))
    app.button(key="forget-4.txt").click().run()
    ranked = totals(at(app))
    assert sorted(ranked.filter(like=".txt").index) == ["1.txt", "2.txt", "3.txt", "5.txt"]
    assert ranked["2.txt"] == ranked["Safest guess"]
    assert headline(app).startswith("Your solver “2.txt”")


def test_a_file_outlasts_a_reload_in_its_browser_alone_until_it_is_forgotten(nyt):
    def reloaded(view):
        again = Sitter()
        again.key = owner.key
        return finished(again.open("strategies", view=view).app)

    owner = Sitter().open("strategies", view="Your solver")
    owner.app.file_uploader[0].upload("mine.txt", lines_of("entropy", nyt)).run()
    app = reloaded("Your solver")
    for view in ("Your solver", "Where it loses", "Head to head", "Ranking"):
        assert "“mine.txt”" in headline(finished(at(app, view=view)))
        assert_headlines_are_drawn(app)
    stranger = Sitter().open("strategies", **owner.app.query_params)
    assert headline(stranger.app) == "Compare your own solver with ours"
    owner.click("Forget mine\\.txt")
    assert "mine.txt" not in headline(reloaded("Ranking"))


def test_a_strategy_is_read_within_the_memory_budget(files_counted):
    load(opened("strategies", view="Your solver"), "mine.txt", b"salet,crane")
    assert files_counted == [b"salet,crane"]
