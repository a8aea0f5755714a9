"""The coach's one estimate of a guess, which needs no search and so no compiled solver.

It stands in until a proof comes, and for the real game's first turn: see docs/coach-methods.md.
"""

import heapq
import json
from collections import Counter
from functools import cache
from typing import Any

import numpy as np

from wordle_core.coach.outlook import Outcomes, Outlook
from wordle_core.coach.position import Board
from wordle_core.coach.word_sets import advisable_guesses
from wordle_core.paths import APP_ROOT
from wordle_core.rules.certainty import Certainty
from wordle_core.rules.clues import groups_by_pattern
from wordle_core.rules.feedback import GREEN
from wordle_core.solver.word_array import Floats, Numbers

CALIBRATION_FILE = APP_ROOT / "data" / "coach.json"
_RIVALS_OF_EACH_KIND = 15
_LEAST_CHANCE = 1e-300  # stands for 0, which has no logarithm


@cache
def calibration() -> dict[str, Any]:
    """Return the figures that `python -m data.calibrate_coach` fitted."""
    return dict(json.loads(CALIBRATION_FILE.read_text(encoding="utf-8")))


def estimated(board: Board, guess: str) -> Outlook:
    """Rate a guess by how widely the chances are spread in each group of words that it leaves."""
    groups = board.spelt.groups(guess)
    chances, spreads = spread_of(board.chances_in_order.take(groups.members), groups.sizes)
    slopes = calibration()["opening"][board.conditions.difficulty.base_mode]
    first_misses = spreads[:, 0]
    needed = 1 + np.maximum(first_misses, spreads @ slopes)
    if board.guesses_left > 0:
        needed = needed.clip(max=board.guesses_left)
    win = GREEN * len(guess)
    if win in groups.patterns:
        needed[groups.patterns.index(win)] = 0
    found = Outcomes.of(groups, chances, needed)
    return Outlook(guess, found, _plain_risk(board, guess), Certainty.PROVISIONAL)


def best_estimated(board: Board) -> list[Outlook]:
    """Rate the likeliest words and a few probes, and return them best first."""
    polite = board.words.inoffensive(board.candidates) or board.candidates
    rivals = dict.fromkeys([*polite[:_RIVALS_OF_EACH_KIND], *_probes(board)])
    outlooks = [estimated(board, word) for word in rivals]
    return sorted(outlooks, key=lambda one: (round(one.risk, 10), round(one.expected, 10)))


def spread_of(chances: Floats, sizes: Numbers) -> tuple[Floats, Floats]:
    """Measure groups of words, whose chances stand one group after another in `chances`.

    Return each group's total chance, and a row for each group: the chance of missing with its
    likeliest word, its entropy, and the square of that.
    """
    starts = sizes.cumsum() - sizes
    chances = chances.clip(min=_LEAST_CHANCE)
    totals = np.add.reduceat(chances, starts)
    misses = 1 - np.maximum.reduceat(chances, starts) / totals
    bits = np.log2(totals) - np.add.reduceat(chances * np.log2(chances), starts) / totals
    return totals, np.column_stack([misses, bits, bits**2])


def _plain_risk(board: Board, guess: str) -> float:
    """Return the chance of losing, which needs no search in the last two turns. Before, 0."""
    if board.guesses_left == 1:
        return 1 - board.chances.get(guess, 0)
    if board.guesses_left == 2:
        groups = groups_by_pattern(guess, board.candidates).values()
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
