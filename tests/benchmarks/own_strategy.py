"""CPU time of the manual's entropy strategy on `position.patterns`, against our compiled one."""

import doctest
import time

import numpy as np

import wordle_core as wordle
from tests.benchmarks.timing import row
from tests.programs import ROOT
from wordle_core.results.simulations import run_simulation
from wordle_core.results.warmup import warm_up
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.catalogue import Setup


def entropy_from_the_manual():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_examples(manual)
    (source,) = (one.source for one in examples if one.source.startswith("def entropy"))
    names = {"np": np}
    exec(source, names)
    return names["entropy"]


def cpu_seconds(action):
    started = time.process_time()
    result = action()
    return time.process_time() - started, result


if __name__ == "__main__":
    warm_up(part="heuristics")
    setup = Setup("entropy", Conditions(wordle.word_list("nyt")), ("salet",))
    ours, run = cpu_seconds(lambda: run_simulation(setup))
    yours, result = cpu_seconds(lambda: wordle.simulate(entropy_from_the_manual(), "salet"))
    row("Compiled", f"{ours:.1f} s of CPU", f"total {len(run.turns):,}")
    row("The manual's", f"{yours:.1f} s of CPU", f"total {result['turns'].sum():,}")
    row("Ratio", f"{yours / ours:.0f} times")
