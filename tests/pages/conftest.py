import pytest

from pages.shared import estimates
from wordle_core.memory import working_memory
from wordle_core.results.jobs import HEAVY


@pytest.fixture(autouse=True)
def _searches_end_however_busy_the_machine(monkeypatch):
    monkeypatch.setattr(HEAVY, "seconds", 300)
    monkeypatch.setattr(HEAVY, "niceness", 0)


@pytest.fixture
def only_shipped_people(monkeypatch):
    """Spare a page the time that it takes to simulate people on an own list."""
    monkeypatch.setattr("pages.shared.estimates.every_answer", estimates.stored)


@pytest.fixture
def files_counted(monkeypatch):
    """The files for which pages have asked the memory budget for room."""
    counted, reading = [], working_memory.reading

    def noting(*files):
        counted.extend(files)
        return reading(*files)

    monkeypatch.setattr(working_memory, "reading", noting)
    return counted
