"""Proofs of openers from all over the ranking: python -m tests.benchmarks.openers --peer PATH

Times are CPU seconds. A rival that runs out of time counts at its limit, so a ratio is a floor.
"""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from tests.benchmarks.timing import row
from wordle_core.results.openers import stored_openers
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import load_list

ROOT = Path(__file__).parents[2]


@contextmanager
def checkout_prover(checkout, words):
    command = [sys.executable, checkout / "tests/benchmarks/proof_timer.py", words.name]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, env=os.environ | {"PYTHONPATH": str(checkout)}, **pipes
    ) as timer:

        def prove(*request):
            print(json.dumps(request), file=timer.stdin, flush=True)
            return json.loads(timer.stdout.readline())

        yield prove


def peer_proof(peer, words, opener, hard, seconds):
    limit = partial(resource.setrlimit, resource.RLIMIT_CPU, (seconds + 1, seconds + 1))
    with tempfile.TemporaryDirectory() as folder:
        for part in ("answers", "guesses"):
            Path(folder, part).write_text("\n".join(getattr(words, part)) + "\n")
        command = [peer.resolve(), "-a", "guesses", "-h", "answers", "-w", opener, *["-H"] * hard]
        run = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, preexec_fn=limit, check=False
        )
    if run.returncode < 0:  # its extra second was for building its tables
        return None, seconds
    total = int(re.search(r"score = (\d+)", run.stdout)[1])
    return total, float(re.search(r"Time taken = ([\d.]+)", run.stdout)[1])


def compare(openers, hard, seconds, ours, rivals):
    """`rivals` has each one's prover and time limit."""
    times = {name: [] for name in rivals}
    for opener in openers:
        total, taken = ours(opener, hard, seconds)
        cells = []
        for name, (prove, limit) in rivals.items() if total else ():
            found, theirs = prove(opener, hard, limit)
            assert found in (None, total) or found > 10**6  # the peer's mark of no sure finish
            times[name].append((taken, theirs, found is None))
            cells.append(f"{name} {theirs:.2f} s{'' if found else ' (timed out)'}")
        row("hard" if hard else "normal", opener, total or "timed out", f"{taken:.2f} s", *cells)
    for name, pairs in times.items():
        mine, theirs, late = zip(*pairs, strict=True)
        mean = statistics.geometric_mean(b / a for a, b in zip(mine, theirs, strict=True))
        ratios = f"{sum(theirs) / sum(mine):.1f}× in all", f"{mean:.1f}× geometric mean"
        row(name, f"{len(pairs)} of {len(openers)} openers", *ratios, f"{sum(late)} timed out")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the binary of alex1770/wordle")
    parser.add_argument("--baseline", type=Path, help="another checkout of this project")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seconds", type=int, default=60, help="our limit for each proof")
    parser.add_argument("--rival-seconds", type=int, default=600)
    parser.add_argument("--modes", nargs="+", default=["normal", "hard"])
    options, words = parser.parse_args(), load_list("nyt")

    with ExitStack() as stack:
        ours, rivals = stack.enter_context(checkout_prover(ROOT, words)), {}
        if options.baseline:
            baseline = stack.enter_context(checkout_prover(options.baseline, words))
            rivals["baseline"] = baseline, options.rival_seconds
        if options.peer:
            rivals["peer"] = partial(peer_proof, options.peer, words), options.rival_seconds
        for hard in (mode == "hard" for mode in options.modes):
            ranking = stored_openers(Conditions.checked(words, hard=hard))["word"].tolist()
            step = len(ranking) // options.count
            compare(ranking[step // 2 :: step], hard, options.seconds, ours, rivals)


if __name__ == "__main__":
    main()
