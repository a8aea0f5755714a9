"""First guesses: their ranking, how they split the answers, and what to play after them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordle_core.analysis.comparison import opening_rows
from wordle_core.analysis.turns import position_name, rows_of
from wordle_core.rules.clues import buckets, reusing
from wordle_core.rules.feedback import Row, score

PROVEN, ESTIMATE = "Proven", "Estimate"


@dataclass(frozen=True)
class OpenerBuckets:
    buckets: pd.DataFrame  # patterns and words, largest first
    entropy: float
    expected: float


def opening_split(
    answers: Sequence[str], openers: Sequence[str], *, hard: bool = False
) -> OpenerBuckets:
    """Hard mode skips the second opener wherever it would be illegal."""
    counts: Counter[str] = Counter()
    for pattern, group in buckets(openers[0], answers).items():
        later = reusing(openers[1:], [Row(openers[0], pattern)] if hard else [])
        counts.update(" ".join([pattern, *(score(word, one) for word in later)]) for one in group)
    sizes = pd.DataFrame(counts.most_common(), columns=["patterns", "words"])
    chance = sizes["words"] / len(answers)
    return OpenerBuckets(sizes, -(chance * np.log2(chance)).sum(), (chance * sizes["words"]).sum())


def replies(turns: pd.DataFrame, openers: Sequence[str]) -> pd.DataFrame:
    """For each position that the openers leave: its words, the next guess and the mean game."""
    games = [
        (position_name(opening), rows[len(opening)].word, len(rows))
        for rows in rows_of(turns).values()
        if len(opening := opening_rows(rows, openers)) < len(rows)
    ]
    frame = pd.DataFrame(games, columns=["position", "guess", "taken"])
    grouped = frame.groupby(["position", "guess"])["taken"].agg(words="size", mean="mean")
    return grouped.reset_index().sort_values("words", ascending=False, ignore_index=True)


def ranked(openers: pd.DataFrame) -> pd.DataFrame:
    """Best first, each with a mean, a status in words, and a rank that equal means share."""
    unrated, finishes = openers["total"].isna(), openers["finishes"].fillna(False).astype(bool)
    statuses = {
        ESTIMATE: unrated,
        "No sure finish in six found": openers["finishes"].isna(),
        "Cannot always finish in six": ~finishes,
        PROVEN: openers["proven"],
    }
    frame = openers.assign(
        mean=openers["mean"].astype(float).fillna(_estimated_means(openers)),
        status=np.select(list(statuses.values()), list(statuses), "Upper bound"),
        # Among estimates, nobody knows which always finish, so that cannot set the order.
        stuck=False if unrated.any() else ~finishes,
    ).sort_values(["stuck", "mean"], kind="stable", ignore_index=True)
    place = pd.Series(range(1, len(frame) + 1))
    rank = place.groupby([frame["stuck"], frame["mean"]]).transform("min")
    return frame.assign(rank=rank).drop(columns="stuck")


def _estimated_means(openers: pd.DataFrame) -> "pd.Series[float]":
    """A least-squares fit to the rated openers, from how each splits the answers."""
    known = openers["mean"].notna().to_numpy()
    means = openers["mean"][known].to_numpy(float)
    traits = np.column_stack([np.ones(len(openers)), openers["entropy"], np.log(openers["parts"])])
    fitted = traits @ np.linalg.lstsq(traits[known], means)[0]
    # No estimate may take first place from an opener that was really played out.
    return pd.Series(np.maximum(fitted, means.min() + 1e-4), openers.index)
