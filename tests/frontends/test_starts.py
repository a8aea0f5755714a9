"""A command's start is mostly its imports, so each is held to the libraries that it needs."""

import subprocess
import sys

import pytest

from tests.frontends.drivers import environment
from tests.programs import ROOT, WORDLE

pytestmark = pytest.mark.slow  # each starts a program

HEAVY = {"alembic", "numba", "numpy", "pandas", "pyarrow", "rich", "sqlalchemy", "streamlit"}
HEAVY |= {"urllib.request", "wordle_core.readers.past_answers"}
BOT = (ROOT / "docs" / "bots.md").read_text("utf-8").split("```python")[1].split("```")[0]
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


def test_a_groups_standings_need_no_database(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("Player,Puzzle,Score\nAda,1000,3\nBo,1000,4\n", "utf-8")
    assert heavy_imports("import", str(sheet), "--json") == set()
    assert heavy_imports("import", str(sheet)) == {"numpy", "pandas", "pyarrow"}


def test_a_bot_is_ranked_from_tables_alone(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(BOT, "utf-8")
    command = f'"{sys.executable}" "{bot}"'
    assert heavy_imports("simulate", "--list", "es-5", "--command", command) == {"numpy", "pyarrow"}


@pytest.mark.parametrize("threads", [None, "3"])
def test_a_bot_gets_the_users_own_number_of_blas_threads(threads):
    settings = environment()
    settings.pop("OPENBLAS_NUM_THREADS", None)
    if threads:
        settings["OPENBLAS_NUM_THREADS"] = threads
    telling = "import os, sys; sys.exit(f'threads {os.getenv(sys.argv[1])}')"
    bot = f'"{sys.executable}" -c "{telling}" OPENBLAS_NUM_THREADS'
    command = [*WORDLE, "simulate", "--command", bot]
    ran = subprocess.run(command, capture_output=True, text=True, env=settings, cwd=ROOT)
    assert f"threads {threads}" in ran.stderr
