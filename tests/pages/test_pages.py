"""Every view of the analysis pages, without a browser."""

from itertools import islice, product

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from pages.shared.links import read_token, review_token
from pages.shared.text import plain
from tests.making import RULES
from tests.programs import ROOT, wait_for
from wordle_core.errors import InputError
from wordle_core.rules.words import WordList, list_label, load_list
from wordle_core.storage import tables
from wordle_core.storage.database import open_database
from wordle_core.storage.lists import save_list

VIEWS = {
    "strategies": ("view", "Overview,Head to head,Replay,Gap to the optimum,Decision tree"),
    "openers": ("show", "Ranking,Your opener,Where entropy misleads"),
    "distributions": (
        "topic",
        "Guesses per answer,Look up a word,People and solvers,"
        "Hardest and easiest,Trap families,Repeated letters,Real results",
    ),
    "letters": ("about", "Frequency,Pairs,Repeats and vowels,Coverage,Word finder"),
}
EVERY_VIEW = [(page, key, tab) for page, (key, tabs) in VIEWS.items() for tab in tabs.split(",")]
PARAMETERS = (
    "list hard compare first answer strategy at opener among cover find rows using game word"
)


def opened(page, **query):
    app = AppTest.from_file(str(ROOT / "streamlit_app.py"), default_timeout=60).run()
    app.switch_page(f"pages/{page}.py")
    app.query_params.update(query)
    assert not app.run().exception
    return app


@pytest.mark.parametrize(
    "options", [{}, {"list": "Original", "hard": "true"}, {"list": "Likely", "hard": "true"}]
)
@pytest.mark.parametrize(("page", "key", "tab"), EVERY_VIEW)
def test_each_view_opens_on_shipped_data(page, key, tab, options):
    app = opened(page, **{key: tab}, **options)
    (view,) = (one for one in app.tabs if one.label == tab)
    assert view.get("plotly_chart") or view.dataframe or view.get("html")
    assert not app.error
    assert not app.get("progress")


@pytest.mark.parametrize(
    "junk", ["<b>$x$[a](b)", "9" * 3000, "\0 :: ,"], ids=["markup", "long", "odd"]
)
@pytest.mark.parametrize(
    ("page", "key", "tab"), [*EVERY_VIEW, ("helper", "x", ""), ("review", "x", "")]
)
def test_nonsense_in_the_address_never_breaks_a_page(page, key, tab, junk):
    assert opened(page, **{key: tab}, **dict.fromkeys(PARAMETERS.split(), junk)).title


def test_a_review_link_round_trips_and_a_damaged_one_is_named():
    token = review_token(RULES, "crane", ["stare", "crane"])
    assert read_token(token) == ("nyt", False, "crane", ["stare", "crane"])
    with pytest.raises(InputError, match="damaged"):
        read_token(token[:-8])


def test_markdown_is_escaped():
    assert plain("*a* <b>") == r"\*a\* \<b\>"


@pytest.mark.parametrize("name", ["de-5", "long", "tiny"])
@pytest.mark.parametrize(("page", "key", "tab"), EVERY_VIEW)
def test_each_view_works_for_other_lists(page, key, tab, name, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path_factory.getbasetemp()))  # to share results
    own = {"tiny": ["γάτα", "ψάρι", "αυγό"], "long": load_list("id-8").answers[::8]}
    if name in own:
        name = saved(WordList.own(own[name]))
    app = opened(page, **{key: tab}, list=list_label(name))
    wait_for(lambda: not app.run().get("progress"), 120)
    assert app.selectbox(key="list").value == name
    (view,) = (one for one in app.tabs if one.label == tab)
    assert view.children
    assert [*app.exception, *app.error, *app.warning] == []


def test_a_huge_list_is_refused_by_the_solver_but_not_by_letters():
    words = ["".join(letters) for letters in islice(product("abcdefghijklmnop", repeat=5), 20_000)]
    name = saved(WordList.own(words))
    assert "too many for the solver" in opened("strategies", list=name).error[0].value
    assert not opened("letters", list=name).error


def saved(words):
    with open_database().transaction(write=True) as connection:
        save_list(connection, words)
    return words.name


@pytest.mark.parametrize("page", ["strategies", "letters"])
def test_truncated_shipped_tables_are_computed_again(page, tmp_path, monkeypatch):
    (tmp_path / "nyt").mkdir()
    for table in (tables.TABLES_DIR / "nyt").iterdir():
        (tmp_path / "nyt" / table.name).write_bytes(table.read_bytes()[:1000])
    monkeypatch.setattr(tables, "TABLES_DIR", tmp_path)
    st.cache_resource.clear()
    app = opened(page)
    wait_for(lambda: not app.run().get("progress"), 120)
    assert app.get("plotly_chart")
    assert [*app.exception, *app.error, *app.warning] == []
