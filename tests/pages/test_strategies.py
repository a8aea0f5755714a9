import json
import re
import threading

import pandas as pd
import pytest

from pages.sections.strategies import boards
from pages.sections.strategies.scope import GOALS
from pages.shared.charts import results
from tests.pages.analyst import (
    assert_headlines_are_drawn,
    at,
    finished,
    headline,
    numbers,
    opened,
    saved,
    text_of,
    traces,
)
from tests.pages.sitting import Sitter
from wordle_core.analysis.turns import as_lines
from wordle_core.frontends.charts import ranking
from wordle_core.results.jobs import JobQueue
from wordle_core.results.simulations import stored_simulation
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import Setup
from wordle_core.storage.downloads import to_csv, to_parquet

PAIR = "optimal · ADIEU + STORY"


def figures(app):
    return app.dataframe[0].value.set_index("strategy")


def add(app, strategy, openers, hard=False):
    app.selectbox(key="new_strategy").select(strategy)
    app.text_input(key="new_openers").input(openers)
    app.checkbox(key="new_hard").set_value(hard)
    return next(button for button in app.button if button.label == "Add").click().run()


@pytest.fixture
def stalled(monkeypatch):
    """No search ends. Gives the setups that were asked for."""
    asked, release, submit = [], threading.Event(), JobQueue.submit

    def record(queue, key, *more):
        asked.append(key[1])
        return submit(queue, key, *more)

    def stall(_words, _setup, stop):
        while not release.wait(0.05):
            stop.check()
        raise TimeoutError

    monkeypatch.setattr(JobQueue, "submit", record)
    monkeypatch.setattr(results, "_simulate", stall)
    yield asked
    release.set()


@pytest.mark.slow
def test_the_headline_follows_the_list_the_mode_the_aim_and_the_words():
    app = opened("strategies")
    assert headline(app).startswith(f"Perfect play needs {7883 / 2309:.2f} guesses a game; people")
    expected = [
        ({"hard": "true"}, f"needs {8097 / 2309:.2f} guesses"),
        ({"aim": "three"}, f"wins {1371 / 2309:.0%} of games in three"),
        ({"aim": "three", "hard": "true"}, f"wins {1227 / 2309:.0%} of games in three"),
        ({"aim": "five"}, "takes six or more in 0% of games"),
        ({"list": "Likely"}, "needs 3.5"),
    ]
    for query, claim in expected:
        assert claim in headline(at(app, **query))
        assert not app.get("progress")
    assert "open with SLATE" in text_of(at(app, list="NYT", everyday="true").markdown)
    assert not app.get("progress")


def test_each_gap_names_its_baseline_and_hard_play_has_the_hard_one():
    rows = figures(opened("strategies", compare="entropy · SALET · hard"))
    assert rows.loc["Best after SALET", "baseline"] == "Perfect play from TARSE"
    assert rows.loc["Best after SALET", "gap"] == pytest.approx((7894 - 7883) / 2309)
    hard = rows.loc["Most information · hard"]
    assert hard["baseline"] == "Perfect play from SALET, hard"
    assert hard["gap"] == pytest.approx((hard["total"] - 8097) / 2309)


def test_trade_offs_gives_the_most_wins_in_three():
    said = text_of(opened("strategies", view="Best at what?").markdown)
    assert f"wins {1371 / 2309:.1%} in three" in said


@pytest.mark.slow
def test_hard_mode_s_cost_warns_on_the_chart_that_people_choose_it():
    app = opened("strategies", view="Trade-offs")
    assert f"Hard mode costs perfect play {(8097 - 7894) / 2309:.3f} guesses" in headline(app)
    assert "they choose it themselves" in app.get("plotly_chart")[0].proto.spec


@pytest.mark.slow
@pytest.mark.parametrize("everyday", ["false", "true"])
@pytest.mark.parametrize("hard", ["false", "true"])
@pytest.mark.parametrize("aim", GOALS)
def test_nothing_beats_perfect_play_and_each_headline_s_figures_are_drawn(aim, hard, everyday):
    goal, query = GOALS[aim], {"aim": aim, "hard": hard, "everyday": everyday}
    app = opened("strategies", **query)
    values = figures(app)[goal.measure]
    perfect = values.filter(like="Best after").item()
    assert not any(goal.beats(value, perfect) for value in values)
    line = json.loads(app.get("plotly_chart")[0].proto.spec)["layout"]["shapes"][0]["x0"]
    assert not any(goal.beats(value, line) for value in values)
    assert_headlines_are_drawn(app)

    cost = numbers(traces(at(app, view="Trade-offs", **query))[0]["x"])[0]
    assert headline(app).endswith(goal.amount(cost))

    bars = traces(at(app, view="Head to head", **query))
    if aim == "fewest":
        gap = sum(numbers(bar["x"]) @ numbers(bar["y"]) for bar in bars) / 2309
    else:  # the bars are of the aim's measure
        shares = numbers(bars[0]["x"])
        assert list(shares) == [perfect, values["Most information"]]
        gap = shares[0] - shares[1]
    assert headline(app).endswith(goal.amount(gap) if gap else "tie")

    tiles = traces(finished(at(app, view="Where it loses", **query)))[0]
    assert headline(app).endswith(f"loses {numbers(tiles['marker']['colors']).sum():,} guesses")


def test_a_value_stands_clear_of_its_stalk_on_either_side_of_the_line():
    ranked = pd.DataFrame({"strategy": ["a", "b"], "mean": [3.3, 3.6], "kind": "entropy"})
    assert ranking(ranked, ("Line", 3.4)).data[1].textposition == ("middle left", "middle right")


@pytest.mark.slow
def test_head_to_head_tells_an_exact_gap_from_luck_and_shows_ties():
    app = opened("strategies", view="Head to head")
    assert "The gap is exact. You would need about" in text_of(app.markdown)
    assert traces(app)[1]["name"].startswith("Ties")
    assert list(app.dataframe[0].value) == ["answer", "Best after SALET", "Most information"]
    at(app, view="Head to head", first="random · SALET")
    assert "Luck explains" in text_of(app.markdown)
    at(app, view="Head to head", second="lookahead · SALET")
    assert headline(app) == "Best after SALET and Looking ahead tie"


def test_why_shows_where_two_strategies_part():
    app = opened("strategies", view="Replay", answer="Cower")
    assert app.subheader[1].value == "On COWER they part at guess 2"
    assert "wl-why" in "".join(part.proto.body for part in app.get("html"))
    assert at(app, view="Why?", answer="slate").subheader[1].value.startswith("They")


def test_an_older_selection_opens_the_views_that_it_did():
    both = ["minimax · SALET", "random · SALET"]
    app = opened("strategies", view="Head to head", compare=both)
    assert headline(app).startswith("Safest guess beats Any word that fits")
    at(app, view="Gap to the optimum", strategy="minimax · SALET")
    assert app.selectbox(key="tree").value == "Safest guess"
    assert headline(app).startswith("Safest guess loses")


@pytest.mark.parametrize("view", ["Head to head", "Decision tree"])
def test_adding_a_strategy_and_reloading_keeps_the_view(view):
    before = headline(opened("strategies", view=view))
    app = opened("strategies", view=view, compare="optimal · ADIEU")
    assert headline(app) == before == headline(opened("strategies", **app.query_params))


@pytest.mark.slow
def test_a_pair_is_typed_as_the_app_writes_it_and_its_hard_game_is_explained():
    app = finished(add(opened("strategies"), "entropy", "ADIEU + STORY", hard=True))
    assert "Most information · ADIEU + STORY · hard" in figures(app).index
    assert "Hard mode skips STORY where it would be illegal" in text_of(app.info)


@pytest.mark.slow
def test_the_optimum_after_a_pair_loses_nothing():
    app = finished(opened("strategies", view="Decision tree", compare=PAIR, tree=PAIR))
    assert headline(app) == "Best after ADIEU + STORY loses no guesses"


@pytest.mark.slow
def test_a_tenth_strategy_is_refused_aloud_and_the_rest_ask_for_one_job(stalled, nyt):
    nine = [f"minimax · {word.upper()}" for word in nyt.answers[:9]]
    app = add(opened("strategies", compare=nine), "minimax", "zonal")
    assert "9 strategies at most" in text_of(app.warning)
    assert app.query_params["compare"] == nine
    assert len(set(stalled)) == 1


@pytest.mark.slow
def test_a_cancelled_search_stays_cancelled_when_another_strategy_is_removed(stalled):
    app = opened("strategies", compare=["optimal · ADIEU", "optimal · QAJAQ"])
    app.button(key="cancel-lineup").click().run()
    stalled.clear()
    app.button(key="remove-optimal · ADIEU").click().run()
    assert "cancelled" in text_of(app.caption)
    assert stalled == []


@pytest.mark.slow
def test_a_blend_of_the_sliders_takes_its_place_in_the_ranking(nyt):
    app = opened("strategies", list=saved(WordList.own(nyt.answers[::12])), view="Build your own")
    finished(app).slider(key="information").set_value(0).run()
    finished(app).slider(key="groups").set_value(100).run()
    assert finished(app).subheader[-1].value.startswith("Your blend needs")
    assert "information 0, groups 100" in text_of(app.caption)
    rows = figures(finished(at(app, **app.query_params | {"view": "Ranking"})))
    assert rows.loc["Your blend", "total"] == rows.loc["Most groups", "total"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hard", "write"), [(False, to_parquet), (False, to_csv), (True, as_lines)]
)
def test_an_exported_tree_loads_again_and_ties_with_its_source(nyt, hard, write):
    file = write(stored_simulation(nyt, Setup("optimal", ("salet",), hard)).turns)
    mode = str(hard).lower()
    app = opened("strategies", view="Your solver", hard=mode)
    app.file_uploader[0].upload("tree", file.encode() if write is as_lines else file).run()
    rows = figures(finished(at(app, hard=mode)))
    compared = ["total", "gap", "baseline"]
    assert list(rows.loc["Your solver", compared]) == list(rows.loc["Best after SALET", compared])


@pytest.mark.slow
def test_a_file_is_judged_in_the_page_s_mode_and_outlasts_a_bad_file(nyt):
    turns = stored_simulation(nyt, Setup("letter-frequency", ("salet",))).turns  # never probes
    app = opened("strategies", view="Your solver")
    app.file_uploader[0].upload("mine.txt", as_lines(turns).encode()).run()
    expected = f"Your solver loses {len(turns) - 7894} guesses"
    assert headline(finished(app)) == expected
    app.file_uploader[0].set_value(("bad.txt", b"salet,crane\n", "text/plain")).run()
    assert "never found" in text_of(app.error)
    assert headline(app) == expected


@pytest.mark.slow
def test_a_file_outlasts_a_reload_in_its_browser_alone_until_it_is_forgotten(nyt):
    def reloaded(view):
        again = Sitter()
        again.key = owner.key
        return finished(again.open("strategies", view=view).app)

    owner = Sitter().open("strategies", view="Your solver")
    turns = stored_simulation(nyt, Setup("entropy", ("salet",))).turns
    owner.app.file_uploader[0].upload("mine.txt", as_lines(turns).encode()).run()
    app = reloaded("Your solver")
    for view in ("Your solver", "Where it loses", "Head to head", "Trade-offs", "Ranking"):
        assert "Your solver" in headline(finished(at(app, view=view)))
        assert "mine.txt" in text_of(app.caption)
        assert_headlines_are_drawn(app)
    stranger = Sitter().open("strategies", **owner.app.query_params)
    assert headline(stranger.app) == "Where does your solver lose?"
    owner.click("Forget mine\\.txt")
    assert "Your solver" not in headline(reloaded("Ranking"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        {"view": "Head to head", "answer": "humph"},
        {"view": "Where it loses", "tree": "optimal · SALET"},
        {"view": "Where it loses", "tree": "optimal · SALET", "at": "salet:----- courd:-----"},
    ],
)
def test_an_offensive_guess_is_masked(monkeypatch, nyt, query):
    def shown():
        app = finished(opened("strategies", **query))
        tiles = re.sub("<.*?>", "", "".join(part.proto.body for part in app.get("html")))
        labels = traces(app)[0].get("text", "")
        return f"{text_of([*app.markdown, *app.caption])} {tiles} {labels}"

    assert "COURD" in shown()
    monkeypatch.setattr(WordList, "offensive", nyt.offensive | {"courd"})
    assert "COURD" not in shown()


@pytest.mark.slow
@pytest.mark.parametrize("count", [2, 4])
def test_several_boards_are_ranked_with_their_sampling_error(monkeypatch, nyt, count):
    monkeypatch.setitem(boards._GAMES, count, 12)
    name = saved(WordList.own(nyt.answers[::20]))
    app = finished(opened("strategies", list=name, boards=str(count)))
    (dots,) = traces(app, -1)
    means = numbers(dots["x"])
    assert len(means) == 2
    assert count < means[0] <= means[1] < count + 5
    assert all(numbers(dots["error_x"]["array"]) > 0)
    assert f"On {count} boards" in app.subheader[-1].value
    assert_headlines_are_drawn(app)
