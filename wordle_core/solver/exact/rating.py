"""Rate first guesses: by how they split the answers, and by where best play then leads."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_core.rules.game import MAX_GUESSES
from wordle_core.solver.exact.engine import EVERY_GUESS, NO_LIMIT, Engine
from wordle_core.solver.exact.search import best_playbook
from wordle_core.solver.heuristics import ENTROPY_UNIT, size_times_bits, squares
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop

BREADTH = 4
HARD_BREADTH = 8  # a narrower search falls into so many traps that it is slower
_SECONDS_TO_ESCAPE = 1.0  # for a way round the traps of a poor opener, which can take hours


class Rating(NamedTuple):
    total: int  # of a strategy that was found
    lower_bound: int
    finishes: bool | None  # as Playbook.limit_kept; unless true, the figures are for no limit
    total_no_limit: int | None  # known only when proven


def split_figures(matrix: PatternMatrix, words: Sequence[str]) -> dict[str, Array]:
    """Give each word's entropy (bits), its number of groups, and their expected and worst size."""
    answers = matrix.all_answers()
    size = matrix.answer_count
    numbers = {word: number for number, word in enumerate(matrix.words)}
    guesses = np.array([numbers[word] for word in words])
    bits, worst = matrix.group_costs(answers, guesses, size_times_bits(size))
    parts, _ = matrix.group_costs(answers, guesses, squares(size).clip(max=1))
    squared_sizes, _ = matrix.group_costs(answers, guesses, squares(size))
    return {
        "entropy": np.log2(size) - bits / ENTROPY_UNIT / size,
        "parts": parts,
        "expected": squared_sizes / size,
        "worst": worst,
    }


def estimate(engine: Engine, word: str, quick: Engine | None = None) -> tuple[int, bool | None]:
    """Return the opener's total by a narrow search, and whether that always finishes in time.

    The `quick` engine, which has fewer words to choose from, gets the first try.
    """
    if (
        not engine.difficulty.is_hard
    ):  # there a narrow search nearly always works, and needs no tree
        total = (quick or engine).cost_after(
            engine.root(MAX_GUESSES), engine.matrix.number(word), BREADTH, Stop()
        )
        if total < IMPOSSIBLE:
            return total, True
    playbook = best_playbook(
        engine, [word], MAX_GUESSES, breadth=HARD_BREADTH, seconds=_SECONDS_TO_ESCAPE
    )
    return playbook.total, playbook.limit_kept


def prove_total(engine: Engine, word: str, stop: Stop) -> Rating | None:
    """Prove the opener's total in six guesses, or else with no limit. Return None if stopped."""
    lines = engine.lines_after([word])[0]
    for limit in (MAX_GUESSES, NO_LIMIT):
        total = engine.matrix.answer_count
        for line in reversed(lines):  # a trap is quickest to find in a small line
            if total < IMPOSSIBLE:
                total += engine.least(engine.branch_of(line, limit), EVERY_GUESS, stop)[0]
        if total < IMPOSSIBLE and not stop.stopped:
            finishes = limit == MAX_GUESSES
            return Rating(total, lower_bound=total, finishes=finishes, total_no_limit=None)
    return None


def rate(engine: Engine, word: str, bar: int, quick: Engine | None = None) -> Rating:
    """Prove the opener's total if it is at most `bar`, or else prove that it is more."""
    guess = engine.matrix.number(word)
    total, finishes = estimate(engine, word, quick)

    def least(max_guesses: int) -> int:
        limit = min(total, bar) + 1
        return engine.cost_after(engine.root(max_guesses), guess, EVERY_GUESS, Stop(), limit)

    # A guess limit can only raise the total, so one refutation serves with and without it.
    unlimited = least(NO_LIMIT)
    if unlimited > bar:
        return Rating(total, lower_bound=unlimited, finishes=finishes, total_no_limit=None)
    if finishes is None:
        playbook = best_playbook(engine, [word], MAX_GUESSES)
        total = playbook.total
        return Rating(total, total, finishes=playbook.limit_kept, total_no_limit=unlimited)
    limited = least(MAX_GUESSES) if finishes else unlimited
    if limited <= bar:
        total = limited
    return Rating(total, lower_bound=limited, finishes=finishes, total_no_limit=unlimited)
