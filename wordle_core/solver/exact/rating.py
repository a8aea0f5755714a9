"""Rate first guesses: by how they split the answers, and by where best play then leads."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_core.rules.feedback import pattern_from_code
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


class Proof(NamedTuple):
    rating: Rating
    # For each pattern: the least total with no limit, its guess, and the least within six.
    replies: Sequence[tuple[str, int, str, int | None]] = ()


def split_figures(matrix: PatternMatrix, words: Sequence[str]) -> dict[str, Array]:
    """Each word's entropy in bits, its number of buckets, and their expected and worst size."""
    answers, size = matrix.all_answers(), matrix.answer_count
    numbers = {word: number for number, word in enumerate(matrix.words)}
    guesses = np.array([numbers[word] for word in words])
    bits, worst = matrix.bucket_costs(answers, guesses, size_times_bits(size))
    return {
        "entropy": np.log2(size) - bits / ENTROPY_UNIT / size,
        "parts": matrix.bucket_costs(answers, guesses, squares(size).clip(max=1))[0],
        "expected": matrix.bucket_costs(answers, guesses, squares(size))[0] / size,
        "worst": worst,
    }


def estimate(engine: Engine, word: str, quick: Engine | None = None) -> tuple[int, bool | None]:
    """The total of a narrow search, and whether it always finishes in time.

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


def prove_total(engine: Engine, word: str, stop: Stop) -> Proof | None:
    """Prove the opener's total in six, or else with no limit. None if stopped."""
    lines = engine.lines_after([word])[0]
    for limit in (MAX_GUESSES, NO_LIMIT):
        total = engine.matrix.answer_count
        for line in reversed(lines):  # a trap is quickest to find in a small line
            if total < IMPOSSIBLE:
                total += engine.least(engine.branch_of(line, limit), EVERY_GUESS, stop)[0]
        if total < IMPOSSIBLE and not stop.stopped:
            return Proof(Rating(total, total, limit == MAX_GUESSES, None))
    return None


def prove_replies(engine: Engine, word: str, stop: Stop) -> Proof | None:
    """Prove the opener's total and every reply, with and without the limit. None if stopped."""
    matrix, replies = engine.matrix, []
    for line in engine.lines_after([word])[0]:
        paths = in_six = engine.plan(engine.branch_of(line, NO_LIMIT), EVERY_GUESS, stop)
        if max(map(len, paths), default=0) >= MAX_GUESSES:
            in_six = engine.plan(engine.branch_of(line, MAX_GUESSES), EVERY_GUESS, stop)
        if stop.stopped:
            return None
        pattern, guess = pattern_from_code(line.pattern, matrix.length), matrix.words[paths[0][0]]
        replies.append((pattern, sum(map(len, paths)), guess, sum(map(len, in_six)) or None))
    unlimited = matrix.answer_count + sum(reply[1] for reply in replies)
    limited = [reply[3] or 0 for reply in replies]
    total = matrix.answer_count + sum(limited) if all(limited) else unlimited
    return Proof(Rating(total, total, all(limited), unlimited), replies)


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
        return Rating(total, unlimited, finishes, None)
    if finishes is None:
        playbook = best_playbook(engine, [word], MAX_GUESSES)
        return Rating(playbook.total, playbook.total, playbook.limit_kept, unlimited)
    limited = least(MAX_GUESSES) if finishes else unlimited
    return Rating(limited if limited <= bar else total, limited, finishes, unlimited)
