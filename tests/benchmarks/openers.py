"""Proofs of openers that nobody chose: python -m tests.benchmarks.openers best --peer PATH

`best` draws 20 of the best 100 openers of `original`, with a seed. `spread` takes 40 from all over
the ranking of `nyt`. Each proof is a fresh command on one thread, with no stored result.
"""

import argparse
import random
import statistics
from pathlib import Path

from tests.benchmarks.commands import run_command
from tests.benchmarks.peer import NO_SURE_FINISH, run_peer
from tests.benchmarks.timing import row
from tests.programs import ROOT
from wordle_core.results.openers import stored_openers
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.words import load_list

LISTS = {"best": "original", "spread": "nyt"}


def sample(kind, conditions):
    ranking = stored_openers(conditions)["word"].tolist()
    if kind == "best":
        return random.Random(0).sample(ranking[:100], 20)
    step = len(ranking) // 40
    return ranking[step // 2 :: step]


def our_proof(checkout, conditions, opener):
    """Return the total, the seconds of the search alone, and those of the whole command."""
    mode = " --hard" if conditions.difficulty.is_hard else ""
    choices = f"--list {conditions.words.name} --opener {opener}{mode}"
    command = f"simulate --strategy optimal --recompute --threads 1 {choices}"
    reply, whole, _cpu = run_command(checkout, command)
    return reply["total"], reply["seconds"], whole


def compare(openers, conditions, options):
    times = {}  # by rival: our search, its search, our command, its command
    for opener in openers:
        total, search, whole = our_proof(ROOT, conditions, opener)
        rivals = {}
        if options.baseline:
            rivals["baseline"] = our_proof(options.baseline.resolve(), conditions, opener)
        if options.peer:
            mode = ["-H"] if conditions.difficulty.is_hard else []
            rivals["peer"] = run_peer(options.peer, conditions.words, "-w", opener, *mode)
        for name, (their_total, their_search, their_whole) in rivals.items():
            assert their_total == total or their_total > NO_SURE_FINISH
            times.setdefault(name, []).append((search, their_search, whole, their_whole))
        theirs = (f"{name} {run[1]:.2f} s" for name, run in rivals.items())
        row(conditions.difficulty, opener, total, f"{search:.3f} s", *theirs)
    for name, runs in times.items():
        row(conditions.difficulty, name, *summary(runs))


def summary(runs):
    ours, theirs, our_whole, their_whole = zip(*runs, strict=True)
    return (
        f"median search {statistics.median(ours):.3f} s against {statistics.median(theirs):.2f} s",
        f"median ratio {median_ratio(theirs, ours):.1f}×",
        f"{sum(theirs) / sum(ours):.1f}× in all",
        f"whole commands {statistics.median(our_whole):.2f} s",
        f"median ratio {median_ratio(their_whole, our_whole):.1f}×",
    )


def median_ratio(theirs, ours):
    return statistics.median(one / other for one, other in zip(theirs, ours, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", choices=LISTS)
    parser.add_argument("--peer", type=Path, help="the binary of alex1770/wordle")
    parser.add_argument("--baseline", type=Path, help="another checkout of this project")
    parser.add_argument("--modes", nargs="+", type=Difficulty, default=["normal", "hard"])
    options = parser.parse_args()
    for mode in options.modes:
        conditions = Conditions(load_list(LISTS[options.sample]), Difficulty(mode))
        compare(sample(options.sample, conditions), conditions, options)


if __name__ == "__main__":
    main()
