"""First guesses: their ranking, how they split the answers, and what to play after them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordle_core.analysis.comparison import opening_rows
from wordle_core.analysis.turns import position_name, rows_of
from wordle_core.rules.clues import buckets, reusing
from wordle_core.rules.feedback import Row, score


class Split(NamedTuple):
    entropy: float
    expected: float  # words left
    worst: int


def opening_split(answers: Sequence[str], openers: Sequence[str], *, hard: bool = False) -> Split:
    """Group the answers by their colours. Hard mode skips a second opener that is illegal."""
    counts: Counter[str] = Counter()
    for pattern, group in buckets(openers[0], answers).items():
        later = reusing(openers[1:], [Row(openers[0], pattern)] if hard else [])
        counts.update(" ".join([pattern, *(score(word, one) for word in later)]) for one in group)
    sizes = np.array(list(counts.values()))
    chance = sizes / len(answers)
    return Split(-chance @ np.log2(chance), chance @ sizes, sizes.max())


def replies(turns: pd.DataFrame, openers: Sequence[str]) -> pd.DataFrame:
    """List each position that the openers leave, with its words, next guess and mean game."""
    games = [
        (position_name(opening), rows[len(opening)].word, len(rows))
        for rows in rows_of(turns).values()
        if len(opening := opening_rows(rows, openers)) < len(rows)
    ]
    frame = pd.DataFrame(games, columns=["position", "guess", "taken"])
    grouped = frame.groupby(["position", "guess"])["taken"].agg(words="size", mean="mean")
    return grouped.reset_index().sort_values("words", ascending=False, ignore_index=True)


def ranked(openers: pd.DataFrame) -> pd.DataFrame:
    """Keep the openers that were played out, each with a status and a rank that ties share."""
    rated = openers.dropna(subset="total").reset_index(drop=True)
    stuck = ~rated["finishes"].fillna(False).astype(bool)
    statuses = {
        "No sure finish in six found": rated["finishes"].isna(),
        "Cannot always finish in six": stuck,
        "Proven": rated["proven"],
    }
    return rated.assign(
        mean=rated["mean"].astype(float),
        status=np.select(list(statuses.values()), list(statuses), "Upper bound"),
        rank=pd.Series(rated.index + 1).groupby([stuck, rated["total"]]).transform("min"),
    )


def rank_range(rivals: pd.DataFrame, least: int, most: int) -> tuple[int, int]:
    """Give the best and worst rank of an opener that always finishes, from its total's bounds."""
    surely = rivals["finishes"].fillna(False) & (rivals["total"] < least)
    perhaps = rivals["finishes"].fillna(True) & (rivals["lower_bound"].fillna(0) < most)
    return int(surely.sum()) + 1, int(perhaps.sum()) + 1
