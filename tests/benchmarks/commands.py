"""Whole commands beside another checkout's: python -m tests.benchmarks.commands BASELINE

The two are run in turn, so that a busy moment slows both alike.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.timing import row
from tests.programs import ROOT, WORDLE

QUICK_COMMANDS = (
    "score crane slate",
    "solve slate:--Y-- --day today",
    "review sound adieu round pound sound --day 1850",
    "simulate --strategy optimal --opener crate --recompute",
)
POOR_OPENERS = (
    "solve xylyl:----- --day today --exact",
    "solve qajaq:----- --day today --exact --hard",
)


def run_command(checkout, arguments):
    """Run `wordle ... --json` with no stored results. Return its reply and its seconds."""
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"PYTHONPATH": str(checkout), "WORDLE_HOME": home}
        settings["WORDLE_PAST_ANSWERS"] = str(ROOT / "data" / "nyt_answers.csv")
        started = time.perf_counter()
        printed = subprocess.check_output(
            [*WORDLE, *arguments.split(), "--json"], cwd=checkout, env=settings
        )
        return json.loads(printed), time.perf_counter() - started


def compare(arguments, baseline, runs):
    turns = [[run_command(one, arguments)[1] for one in (ROOT, baseline)] for _ in range(runs)]
    ours, theirs = map(statistics.median, zip(*turns, strict=True))
    row(arguments, f"{ours:.2f} s", f"{theirs:.2f} s", f"{ours / theirs:.2f} of the baseline")


if __name__ == "__main__":
    baseline = Path(sys.argv[1]).resolve()
    for checkout in (ROOT, baseline):
        run_command(checkout, QUICK_COMMANDS[-1])  # to compile
    for arguments in QUICK_COMMANDS:
        compare(arguments, baseline, runs=5)
    for arguments in POOR_OPENERS:
        compare(arguments, baseline, runs=1)
