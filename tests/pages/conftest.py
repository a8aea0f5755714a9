import pytest

from pages.shared import estimates
from wordle_core.results.jobs import HEAVY


@pytest.fixture(autouse=True)
def _searches_end_however_busy_the_machine(monkeypatch):
    monkeypatch.setattr(HEAVY, "seconds", 300)
    monkeypatch.setattr(HEAVY, "niceness", 0)


@pytest.fixture
def only_shipped_people(monkeypatch):
    """Spare a page the time that it takes to simulate people on an own list."""
    monkeypatch.setattr("pages.shared.estimates.every_answer", estimates.stored)
