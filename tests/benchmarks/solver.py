"""Quick strategies and other aims, beside the peer: python -m tests.benchmarks.solver --peer PATH

The plain exact search is measured by openers.py.
"""

import argparse
import random
import statistics
import time
from functools import partial
from pathlib import Path

from tests import naive
from tests.benchmarks.peer import run_peer
from tests.benchmarks.timing import median_time, peak_megabytes, row
from wordle_core.readers.wordlists.reading import read_word_files
from wordle_core.results.pairs import run_pairs
from wordle_core.results.warmup import warm_up
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import pattern_from_code, score
from wordle_core.rules.words import WordList, load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix, matrix_for
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import Stop

PUBLISHED_FOR_3158 = {("tarse", False): 11219, ("salet", False): 11235, ("tarse", True): 11627}


def compare(name, ours, theirs, *more):
    row(name, f"{ours:.3f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}×", *more)
    return theirs / ours


def quick_passes(peer, words):
    build = partial(PatternMatrix, words.answers, words.guesses, threads=1)
    greedy = [run_peer(peer, words, "-n1", "-w", "salet") for _ in range(5)]
    compare(
        "matrix",
        median_time(build),
        statistics.median(run.whole_seconds - run.search_seconds for run in greedy),
    )
    narrow = [run_peer(peer, words, "-n10", "-w", "salet") for _ in range(5)]
    for strategy, runs in (("entropy", greedy), ("lookahead", narrow)):
        play = partial(simulate, build(), Setup(strategy, Conditions(words), ("salet",)))
        theirs = statistics.median(run.search_seconds for run in runs)
        compare(strategy, median_time(play), theirs, f"{play().total} against {runs[0].total}")


def proof_time(conditions, opener):
    prove = partial(
        simulate, matrix_for(conditions, [opener]), Setup("optimal", conditions, (opener,))
    )
    playbook = prove()
    assert playbook.certainty.is_proven
    naive.assert_legal_tree(playbook.games, conditions.words, hard=conditions.difficulty.is_hard)
    return playbook, median_time(prove, runs=5)


def aims_beside_the_peer(peer, words):
    in_five = Conditions.checked(words, limit=5)
    cases = [(in_five, opener, ["-g5"]) for opener in ("salet", "saint", "adieu")]
    cases.append((Conditions.checked(words, limit=5, hard=True), "palet", ["-g5", "-H"]))
    ultra = Conditions.checked(words, ultra=True)
    cases += [(ultra, opener, ["-U"]) for opener in ("salet", "least")]
    for conditions, opener, flags in cases:
        theirs = run_peer(peer, words, "-w", opener, *flags)
        playbook, ours = proof_time(conditions, opener)
        assert playbook.total == theirs.total
        compare(f"{opener}, {conditions.caption}", ours, theirs.search_seconds, theirs.total)


def aims_beside_the_plain_search(words):
    chance, by_use = random.Random(0), words.commonest_first(words.answers)
    weights = {
        "four levels": {word: chance.choice([1, 5, 20, 60]) for word in by_use},
        "by rank of use": {word: 1 / rank for rank, word in enumerate(by_use, 1)},
        "most near zero": {word: chance.choice([0.001, 0.001, 1]) for word in by_use},
        "nearly even": {word: chance.uniform(0.9, 1.1) for word in by_use},
    }
    aims = {f"weights, {name}": {"weights": of} for name, of in weights.items()}
    aims |= {f"within {turns}": {"within": turns} for turns in (2, 3, 4)}
    aims["everyday"] = {"everyday": True}
    openers = ("salet", "trace", "saint")
    plain = {opener: proof_time(Conditions(words), opener)[1] for opener in openers}
    row("times the plain search", *(f"{opener}, {plain[opener]:.2f} s" for opener in openers))
    for name, aim in aims.items():
        conditions = Conditions.checked(words, **aim)
        row(name, *(f"{proof_time(conditions, one)[1] / plain[one]:.1f}×" for one in openers))


def find_the_best_pair(words):
    started = time.perf_counter()
    best = run_pairs(Conditions(words), 10, Stop(), threads=2).iloc[0]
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
    playbook = simulate(matrix, Setup("optimal", Conditions(words)), threads=2, seconds=1800)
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
    if options.bot_answers:
        answers = read_word_files(options.bot_answers).words.answers
        bot = WordList.of("bot", answers, load_list("nyt").guesses)
        for (opener, hard), total in PUBLISHED_FOR_3158.items():
            setup = Setup("optimal", Conditions.checked(bot, hard=hard), (opener,))
            assert simulate(PatternMatrix(bot.answers, bot.guesses), setup).total == total
        print("The published totals for the 3,158 answers match.")
    if options.peer:
        quick_passes(options.peer, original)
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
