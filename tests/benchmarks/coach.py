"""The coach on 200 ordinary games: python -m tests.benchmarks.coach"""

import random
import statistics
import time

from pages.shared.coach.jobs import FIRST_ADVICE_SECONDS, FIRST_REVIEW_SECONDS
from tests.benchmarks.timing import median_time, p95, row
from wordle_core.coach.advice import advise
from wordle_core.coach.played import Played
from wordle_core.coach.review import review
from wordle_core.results.warmup import warm_up
from wordle_core.rules.clues import fitting
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.words import load_list
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.simulation import simulate
from wordle_core.solver.stopping import Stop

GAMES = 200


def ordinary_game(words, openers, chance):
    """A common word to open, then any word that fits."""
    answer, guesses = chance.choice(words.answers), [chance.choice(openers)]
    while guesses[-1] != answer and len(guesses) < 6:
        guesses.append(chance.choice(fitting(words.answers, rows_for(guesses, answer))))
    return Played(Conditions(words), (answer,), tuple(guesses))


def main():
    warm_up()
    words, chance = load_list("nyt"), random.Random(0)
    matrix = PatternMatrix(words.answers, words.guesses)
    baseline = median_time(
        lambda: simulate(matrix, Setup("entropy", Conditions(words), ("salet",)))
    )
    familiar = [word for word in words.commonest_first(words.answers) if len(set(word)) == 5][:80]
    openers = [*familiar, *["adieu", "audio", "stare", "crane", "slate", "raise", "arise"] * 8]

    advice_times, review_times, exact_advice, exact_later, exact_whole = [], [], [], [], []
    for game in (ordinary_game(words, openers, chance) for _ in range(GAMES)):
        started = time.perf_counter()
        position = game.position_after(game.guesses[:1])
        exact_advice.append(
            advise(position, Stop(), seconds=FIRST_ADVICE_SECONDS).certainty.is_proven
        )
        advised = time.perf_counter()
        result = review(game, Stop(), FIRST_REVIEW_SECONDS)
        advice_times.append(advised - started)
        review_times.append(time.perf_counter() - advised)
        exact_later.append(all(turn.certainty.is_proven for turn in result.turns[1:]))
        exact_whole.append(result.certainty.is_final)

    row("baseline: entropy on every answer", f"{baseline:.3f} s")
    for name, times in (("suggestions after the opener", advice_times), ("review", review_times)):
        row(name, f"p95 {p95(times):.3f} s", f"{p95(times) / baseline:.1f}× the baseline")
    shares = {
        "suggestions": exact_advice,
        "turns after the first": exact_later,
        "all turns": exact_whole,
    }
    for name, flags in shares.items():
        row(f"exact at once: {name}", f"{statistics.mean(flags):.1%}")


if __name__ == "__main__":
    main()
