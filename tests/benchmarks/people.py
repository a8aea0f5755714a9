"""Predicting words that are in no shipped table: python -m tests.benchmarks.people"""

import random
import statistics
import subprocess
from functools import partial

from tests.benchmarks.timing import median_time, row, timed
from tests.programs import ROOT, WORDLE
from wordle_core.human_model.predictions import calibrated_answers, predict
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import load_list


def command(*words):
    arguments = [*WORDLE, "difficulty", *words, "--json"]
    return partial(subprocess.run, arguments, cwd=ROOT, check=True, capture_output=True)


def main():
    words, chance = load_list("likely"), random.Random(0)
    unshipped = chance.sample(sorted(set(words.guesses) - set(calibrated_answers())), 30)
    command(unshipped[0])()  # fills Numba's cache

    first, *later = (timed(partial(predict, Conditions(words), [word])) for word in unshipped)
    row("a new word, the first in a process", f"{first:.2f} s")
    row("a new word, after that", f"{statistics.median(later):.2f} s", f"worst {max(later):.2f} s")
    for name in ("ru-5", "en-8"):
        other = load_list(name)
        seconds = median_time(partial(predict, Conditions(other), other.guesses[:1]), 3)
        row(f"a word of {name}", f"{seconds:.2f} s")
    for name, asked in {
        "a shipped word": words.answers[:1],
        "500 shipped words": words.answers[:500],
        "a new word": unshipped[:1],
    }.items():
        row(f"the command, {name}", f"{median_time(command(*asked), 5):.2f} s")


if __name__ == "__main__":
    main()
