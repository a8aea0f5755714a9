"""First guesses: their ranking, how they split the answers, and what to play after them.

A table of openers has a row for each `word`. Its `total` is that of a strategy that was found,
no strategy totals less than its `lower_bound`, and `finishes` says whether the strategy always
ends within six guesses. Openers that always do rank before all those that cannot.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordle_core.analysis.comparison import opening_rows
from wordle_core.analysis.turns import position_name, rows_of
from wordle_core.rules.clues import groups_by_pattern, reusing
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.feedback import Row, score

_WIDEST_USEFUL_RANGE = 0.1  # as a share of the list


class Split(NamedTuple):
    entropy: float  # in bits
    expected: float  # words left
    worst: int


class Totals(NamedTuple):
    """What is known of the guesses that one opener needs, summed over all the answers."""

    least: int  # no strategy from this opener takes fewer
    most: int  # a strategy that was found takes this many
    finishes: bool | None  # always within six; None if that is not known


class RankRange(NamedTuple):
    best: int
    worst: int
    among: int  # openers, this one included

    @property
    def is_narrow(self) -> bool:
        """Whether the range says enough to be worth giving."""
        return self.worst - self.best <= _WIDEST_USEFUL_RANGE * self.among


def opening_split(conditions: Conditions, openers: Sequence[str]) -> Split:
    """Group the answers by their colours. Hard mode skips a second opener that is illegal."""
    answers = conditions.words.answers
    first = openers[0]
    counts: Counter[tuple[str, ...]] = Counter()
    for pattern, group in groups_by_pattern(first, answers).items():
        binding_rows = [Row(first, pattern)] if conditions.difficulty.is_hard else []
        later_openers = reusing(openers[1:], binding_rows)
        for answer in group:
            counts[(pattern, *(score(word, answer) for word in later_openers))] += 1
    sizes = np.array(list(counts.values()))
    chances = sizes / len(answers)
    entropy = chances @ np.log2(1 / chances)
    return Split(entropy, expected=chances @ sizes, worst=sizes.max())


def replies(turns: pd.DataFrame, openers: Sequence[str]) -> pd.DataFrame:
    """List each position that the openers leave, the commonest first.

    Each has the next `guess`, the number of `words` left, and the `mean` length of their games.
    """
    games = []
    for rows in rows_of(turns).values():
        opening = opening_rows(rows, openers)
        if len(opening) < len(rows):
            games.append((position_name(opening), rows[len(opening)].word, len(rows)))
    frame = pd.DataFrame(games, columns=["position", "guess", "taken"])
    grouped = frame.groupby(["position", "guess"])["taken"].agg(words="size", mean="mean")
    return grouped.reset_index().sort_values("words", ascending=False, ignore_index=True)


def ranked(openers: pd.DataFrame) -> pd.DataFrame:
    """Keep the openers that were played out, each with a status and a rank that ties share."""
    rated = openers.dropna(subset="total").reset_index(drop=True)
    stuck = ~rated["finishes"].fillna(value=False).astype(bool)
    statuses = {
        "No sure finish in six found": rated["finishes"].isna(),
        "Cannot always finish in six": stuck,
        "Proven": rated["proven"],
    }
    places = pd.Series(rated.index + 1)
    return rated.assign(
        mean=rated["mean"].astype(float),
        status=np.select(list(statuses.values()), list(statuses), "Best play found"),
        rank=places.groupby([stuck, rated["total"]]).transform("min"),
    )


def listed_totals(openers: pd.DataFrame, word: str) -> Totals | None:
    """Return what a table says of a word, or None if it was not played out."""
    rows = openers[(openers["word"] == word) & openers["total"].notna()]
    if rows.empty:
        return None
    row = rows.iloc[0]
    finishes = None if pd.isna(row["finishes"]) else bool(row["finishes"])
    return Totals(least=int(row["lower_bound"]), most=int(row["total"]), finishes=finishes)


def rank_range(openers: pd.DataFrame, word: str, totals: Totals) -> RankRange:
    """Give the best and the worst rank that a word which always finishes could have in a table."""
    rivals = openers[openers["word"] != word]
    finishes = rivals["finishes"]
    surely_better = finishes.fillna(value=False) & (rivals["total"] < totals.least)
    perhaps_better = finishes.fillna(value=True) & (rivals["lower_bound"].fillna(0) < totals.most)
    return RankRange(
        best=int(surely_better.sum()) + 1,
        worst=int(perhaps_better.sum()) + 1,
        among=len(rivals) + 1,
    )


def share_beaten(sample: pd.DataFrame, total: int, ranks: RankRange) -> float:
    """Estimate the share of all openers that rank after one which always finishes.

    It is the share of the sample, with a tie as half, kept within what the `ranks` allow.
    """
    stuck = ~sample["finishes"].fillna(value=False)
    worse = stuck | (sample["total"] > total)
    level = ~stuck & (sample["total"] == total)
    share = (worse.sum() + level.sum() / 2) / len(sample)
    return float(np.clip(share, 1 - ranks.worst / ranks.among, 1 - ranks.best / ranks.among))
