"""The fewest guesses that beat the adversary. It has no luck, so the number is exact."""

from functools import lru_cache
from itertools import count

import numpy as np

from wordle_core.rules.feedback import pattern_from_code
from wordle_core.rules.game import reluctance
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.heuristics import squares
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop


def shortest_win(
    matrix: PatternMatrix, answers: Array, stop: Stop, difficulty: Difficulty = Difficulty.NORMAL
) -> list[int]:
    """Return the guesses of a shortest win. Every guess of the matrix must be legal now."""
    failed: set[tuple[bytes, int]] = set()  # in normal mode only, where every guess stays legal

    def win_within(answers: Array, legal: Array, left: int) -> list[int]:
        if len(answers) == 1:
            return [int(answers[0])]
        is_out_of_reach = len(answers) > matrix.pattern_count ** (left - 1)
        if is_out_of_reach or (answers.tobytes(), left) in failed:
            return []
        stop.check()
        for guess in _hopeful_guesses(matrix, answers, legal, left):
            pattern, kept = _reply(matrix, answers, guess)
            still_legal = legal & matrix.legal_after(guess, pattern, difficulty)
            if rest := win_within(kept, still_legal, left - 1):
                return [guess, *rest]
        if not difficulty.is_hard:
            failed.add((answers.tobytes(), left))
        return []

    every_guess = np.ones(len(matrix.words), np.bool_)
    attempts = (win_within(answers, every_guess, left) for left in count(1))
    return next(filter(None, attempts))


def _hopeful_guesses(matrix: PatternMatrix, answers: Array, legal: Array, left: int) -> list[int]:
    """List the guesses that might win in `left` turns, those that leave fewest words first."""
    parts = matrix.parts(answers) * legal
    guesses = np.flatnonzero(parts == len(answers) if left == 2 else parts > 1)
    if not len(guesses):
        return []
    _, largest = matrix.group_costs(answers, guesses, squares(matrix.answer_count))
    # No later guess makes more groups of a part than the best one makes of the whole.
    hopeful = np.count_nonzero(largest <= int(parts.max()) ** (left - 2))
    return list(guesses[np.argsort(largest, kind="stable")[:hopeful]].tolist())


def _reply(matrix: PatternMatrix, answers: Array, guess: int) -> tuple[int, Array]:
    """The pattern that the adversary shows, and the answers that it keeps."""
    patterns = matrix.patterns[answers, guess]
    sizes = np.bincount(patterns)
    tied = np.flatnonzero(sizes == sizes.max()).tolist()
    pattern = max(tied, key=lambda code: _reluctance(code, matrix.length))
    return pattern, answers[patterns == pattern]


@lru_cache(maxsize=1024)
def _reluctance(code: int, length: int) -> tuple[int, int, str]:
    return reluctance(pattern_from_code(code, length))
