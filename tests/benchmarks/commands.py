"""Whole commands beside another checkout's: python -m tests.benchmarks.commands BASELINE [ROWS]

The two are run in turn, so that a busy moment slows both alike. ROWS is `quick` for the everyday
commands, or `slow` for the poor openers, which take minutes. By default it runs both.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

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


class Run(NamedTuple):
    reply: dict
    seconds: float
    cpu_seconds: float  # steadier on a busy machine


def cpu_seconds_of_children():
    times = os.times()
    return times.children_user + times.children_system


def run_command(checkout, arguments):
    """Run `wordle ... --json` with no stored results."""
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"PYTHONPATH": str(checkout), "WORDLE_HOME": home}
        settings["WORDLE_PAST_ANSWERS"] = str(ROOT / "data" / "nyt_answers.csv")
        cpu_before = cpu_seconds_of_children()
        started = time.perf_counter()
        printed = subprocess.check_output(
            [*WORDLE, *arguments.split(), "--json"], cwd=checkout, env=settings
        )
        seconds = time.perf_counter() - started
        return Run(json.loads(printed), seconds, cpu_seconds_of_children() - cpu_before)


def compare(arguments, baseline, runs):
    turns = [[run_command(one, arguments) for one in (ROOT, baseline)] for _ in range(runs)]
    cells = []
    for measure in ("seconds", "cpu_seconds"):
        ours, theirs = (
            statistics.median(getattr(run, measure) for run in side)
            for side in zip(*turns, strict=True)
        )
        cells += [f"{ours:.2f} s", f"{theirs:.2f} s", f"{ours / theirs:.2f}"]
    row(arguments, *cells)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path)
    parser.add_argument("rows", nargs="?", choices=["quick", "slow"])
    asked = parser.parse_args()
    baseline = asked.baseline.resolve()
    for checkout in (ROOT, baseline):
        run_command(checkout, QUICK_COMMANDS[-1])  # to compile
    row("Command", "Ours", "Baseline", "Ratio", "Our CPU", "Baseline's CPU", "Ratio")
    if asked.rows != "slow":
        for arguments in QUICK_COMMANDS:
            compare(arguments, baseline, runs=5)
    if asked.rows != "quick":
        for arguments in POOR_OPENERS:
            compare(arguments, baseline, runs=1)


if __name__ == "__main__":
    main()
