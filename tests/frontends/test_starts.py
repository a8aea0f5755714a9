"""A command's start is mostly its imports, so each is held to the libraries that it needs."""

import subprocess
import sys

import pytest

from tests.frontends.drivers import environment
from tests.programs import ROOT

pytestmark = pytest.mark.slow  # each starts a program

HEAVY = {"alembic", "numba", "numpy", "pandas", "pyarrow", "rich", "sqlalchemy", "streamlit"}
LISTING_ITS_MODULES = """
import atexit, sys
from wordle_core.frontends.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def heavy_imports(*arguments):
    command = [sys.executable, "-c", LISTING_ITS_MODULES, *arguments]
    ran = subprocess.run(
        command, input="crane\n", capture_output=True, text=True, env=environment(), cwd=ROOT
    )
    assert ran.returncode == 0, ran.stderr[:1000]
    return HEAVY.intersection(ran.stderr.split())


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("score crane slate", ""),
        ("play --list nyt", "sqlalchemy"),
        ("solve --day 1850", "numpy pyarrow"),
        ("solve slate:--Y-- --day 1850", "numpy numba"),
        ("review sound adieu round pound sound --day 1850", "numpy numba pyarrow"),
        ("simulate --strategy optimal", "numpy pyarrow"),
    ],
)
def test_a_command_loads_only_what_it_needs(line, needed):
    assert heavy_imports(*line.split()) == set(needed.split())


def test_a_simulation_is_stored_without_pandas_and_read_back_without_numba():
    arguments = ["simulate", "--strategy", "optimal", "--opener", "lunes", "--list", "es-5"]
    assert heavy_imports(*arguments) == {"numpy", "numba", "pyarrow"}
    assert heavy_imports(*arguments) == {"numpy", "pyarrow"}
