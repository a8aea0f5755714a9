import pytest
from hypothesis import HealthCheck, settings

from wordle_core.solver.matrix import PatternMatrix
from wordle_core.words import load_list

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own data folder, and none of the developer's settings."""
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("WORDLE_SECRET", raising=False)
    monkeypatch.delenv("WORDLE_DATABASE_URL", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def original():
    return load_list("original")


@pytest.fixture(scope="session")
def nyt():
    return load_list("nyt")


@pytest.fixture(scope="session")
def matrix(original):
    return PatternMatrix(original.answers, original.guesses)
