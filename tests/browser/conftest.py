import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import DESKTOP, Visitor
from tests.programs import App, launch_chromium


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("app") / "home") as running:
        yield running


@pytest.fixture
def visit(chromium, app):
    """Makes a new person with a new browser. Any error in a page's scripts fails the test."""
    contexts, errors = [], []

    def new_visitor(device=DESKTOP, at=app, **options):
        contexts.append(chromium.new_context(**{"reduced_motion": "reduce", **device, **options}))
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return Visitor(contexts[-1], at)

    yield new_visitor
    for context in contexts:
        context.close()
    assert errors == []
