import re
import shutil
import threading
from urllib.parse import parse_qsl

import pandas as pd
import pytest
import streamlit as st

from pages.sections.strategies.goals import GOALS
from pages.shared.charts import results
from pages.shared.conditions import link_parameters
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
from wordle_core.frontends.charts import ranking
from wordle_core.results import board_ranking
from wordle_core.results.jobs import JobQueue
from wordle_core.results.opener_survey import run_survey
from wordle_core.results.simulations import run_simulation
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.catalogue import NAMES
from wordle_core.solver.stopping import Stop
from wordle_core.storage.table_files import cache_dir

pytestmark = pytest.mark.usefixtures("only_shipped_people")
PAIR = "optimal · ADIEU + STORY"


def figures(app):
    return app.dataframe[0].value.set_index("strategy")


def add(app, strategy, openers):
    app.selectbox(key="new_strategy").select(strategy)
    app.text_input(key="new_openers").input(openers)
    return next(button for button in app.button if button.label == "Add").click().run()


@pytest.fixture
def stalled(monkeypatch):
    """No search ends. Gives the setups that were asked for."""
    asked, release, submit = [], threading.Event(), JobQueue.submit

    def record(queue, key, *more):
        asked.append(key)
        return submit(queue, key, *more)

    def stall(_setups, stop):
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
    assert headline(app).startswith(f"“Perfect play” needs {7883 / 2309:.2f} guesses a game, again")
    assert "opening with TARSE" in text_of(app.caption)
    expected = [
        ({"hard": "true"}, f"needs {8097 / 2309:.2f} guesses"),
        ({"aim": "three", "hard": "true"}, f"wins {1227 / 2309:.0%} of games within three"),
        ({"aim": "five"}, "needs six or more guesses in 0% of games"),
        ({"list": "Likely"}, "needs 3.5"),
        ({"list": "NYT", "everyday": "true"}, "“Perfect play after CRATE” needs"),
    ]
    for query, claim in expected:
        assert claim in headline(at(app, **query))
        assert not app.get("progress")


def test_each_gap_is_from_perfect_play_under_the_same_conditions():
    rows = figures(opened("strategies", compare="optimal · SALET"))
    assert rows.loc["Perfect play", "gap"] == 0
    assert rows.loc["Perfect play after SALET", "gap"] == pytest.approx((7894 - 7883) / 2309)
    rows = figures(opened("strategies", hard="true"))
    assert list(rows["gap"]) == pytest.approx(list((rows["total"] - 8097) / 2309))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["nyt", "es-5"])
def test_perfect_play_has_one_figure_on_ranking_and_on_trade_offs(name):
    app = finished(opened("strategies", list=name, view="Trade-offs"))
    _costs, normal, hard = traces(app)
    assert normal["y"][0] == "Perfect play"
    for mode, drawn in (("false", normal), ("true", hard)):
        ranked = figures(finished(at(app, list=name, hard=mode)))
        assert numbers(drawn["x"])[0] == ranked["mean"].filter(like="Perfect play").item()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["es-5", None], ids=["Spanish", "an own list"])
def test_gaps_in_hard_mode_stay_the_same_once_the_openers_are_surveyed(nyt, language):
    words = load_list(language) if language else WordList.own(nyt.answers[::12])
    query = {"list": language or saved(words), "hard": "true"}
    before = figures(finished(opened("strategies", **query)))
    run_survey(Conditions(words, Difficulty.HARD), Stop())  # as Openers does
    st.cache_resource.clear()
    pd.testing.assert_frame_equal(figures(finished(opened("strategies", **query))), before)


@pytest.mark.slow
def test_trade_offs_speaks_of_real_players_only_for_their_own_game():
    app = opened("strategies", view="Trade-offs")
    assert "the two groups are different people" in text_of(app.markdown)
    spanish = text_of(finished(at(app, view="Trade-offs", list="es-5")).markdown)
    assert "no figures from real players for the Español 5 list" in spanish
    assert "NYT" not in spanish + text_of(app.caption)


def test_spanish_stays_chosen_when_the_english_lengths_call_back_late(monkeypatch):
    """While a job's progress ticks, Streamlit can call back for pills that are no longer drawn."""
    callbacks, pills, title = {}, st.pills, st.title

    def noting_callbacks(*arguments, key, on_change, **options):
        callbacks[key] = on_change
        return pills(*arguments, key=key, on_change=on_change, **options)

    def after_the_late_call(*arguments, **options):
        st.session_state["list-length-nyt"] = "nyt"
        callbacks["list-length-nyt"]()
        return title(*arguments, **options)

    monkeypatch.setattr(st, "pills", noting_callbacks)
    app = opened("strategies", view="Head to head")
    app.pills(key="list-language-nyt").set_value("es-5").run()
    monkeypatch.setattr(st, "title", after_the_late_call)
    assert "Español 5 list" in text_of(app.run().caption)


def test_trade_offs_gives_the_price_of_quick_wins():
    app = opened("strategies", view="Trade-offs", hard="true")
    assert f"({1227 / 2309:.1%} against" in text_of(app.markdown)
    assert "normal mode and hard mode" in app.caption[0].value


@pytest.mark.slow
@pytest.mark.parametrize("everyday", [False, True])
@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
@pytest.mark.parametrize("aim", GOALS, ids=lambda aim: f"within-{aim.within}")
def test_nothing_beats_perfect_play_and_each_headline_s_figures_are_drawn(
    nyt, aim, difficulty, everyday
):
    goal = GOALS[aim]
    query = link_parameters(Conditions(nyt, difficulty, aim=aim, everyday=everyday))
    app = opened("strategies", **query)
    values = figures(app)[goal.measure]
    perfect = values.filter(like="Perfect play").item()
    assert not any(goal.beats(value, perfect) for value in values)
    assert_headlines_are_drawn(app)
    assert_headlines_are_drawn(at(app, view="Trade-offs", **query))
    assert not app.get("progress")

    at(app, view="Head to head", **query)
    gap = perfect - values["Most information"]
    assert (goal.amount(gap) if gap else "tie") in headline(app)

    boxes = traces(at(app, view="Where it loses", **query))[0]
    assert f"uses {numbers(boxes['marker']['colors']).sum():,} more guesses" in headline(app)


def test_a_value_stands_clear_of_its_stalk_whichever_way_is_better():
    ranked = pd.DataFrame({"strategy": ["a", "b"], "mean": [3.3, 3.6], "kind": "entropy"})
    assert ranking(ranked).data[1].textposition == "middle right"
    assert ranking(ranked[::-1]).data[1].textposition == "middle left"


@pytest.mark.slow
def test_head_to_head_tells_an_exact_gap_from_luck_and_shows_ties():
    app = opened("strategies", view="Head to head")
    assert "the gap is exact. At one puzzle a day, you would need about" in text_of(app.markdown)
    assert traces(app)[1]["name"].startswith("They tie")
    assert list(app.dataframe[0].value) == ["answer", "Perfect play", "Most information"]
    at(app, view="Head to head", first="random")
    assert "Luck alone can make" in text_of(app.markdown)
    at(app, view="Head to head", list="es-5", second="lookahead")
    assert headline(app).startswith("“Perfect play” and “Looking ahead” tie")


def test_head_to_head_s_export_names_the_openers_that_were_played():
    crane = "optimal · CRANE"
    app = opened("strategies", view="Head to head", compare=[crane, PAIR], first=crane, second=PAIR)
    (menu,) = (
        one.proto.json
        for one in app.get("bidi_component")
        if "Source" in one.proto.json and "beats" in one.proto.json
    )
    assert "opening with CRANE or ADIEU + STORY" in menu
    assert not re.search("TARSE|SALET", menu)


def races_linked(app):
    links = (link.proto for link in app.get("page_link") if link.proto.label.startswith("Watch"))
    return [dict(parse_qsl(link.query_string)) for link in links]


def test_head_to_head_links_to_the_races_that_each_strategy_wins_by_most():
    app = opened("strategies", view="Head to head", hard="true")
    taken = app.dataframe[0].value.set_index("answer")
    saved = taken["Most information"] - taken["Perfect play"]
    races = races_linked(app)
    assert [saved[race["word"]] for race in races] == [saved.max(), saved.min()]
    assert (
        races[0].items()
        >= {"solvers": "optimal,entropy", "opener": "salet", "hard": "true"}.items()
    )

    at(app, view="Head to head", compare=PAIR, first=PAIR, hard="false")
    played = {(race["solvers"], race["opener"]) for race in races_linked(app)}
    assert played == {("optimal", "adieu,story"), ("entropy", "tarse")}
    # Watch would show other games than these for perfect play.
    at(app, view="Head to head", aim="three")
    assert {race["solvers"] for race in races_linked(app)} == {"entropy"}


@pytest.mark.parametrize("view", ["Head to head", "Where it loses"])
def test_adding_a_strategy_and_reloading_keeps_the_view(view):
    before = headline(opened("strategies", view=view))
    app = opened("strategies", view=view, compare="optimal · ADIEU")
    assert headline(app) == before == headline(opened("strategies", **app.query_params))


def test_a_choice_of_strategy_outlasts_a_change_of_mode_and_so_of_opener():
    app = opened("strategies", view="Where it loses", tree="minimax")
    app.toggle(key="hard").set_value(True).run()
    assert re.search("“Safest guess” uses .* after SALET", headline(app))


@pytest.mark.slow
def test_a_pair_is_typed_as_the_app_writes_it_and_its_hard_game_is_explained():
    app = finished(add(opened("strategies", hard="true"), "entropy", "ADIEU + STORY"))
    assert "Most information after ADIEU + STORY" in figures(app).index
    assert "hard mode forbids STORY" in text_of(app.info)


def test_adding_a_strategy_that_is_there_says_so():
    app = add(opened("strategies"), "entropy", "tarse")
    assert "“Most information” is already in the comparison" in text_of(app.toast)
    add(add(app, "optimal", "crane"), "optimal", "CRANE")
    assert "“Perfect play after CRANE” is already" in text_of(app.toast)
    assert app.query_params["compare"] in ("optimal · CRANE", ["optimal · CRANE"])


def test_perfect_play_loses_nothing_in_hard_mode_as_on_ranking():
    app = opened("strategies", view="Where it loses", tree="optimal", hard="true")
    assert headline(app) == "“Perfect play” uses no more guesses than it must after SALET"


@pytest.mark.slow
def test_the_optimum_after_a_pair_loses_nothing():
    app = finished(opened("strategies", view="Where it loses", compare=PAIR, tree=PAIR))
    assert headline(app).endswith("uses no more guesses than it must after ADIEU + STORY")


@pytest.mark.slow
def test_a_tenth_strategy_is_refused_aloud_and_the_rest_ask_for_one_job(stalled, nyt):
    nine = [f"minimax · {word.upper()}" for word in nyt.answers[:9]]
    app = add(opened("strategies", compare=nine), "minimax", "zonal")
    assert "9 strategies at most" in text_of(app.toast)
    assert app.query_params["compare"] == nine
    assert len(set(stalled)) == 1


@pytest.mark.slow
def test_the_heuristics_are_played_in_one_job_and_each_as_it_plays_alone(monkeypatch, nyt):
    jobs, simulate = [], results._simulate

    def record(setups, stop):
        jobs.append(setups)
        return simulate(setups, stop)

    monkeypatch.setattr(results, "_simulate", record)
    name = saved(WordList.own(nyt.answers[::13]))
    rows = figures(finished(opened("strategies", list=name, hard="true")))
    assert list(map(len, jobs)) == [7, 1, 1]
    for setup in jobs[0]:
        assert rows.loc[NAMES[setup.strategy], "total"] == len(run_simulation(setup).turns)


@pytest.mark.slow
def test_a_job_keeps_no_copy_of_stored_games_and_plays_them_again_if_they_are_lost(
    monkeypatch, nyt
):
    returned, simulate = [], results._simulate

    def record(setups, stop):
        returned.append(simulate(setups, stop))
        return returned[-1]

    monkeypatch.setattr(results, "_simulate", record)
    view = {"list": saved(WordList.own(nyt.answers[::17])), "compare": "entropy,minimax"}
    totals = figures(finished(opened("strategies", **view)))["total"]
    shutil.rmtree(cache_dir())
    results._shared_values.clear()
    assert figures(finished(opened("strategies", **view)))["total"].equals(totals)
    assert len(returned) >= 2
    assert not any(returned)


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
    app = opened("strategies", list=saved(WordList.own(nyt.answers[::12])), view="Your solver")
    finished(app).slider(key="information").set_value(0).run()
    finished(app).slider(key="groups").set_value(100).run()
    assert finished(app).subheader[-1].value.startswith("Your blend needs")
    assert "information 0, groups 100" in text_of(app.markdown)
    rows = figures(finished(at(app, **app.query_params | {"view": "Ranking"})))
    assert rows.loc["Your blend", "total"] == rows.loc["Most groups", "total"]


@pytest.mark.slow
@pytest.mark.parametrize("position", ["", "salet:----- courd:-----"])
def test_an_offensive_guess_is_masked(monkeypatch, nyt, position):
    def shown():
        salet = "optimal · SALET"
        query = {"view": "Where it loses", "compare": salet, "tree": salet, "at": position}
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
    monkeypatch.setitem(board_ranking.GAMES, count, 12)
    name = saved(WordList.own(nyt.answers[::20]))
    app = finished(opened("strategies", list=name, boards=str(count), hard="true"))
    (dots,) = traces(app, -1)
    means = numbers(dots["x"])
    assert len(means) == 2
    assert count < means[0] <= means[1] < count + 5
    assert all(numbers(dots["error_x"]["array"]) > 0)
    assert f"On {count} boards" in app.subheader[-1].value
    assert f"normal mode · {count} boards" in text_of(app.caption[-1:])
    assert_headlines_are_drawn(app)


def test_a_shipped_list_ranks_several_boards_with_no_search(monkeypatch):
    monkeypatch.delattr(JobQueue, "submit")
    app = opened("strategies", boards="4")
    assert "On 4 boards, “Looking ahead after TARSE”" in text_of(app.subheader[-1:])
