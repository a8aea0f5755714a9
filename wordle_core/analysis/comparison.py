"""Several strategies side by side. `taken` has a row for each answer and a column for each."""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from wordle_core.analysis.turns import guesses_taken
from wordle_core.rules.clues import groups_by_pattern
from wordle_core.rules.feedback import Row
from wordle_core.rules.game import MAX_GUESSES

# Each turns numbers of guesses into numbers whose mean is the measure.
MEASURES: dict[str, Callable[[Any], Any]] = {
    "mean": lambda guesses: guesses,
    "in_three": lambda guesses: (guesses <= 3).astype(int),
    "over_five": lambda guesses: (guesses > 5).astype(int),
    "failed": lambda guesses: (guesses > MAX_GUESSES).astype(int),
}
_SURE = 1.96 + 0.84  # standard errors: significant at 5%, four times in five
_RANDOM_RUNS = 20


def guesses_by_answer(runs: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """Make `taken`, the number of guesses in each game, from each strategy's table of turns."""
    return pd.DataFrame({label: guesses_taken(turns) for label, turns in runs.items()})


def measures(guesses: Any, weights: Any = None) -> dict[str, float]:
    """Measure games of these lengths, each of which may stand for a number or share of games."""
    lengths = np.asarray(guesses)
    return {name: float(np.average(of(lengths), weights=weights)) for name, of in MEASURES.items()}


def summary(taken: pd.DataFrame) -> pd.DataFrame:
    """Make a row for each strategy, with every measure, its `worst` game and its `total`."""
    return pd.DataFrame(
        {"strategy": label, **measures(column), "worst": column.max(), "total": column.sum()}
        for label, column in taken.items()
    )


@dataclass(frozen=True)
class Gap:
    """How far apart two strategies are, and how long it would take to see that by playing."""

    size: float  # the second's measure less the first's
    days: int | None  # of playing one word both ways, before the gap shows; None with no gap


def gap(first: "pd.Series[int]", second: "pd.Series[int]", measure: str) -> Gap:
    """Compare two strategies on one of the MEASURES, given the guesses each took on each answer."""
    differences = MEASURES[measure](second) - MEASURES[measure](first)
    size = float(differences.mean())
    if size == 0:
        return Gap(size=0, days=None)
    days = (_SURE * differences.std(ddof=0) / size) ** 2
    return Gap(size=size, days=max(1, math.ceil(days)))


def random_spread(
    games: Mapping[str, Sequence[Row]], openers: Sequence[str], measure: str
) -> float:
    """Give a measure's standard deviation over runs that guess at random after these openers."""
    groups: dict[tuple[Row, ...], list[str]] = {}
    for answer, rows in games.items():
        groups.setdefault(opening_rows(rows, openers), []).append(answer)
    chance = random.Random(0)

    def lengths(words: list[str], played: int) -> list[int]:
        """Play on at random after that many guesses, and list the length of each word's game."""
        guess = chance.choice(words)
        taken = [played + 1]
        for group in groups_by_pattern(guess, (word for word in words if word != guess)).values():
            taken += lengths(group, played + 1)
        return taken

    def run() -> float:
        taken = []
        for rows, words in groups.items():
            won_by_an_opener = bool(rows) and rows[-1].solved
            taken += [len(rows)] if won_by_an_opener else lengths(words, len(rows))
        return measures(taken)[measure]

    return float(np.std([run() for _ in range(_RANDOM_RUNS)], ddof=1))


def opening_rows(rows: Sequence[Row], openers: Sequence[str]) -> tuple[Row, ...]:
    """Keep the rows of the fixed openers, of which hard mode may have skipped the second."""
    return tuple(row for row, opener in zip(rows, openers, strict=False) if row.word == opener)
