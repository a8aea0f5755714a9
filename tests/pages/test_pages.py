"""Every view of the analysis pages, without a browser."""

import pytest
from streamlit.testing.v1 import AppTest

from pages.shared.links import read_token, review_token
from pages.shared.text import plain
from tests.making import RULES
from tests.programs import ROOT
from wordle_core.errors import InputError

VIEWS = {
    "strategies": ("view", "Overview,Head to head,Replay,Gap to the optimum,Decision tree"),
    "openers": ("show", "Ranking,Your opener,Where entropy misleads"),
    "distributions": (
        "topic",
        "Guesses per answer,Hardest and easiest,Trap families,Repeated letters",
    ),
    "letters": ("about", "Frequency,Pairs,Repeats and vowels,Coverage,Word finder"),
}
EVERY_VIEW = [(page, key, tab) for page, (key, tabs) in VIEWS.items() for tab in tabs.split(",")]
PARAMETERS = "list hard compare first answer strategy at opener among cover find rows hints game"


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
    assert len(view.children) >= 2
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
