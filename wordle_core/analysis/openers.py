"""First guesses: their ranking, and how a word or a fixed pair splits the answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordle_core.rules.feedback import score


@dataclass(frozen=True)
class Split:
    buckets: pd.DataFrame  # patterns and words, largest first
    entropy: float
    expected: float


def opening_split(answers: Sequence[str], openers: Sequence[str]) -> Split:
    counts = Counter(" ".join(score(opener, answer) for opener in openers) for answer in answers)
    buckets = pd.DataFrame(counts.most_common(), columns=["patterns", "words"])
    chance = buckets["words"] / len(answers)
    return Split(buckets, -(chance * np.log2(chance)).sum(), (chance * buckets["words"]).sum())


def ranked(openers: pd.DataFrame) -> pd.DataFrame:
    """Add a rank, shared by equal totals, and a status in words. The table is already in order."""
    finishes = openers["finishes"].fillna(False)
    place = pd.Series(range(1, len(openers) + 1), openers.index)
    statuses = {
        "Not searched": openers["total"].isna(),
        "No sure finish in six found": openers["finishes"].isna(),
        "Cannot always finish in six": ~finishes.astype(bool),
        "Proven": openers["proven"],
    }
    status = np.select(list(statuses.values()), list(statuses), "Upper bound")
    rank = place.groupby([finishes, openers["total"]]).transform("min").astype("Int64")
    return openers.assign(rank=rank, status=status)
