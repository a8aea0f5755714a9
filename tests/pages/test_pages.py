"""What all four analysis pages share, without a browser."""

from itertools import islice, product

import pytest
import streamlit as st

from pages.shared.charts import results
from pages.shared.links import game_in, review_token
from pages.shared.lists import word_list
from pages.shared.text import plain
from tests.making import RULES
from tests.pages.analyst import (
    assert_headlines_are_drawn,
    at,
    finished,
    headline,
    open_tab,
    opened,
    saved,
    text_of,
    traces,
    unescaped,
)
from wordle_core.errors import InputError
from wordle_core.results.jobs import JobQueue
from wordle_core.rules.game import Game
from wordle_core.rules.words import WordList, load_list
from wordle_core.storage import parquet_tables

TAB_KEYS = {"strategies": "view", "openers": "show", "distributions": "topic", "letters": "about"}
# Each parameter, at a view that reads it.
PARAMETERS = [
    (
        "strategies",
        {"view": "Head to head"},
        "list hard everyday aim compare blend first second answer view",
    ),
    ("strategies", {"view": "Where it loses"}, "tree at"),
    ("strategies", {"view": "Where it loses"}, "strategy"),
    ("openers", {}, "opener show of real"),
    ("distributions", {}, "opener topic"),
    ("distributions", {"topic": "Look up a word"}, "word opener"),
    ("letters", {"about": "Word finder"}, "among cover find about"),
    ("helper", {}, "rows using hints"),
    ("review", {}, "game"),
]


def each_view(page, **query):
    app = opened(page, **query)
    for name in [tab.label for tab in app.tabs]:
        yield name, at(app, **{TAB_KEYS[page]: name}, **query)


def list_shown(app):
    labels = (one.proto.popover.label for one in app.get("popover") if one.get("button_group"))
    return unescaped(next(labels)).removeprefix("Word list: ")


@pytest.fixture
def no_jobs(monkeypatch):
    def refuse(_queue, key, *_):
        raise AssertionError(f"A job was started: {key}")

    monkeypatch.setattr(JobQueue, "submit", refuse)


@pytest.mark.slow
@pytest.mark.parametrize("hard", ["false", "true"])
@pytest.mark.parametrize("page", TAB_KEYS)
def test_every_view_of_the_usual_list_is_shipped_and_draws_what_it_claims(page, hard, no_jobs):
    for name, app in each_view(page, hard=hard):
        view = open_tab(app)
        assert view.label == name
        assert view.subheader or view.dataframe, name
        assert not app.error
        assert_headlines_are_drawn(app)


@pytest.mark.slow
@pytest.mark.parametrize("page", TAB_KEYS)
def test_each_page_opens_on_a_finding_and_its_picture_for_each_official_list(page, no_jobs):
    app, shown = opened(page), set()
    for name, hard in (("NYT", "false"), ("Original", "true"), ("Likely", "true")):
        at(app, list=name, hard=hard)
        assert traces(app)
        shown.add((headline(app), app.markdown[0].value))
    assert len(shown) == 3


@pytest.mark.slow
@pytest.mark.parametrize(("page", "view", "names"), PARAMETERS)
def test_nonsense_in_any_one_parameter_never_breaks_a_page(page, view, names):
    app = opened(page)
    for name, junk in product(names.split(), ["<b>$x$[a](b) \0 :: ,", "9" * 3000]):
        assert at(app, **view | {name: junk}).title, name


@pytest.mark.slow
@pytest.mark.parametrize(
    "answers",
    [["γάτα", "ψάρι", "αυγό"], load_list("id-8").answers[::16], None],
    ids=["tiny", "long", "de-5"],
)
@pytest.mark.parametrize("page", TAB_KEYS)
def test_every_view_works_for_other_lists(page, answers):
    name = saved(WordList.own(answers)) if answers else "de-5"
    for view, app in each_view(page, list=name):
        assert list_shown(finished(app)) == word_list(name).label
        assert open_tab(app).label == view
        assert not app.error
        assert all("always finish" in warning.value for warning in app.warning)


@pytest.mark.slow
def test_a_huge_list_is_refused_by_the_solver_but_not_by_letters():
    words = ["".join(letters) for letters in islice(product("abcdefghijklmnop", repeat=5), 10_100)]
    name = saved(WordList.own(words))
    assert "too many for the solver" in opened("strategies", list=name).error[0].value
    assert not opened("letters", list=name).error


@pytest.mark.slow
def test_one_list_follows_a_visitor_to_every_page_and_is_never_the_one_they_play():
    app = opened("letters", list="Original")
    assert list_shown(at(app.switch_page("pages/distributions.py"))) == "Original"
    at(app.switch_page("pages/letters.py")).pills(key="list-language-nyt").set_value("id-5").run()
    app.pills(key="list-length-id-5").set_value("id-6").run()
    assert list_shown(at(app.switch_page("pages/helper.py"))) == "Bahasa Indonesia 6"
    assert app.session_state["preferences"].list_name == "nyt"


@pytest.mark.slow
def test_a_link_s_own_list_wins_over_an_earlier_one_and_a_cut_link_is_named():
    first, second = (saved(WordList.own(words)) for words in (["bat", "cat"], ["dog", "dig"]))
    app = at(opened("letters", list=first), list=second)
    assert headline(app).startswith("D, G")
    assert "cut short" in text_of(at(app, list=second[:-3]).warning)


def test_lists_with_the_same_words_do_not_share_a_cache(nyt):
    copy = WordList.own(nyt.answers, nyt.guesses)
    names = [results.cached(("name", one), lambda one=one: one.name) for one in (nyt, copy)]
    assert names == ["nyt", copy.name]


def test_letters_follow_the_list_and_its_language_s_order():
    app = opened("letters", list="Español 5")
    assert headline(app).startswith("A, ")
    letters = traces(app, 1)[0]["x"]
    assert letters[letters.index("Ñ") - 1 :][:3] == ["N", "Ñ", "O"]


@pytest.mark.slow
@pytest.mark.parametrize("page", ["strategies", "letters"])
def test_truncated_shipped_tables_are_computed_again(page, tmp_path, monkeypatch):
    for table in parquet_tables.TABLES_DIR.glob("*/*.parquet"):
        copy = tmp_path / table.relative_to(parquet_tables.TABLES_DIR)
        copy.parent.mkdir(exist_ok=True)
        if table.stem in ("letters", "games_entropy_tarse_normal"):
            copy.write_bytes(table.read_bytes()[:1000])
        else:
            copy.symlink_to(table)
    monkeypatch.setattr(parquet_tables, "TABLES_DIR", tmp_path)
    st.cache_resource.clear()
    app = finished(opened(page))
    assert app.get("plotly_chart")
    assert [*app.error, *app.warning] == []
    assert list(parquet_tables.computed_dir().rglob("*.parquet"))


def test_a_review_link_round_trips_and_a_damaged_one_is_named():
    token = review_token(Game(RULES, ("crane",), ("stare", "crane")))
    game = game_in(token)
    assert (game.rules.words.name, game.rules.difficulty.is_hard) == ("nyt", False)
    assert (game.answers, game.guesses) == (("crane",), ("stare", "crane"))
    with pytest.raises(InputError, match="damaged"):
        game_in(token[:-8])


def test_markdown_is_escaped():
    assert plain("*a* <b>") == r"\*a\* \<b\>"
