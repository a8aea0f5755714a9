import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import DESKTOP, Visitor
from tests.browser.tabs import Tabs
from tests.programs import App, launch_chromium


@pytest.fixture(scope="package")
def tabs():
    with sync_playwright() as playwright:
        yield Tabs(launch_chromium(playwright))


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    """The server that tests share, unless they must restart or wipe it."""
    with App(tmp_path_factory.mktemp("app") / "home") as running:
        yield running


@pytest.fixture
def visit(tabs, app):
    """Makes a new person with an empty browser. Any error in a page's scripts fails the test."""
    visitors, errors = [], []

    def note_error(error):
        errors.append(error.error)

    def new_visitor(device=DESKTOP, at=app, **options):
        tab = tabs.lend(**{**device, **options})
        tab.context.on("weberror", note_error)
        visitors.append(Visitor(tab.context, at, tab.page))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.remove_listener("weberror", note_error)
        visitor.page.remove_listener("websocket", visitor.listen)
    tabs.take_back()
    assert errors == []
