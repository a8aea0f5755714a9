"""The coach's one estimate of a guess, which needs no search and so no compiled solver.

It stands in until a proof comes, and for the real game's first turn: see docs/coach-methods.md.
"""

import heapq
import json
import math
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache
from operator import mul
from typing import Any

from wordle_core.coach.outlook import Outlook, outcomes
from wordle_core.coach.position import Board
from wordle_core.coach.word_sets import advisable_guesses
from wordle_core.paths import APP_ROOT
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import buckets
from wordle_core.rules.hard_mode import Difficulty

CALIBRATION_FILE = APP_ROOT / "data" / "coach.json"
_RIVALS_OF_EACH_KIND = 15


@cache
def calibration() -> dict[str, Any]:
    """Return the figures that `python -m data.calibrate_coach` fitted."""
    return dict(json.loads(CALIBRATION_FILE.read_text(encoding="utf-8")))


def fitted_mode(difficulty: Difficulty) -> Difficulty:
    """Return the mode whose tables and fitted figures serve this one: Ultra has hard mode's."""
    return Difficulty.of(hard=difficulty.is_hard)


def estimated(board: Board, guess: str) -> Outlook:
    """Rate a guess by how widely the chances are spread in each group of words that it leaves."""
    slopes = calibration()["opening"][fitted_mode(board.conditions.difficulty)]
    most = board.guesses_left if board.guesses_left > 0 else math.inf

    def still_needed(chances: Mapping[str, float]) -> float:
        spread = spread_of(chances.values())
        first_miss = spread[0]
        return float(min(1 + max(first_miss, sum(map(mul, slopes, spread))), most))

    found = outcomes(board, guess, still_needed)
    return Outlook(guess, found, _plain_risk(board, guess), Certainty.PROVISIONAL)


def best_estimated(board: Board) -> list[Outlook]:
    """Rate the likeliest words and a few probes, and return them best first."""
    polite = board.words.inoffensive(board.candidates) or board.candidates
    rivals = dict.fromkeys([*polite[:_RIVALS_OF_EACH_KIND], *_probes(board)])
    outlooks = [estimated(board, word) for word in rivals]
    return sorted(outlooks, key=lambda one: (round(one.risk, 10), round(one.expected, 10)))


def spread_of(weights: Collection[float]) -> tuple[float, float, float]:
    """Return the chance of missing with the likeliest word, the entropy, and its square."""
    total = sum(weights)
    bits = math.log2(total) - sum([w * math.log2(w) for w in weights if w]) / total
    return 1 - max(weights) / total, bits, bits**2


def _plain_risk(board: Board, guess: str) -> float:
    """Return the chance of losing, which needs no search in the last two turns. Before, 0."""
    if board.guesses_left == 1:
        return 1 - board.chances.get(guess, 0)
    if board.guesses_left == 2:
        groups = buckets(guess, board.candidates).values()
        return sum(board.chances[word] for group in groups for word in group[1:])
    return 0


def _probes(board: Board) -> list[str]:
    """List the allowed guesses whose letters come nearest to halving the words left."""
    if len(board.candidates) <= 2 or board.guesses_left == 1:
        return []
    words_with = Counter(letter for word in board.candidates for letter in set(word))
    count = len(board.candidates)
    evenness = Counter({letter: have * (count - have) for letter, have in words_with.items()})
    guesses = board.words.inoffensive(advisable_guesses(board.conditions, board.rows))

    def merit(word: str) -> int:
        return sum(evenness[letter] for letter in set(word))

    return heapq.nlargest(_RIVALS_OF_EACH_KIND, guesses, key=merit)
