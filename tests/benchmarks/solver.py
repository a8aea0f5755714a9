"""The solver beside Alex Selby's, in one run: python -m tests.benchmarks.solver --peer PATH"""

import argparse
import random
import re
import statistics
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from tests import naive
from tests.benchmarks.timing import median_time, peak_megabytes, row, timed
from wordle_core.readers.wordlists.reading import read_word_files
from wordle_core.results.pairs import run_pairs
from wordle_core.results.warmup import warm_up
from wordle_core.rules.feedback import pattern_from_code, score
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.aims import PLAIN, Aim
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import matrix_for, simulate
from wordle_core.solver.stopping import Stop

PUBLISHED_FOR_3158 = {("tarse", False): 11219, ("salet", False): 11235, ("tarse", True): 11627}


def run_peer(peer, words, *options):
    """Its total, its own search time, and the rest of its running time."""
    with tempfile.TemporaryDirectory() as folder:
        for part in ("answers", "guesses"):
            Path(folder, part).write_text("\n".join(getattr(words, part)) + "\n")
        command = [peer.resolve(), "-a", "guesses", "-h", "answers", *options]
        started = time.perf_counter()
        output = subprocess.check_output(command, cwd=folder, text=True)
        elapsed = time.perf_counter() - started
    search = float(re.search(r"Time taken = ([\d.]+)", output)[1])
    return int(re.search(r"score = (\d+)", output)[1]), search, elapsed - search


def compare(name, ours, theirs, *more):
    row(name, f"{ours:.3f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}×", *more)
    return theirs / ours


def quick_passes(peer, words):
    build = partial(PatternMatrix, words.answers, words.guesses, threads=1)
    greedy = [run_peer(peer, words, "-n1", "-w", "salet") for _ in range(5)]
    compare("matrix", median_time(build), statistics.median(run[2] for run in greedy))
    narrow = [run_peer(peer, words, "-n10", "-w", "salet") for _ in range(5)]
    for strategy, runs in (("entropy", greedy), ("lookahead", narrow)):
        play = partial(simulate, build(), Setup(strategy, ("salet",)))
        theirs = statistics.median(run[1] for run in runs)
        compare(strategy, median_time(play), theirs, f"{play().total} against {runs[0][0]}")


def proofs(peer, cases):
    ratios, gains = [], []
    for words, opener, hard in cases:
        total, theirs, _ = run_peer(peer, words, "-w", opener, *["-H"] * hard)
        matrix = PatternMatrix(words.answers, words.guesses)
        prove = partial(simulate, matrix, Setup("optimal", (opener,), hard))
        playbook = prove()
        assert (playbook.total, playbook.exact) == (total, True)
        naive.assert_legal_tree(playbook.games, words, hard=hard)
        # In turn, so that a busy moment slows both alike.
        pairs = [(timed(prove), timed(partial(prove, threads=2))) for _ in range(11)]
        one, two = map(statistics.median, zip(*pairs, strict=True))
        gains.append(one / two)
        name = f"{'hard ' if hard else ''}{opener}, {len(words.answers):,} answers"
        ratios.append(compare(name, one, theirs, total, f"{gains[-1]:.2f}× on two threads"))
    means = [f"{statistics.geometric_mean(values):.2f}×" for values in (ratios, gains)]
    row("geometric mean", "", "", means[0], "", f"{means[1]} on two threads")


def proof_time(words, opener, hard, aim):
    setup = Setup("optimal", (opener,), hard, aim=aim)
    prove = partial(simulate, matrix_for(words, setup), setup)
    playbook = prove()
    assert playbook.exact
    naive.assert_legal_tree(playbook.games, words, hard=hard, ultra=aim.ultra)
    return playbook, median_time(prove, runs=5)


def aims_beside_the_peer(peer, words):
    limited = [("salet", False), ("saint", False), ("adieu", False), ("palet", True)]
    for aim, flag, cases in (
        (Aim(limit=5), "-g5", limited),
        (Aim(ultra=True), "-U", [("salet", False), ("least", False)]),
    ):
        searches, wholes = [], []
        for opener, hard in cases:
            total, theirs, start_up = run_peer(peer, words, "-w", opener, flag, *["-H"] * hard)
            playbook, ours = proof_time(words, opener, hard, aim)
            assert playbook.total == total
            setup = Setup("optimal", (opener,), hard, aim=aim)
            searches.append(compare(setup.label, ours, theirs, total))
            tables = median_time(partial(matrix_for, words, setup))
            wholes.append(compare("  with building the tables", ours + tables, theirs + start_up))
        means = [f"{statistics.geometric_mean(ratios):.1f}×" for ratios in (searches, wholes)]
        row(f"{aim.tags[0]}: geometric mean", "", "", means[0], f"{means[1]} with the tables")


def aims_beside_the_plain_search(words):
    chance, by_use = random.Random(0), words.commonest_first(words.answers)
    weights = {
        "four levels": {word: chance.choice([1, 5, 20, 60]) for word in by_use},
        "by rank of use": {word: 1 / rank for rank, word in enumerate(by_use, 1)},
        "most near zero": {word: chance.choice([0.001, 0.001, 1]) for word in by_use},
        "nearly even": {word: chance.uniform(0.9, 1.1) for word in by_use},
    }
    aims = {f"weights, {name}": Aim.checked(words, weights=of) for name, of in weights.items()}
    aims |= {f"within {turns}": Aim(within=turns) for turns in (2, 3, 4)}
    aims["everyday"] = Aim(everyday=True)
    openers = ("salet", "trace", "saint")
    plain = {opener: proof_time(words, opener, False, PLAIN)[1] for opener in openers}
    row("times the plain search", *(f"{opener}, {plain[opener]:.2f} s" for opener in openers))
    for name, aim in aims.items():
        row(
            name, *(f"{proof_time(words, one, False, aim)[1] / plain[one]:.1f}×" for one in openers)
        )


def find_the_best_pair(words):
    started = time.perf_counter()
    best = run_pairs(words, 10, Stop(), threads=2).iloc[0]
    taken = time.perf_counter() - started
    row("best pair", f"{best['first']} {best['second']}", best["total"], f"{taken:.0f} s")
    assert best["total"] <= 8302  # PARSE CLINT


def check_every_pair(words):
    matrix = PatternMatrix(words.answers, words.guesses)
    spelt = [pattern_from_code(code, 5) for code in range(243)]
    for answer, codes in zip(matrix.words, matrix.patterns, strict=False):
        assert [spelt[c] for c in codes.tolist()] == [
            score(guess, answer) for guess in matrix.words
        ]
    print(f"The kernel equals the readable scorer on all {matrix.patterns.size:,} pairs.")


def prove_best_opener(words):
    matrix = PatternMatrix(words.answers, words.guesses)
    started = time.perf_counter()
    playbook = simulate(matrix, Setup("optimal"), threads=2, seconds=1800)
    print(
        f"Best opener: {playbook.games[words.answers[0]][0]}, total {playbook.total}, lower bound "
        f"{playbook.lower_bound}, in {time.perf_counter() - started:.0f} s on two threads."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the binary of alex1770/wordle")
    parser.add_argument("--bot-answers", type=Path, help="the NYT bot's 3,158 answers")
    parser.add_argument("--every-pair", action="store_true", help="check the whole matrix")
    parser.add_argument("--full-proof", action="store_true", help="prove the best opener")
    parser.add_argument("--aims", action="store_true", help="time the other aims, and pairs")
    options = parser.parse_args()

    warm_up()
    original = load_list("original")
    cases = [(original, opener, False) for opener in ("salet", "raise", "stare", "crane", "adieu")]
    cases += [(original, "salet", True), (original, "crane", True)]
    if options.bot_answers:
        answers = read_word_files(options.bot_answers).words.answers
        bot = WordList.of("bot", answers, load_list("nyt").guesses)
        cases.append((bot, "tarse", False))
        for (opener, hard), total in PUBLISHED_FOR_3158.items():
            setup = Setup("optimal", (opener,), hard)
            assert simulate(PatternMatrix(bot.answers, bot.guesses), setup).total == total
        print("The published totals for the 3,158 answers match.")
    if options.peer:
        quick_passes(options.peer, original)
        proofs(options.peer, cases)
    if options.aims:
        if options.peer:
            aims_beside_the_peer(options.peer, original)
        aims_beside_the_plain_search(load_list("nyt"))
        find_the_best_pair(WordList.of("mixed", load_list("nyt").answers, original.guesses))
    if options.every_pair:
        check_every_pair(original)
    if options.full_proof:
        prove_best_opener(original)
    print(f"Peak memory: {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
