"""The fewest guesses that beat the adversary. It has no luck, so the number is exact."""

from functools import lru_cache
from itertools import count

import numpy as np

from wordle_core.rules.feedback import pattern_from_code
from wordle_core.rules.game import reluctance
from wordle_core.solver.heuristics import squares
from wordle_core.solver.kernels.compiling import Array
from wordle_core.solver.matrix import PatternMatrix
from wordle_core.solver.stopping import Stop


def shortest_win(
    matrix: PatternMatrix,
    answers: Array,
    stop: Stop,
    legal: Array | None = None,
    *,
    ultra: bool = False,
) -> list[int]:
    """The guesses of a shortest win. In hard mode, `legal` marks those that are allowed now."""
    failed: set[tuple[bytes, int]] = set()

    def win_within(answers: Array, legal: Array | None, left: int) -> list[int]:
        if len(answers) == 1:
            return [int(answers[0])]
        if left == 1 or len(answers) > matrix.pattern_count ** (left - 1):
            return []
        if (key := (answers.tobytes(), left)) in failed:
            return []
        stop.check()
        parts = matrix.parts(answers) * (True if legal is None else legal)
        guesses = np.flatnonzero(parts == len(answers) if left == 2 else parts > 1)
        if len(guesses):
            largest = matrix.bucket_costs(answers, guesses, squares(matrix.answer_count))[1]
            # No later guess makes more buckets of a part than the best one makes of the whole.
            hopeful = np.count_nonzero(largest <= int(parts.max()) ** (left - 2))
            for guess in guesses[np.argsort(largest, kind="stable")[:hopeful]].tolist():
                pattern, kept = _reply(matrix, answers, guess)
                if legal is not None:
                    allowed = legal & matrix.legal_after(guess, pattern, ultra=ultra)
                if rest := win_within(kept, None if legal is None else allowed, left - 1):
                    return [guess, *rest]
        if legal is None:
            failed.add(key)
        return []

    return next(line for left in count(1) if (line := win_within(answers, legal, left)))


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
