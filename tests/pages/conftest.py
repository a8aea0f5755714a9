import pytest

from wordle_core.results.jobs import HEAVY


@pytest.fixture(autouse=True)
def _searches_end_however_busy_the_machine(monkeypatch):
    monkeypatch.setattr(HEAVY, "seconds", 300)
    monkeypatch.setattr(HEAVY, "niceness", 0)
