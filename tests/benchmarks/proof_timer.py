"""Time the proofs asked for on standard input, for the checkout that holds this file."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait

from wordle_core.results.warmup import warm_up
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import Stop


def prove(words, matrix, opener, hard, seconds):
    """The total, or None if it takes more than this much CPU time, and the time taken."""
    stop, started = Stop(), time.process_time()
    with ThreadPoolExecutor(1) as pool:
        setup = Setup("optimal", Conditions.checked(words, hard=hard), (opener,))
        running = pool.submit(simulate, matrix, setup, stop=stop)
        while not wait([running], timeout=0.1).done:
            if time.process_time() - started > seconds:
                stop.cancel()
                return None, seconds
    return running.result().total, time.process_time() - started


if __name__ == "__main__":
    words = load_list(sys.argv[1])
    warm_up(words.length, "search")
    matrix = PatternMatrix(words.answers, words.guesses)
    for line in sys.stdin:
        print(json.dumps(prove(words, matrix, *json.loads(line))), flush=True)
