"""The tests start on Windows, and skip what needs Unix. Here, what Windows lacks is hidden."""

import subprocess
import sys

import pytest

from tests.programs import ROOT

PYTEST_WITHOUT_UNIX = """
import multiprocessing.context, sys
import psutil  # its Linux half needs `resource`, and its Windows half does not
import pytest

del multiprocessing.context._concrete_contexts["forkserver"]
sys.modules.update(dict.fromkeys(["multiprocessing.forkserver", "pty", "resource"]))
sys.exit(pytest.main(sys.argv[1:]))
"""
SAMPLE = [
    "test_twenty_kills_lose_no_acknowledged_guess and sqlite",
    "test_in_the_terminal",
    "test_a_review_arrives_on_a_full_disk",
    "test_sqlite_has_a_commit_on_disk",
]


@pytest.mark.slow
def test_every_test_is_collected_and_those_that_need_unix_are_skipped():
    options = ["-q", "-p", "no:cacheprovider", "-k", " or ".join(SAMPLE)]
    command = [sys.executable, "-c", PYTEST_WITHOUT_UNIX, *options]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "1 passed, 3 skipped" in run.stdout
    assert "3 skipped: it needs Unix" in run.stdout
