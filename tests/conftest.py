import os
import signal
import sys
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings
from streamlit.components.v2 import manifest_scanner
from streamlit.testing.v1.app_test import TMP_DIR

from pages.shared.server import upkeep
from tests.postgres import Postgres
from tests.programs import App, ports_given
from wordle_core.rules.words import load_list
from wordle_core.settings import NAMES
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.storage.database import Database, sqlite_url

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell starts background jobs deaf to Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
App.forked = True
# Outside any one test too, nothing may ask the public record of answers.
os.environ["WORDLE_PAST_ANSWERS"] = "off"
# The chores run in real servers only. Here their thread would outlive a test and its settings.
upkeep.start_upkeep = lambda: None
# AppTest would add and remove it on each run, and another thread's import could then skip a folder.
sys.path.append(TMP_DIR.name)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "tabs" in item.fixturenames:  # it needs a browser
            item.add_marker(pytest.mark.slow)


def pytest_terminal_summary(terminalreporter, config):
    """End with a line for each kind of test that did not run, and how to get it."""
    skipped = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in skipped.items():
        terminalreporter.line(f"{count} skipped: {reason.removeprefix('Skipped: ')}")
    if "not slow" in config.option.markexpr:
        terminalreporter.line("The slow tests were left out: make test-all runs them too.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own data folder, and none of the developer's settings."""
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WORDLE_PAST_ANSWERS", "off")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _main_module(monkeypatch):
    """AppTest makes the app `__main__`, which a later test's child processes would then run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture(autouse=True)
def _quick_app_tests(monkeypatch):
    """Each AppTest would search every installed package for components, and we use none."""
    monkeypatch.setattr(manifest_scanner, "scan_component_manifests", lambda *_: [])


@pytest.fixture(autouse=True)
def _same_ports_again():
    ports_given.clear()


@pytest.fixture(scope="session")
def original():
    return load_list("original")


@pytest.fixture(scope="session")
def nyt():
    return load_list("nyt")


@pytest.fixture(scope="session")
def matrix(original):
    return PatternMatrix(original.answers, original.guesses)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return sqlite_url(tmp_path / "games.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    opened.engine.dispose()
