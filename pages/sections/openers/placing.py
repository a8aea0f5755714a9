"""How to say where one opener stands: by its rank, or else among a sample of solved openers."""

from dataclasses import dataclass

import pandas as pd

from pages.sections.openers.tables import ready_sample, sampled_openers
from wordle_core.analysis.openers import RankRange, Totals, rank_range, share_beaten
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.hard_mode import ordinal


@dataclass(frozen=True)
class Placing:
    claim: str  # follows the opener's name in a headline: "ranks 3rd of 14,855 openers"
    flag: str  # the same in short, for the chart: "3rd"
    sample: pd.DataFrame | None = None  # if the claim rests on one


def place_word(
    conditions: Conditions, openers: pd.DataFrame, word: str, totals: Totals, *, may_wait: bool
) -> Placing | None:
    """Place a word that always finishes in six, or return None while a job solves the sample.

    That job can take many seconds on a visitor's own list, so it starts only if `may_wait`.
    """
    ranks = rank_range(openers, word, totals)
    if ranks.is_narrow:
        return _by_rank(ranks)
    if not may_wait and ready_sample(conditions) is None:
        return _among_surveyed(openers, totals)
    sample = sampled_openers(conditions)
    if sample is None:
        return None
    if len(sample) == len(openers):  # a very short list is solved whole
        ranks = rank_range(sample, word, totals)
        if ranks.is_narrow:
            return _by_rank(ranks)
    words = in_tenths(share_beaten(sample, totals.most, ranks))
    return Placing(f"is {words} openers", flag=words, sample=sample)


def _by_rank(ranks: RankRange) -> Placing:
    best = ordinal(ranks.best)
    worst = ordinal(ranks.worst)
    among = f"of {ranks.among:,} openers"
    if ranks.best == ranks.worst:
        return Placing(f"ranks {best} {among}", flag=best)
    return Placing(f"ranks between {best} and {worst} {among}", flag=f"{best} to {worst}")


def _among_surveyed(openers: pd.DataFrame, totals: Totals) -> Placing:
    played_out = openers[openers["total"].notna()]
    better = played_out["finishes"].fillna(value=False) & (played_out["total"] < totals.most)
    rank = ordinal(int(better.sum()) + 1)
    among = f"of the {len(played_out):,} most promising openers"
    return Placing(f"ranks an estimated {rank} {among}", flag=rank)


def in_tenths(share_beaten: float) -> str:
    """Word a share as in "better than about 7 in 10", and never claim all or none."""
    tenths = round(10 * share_beaten)
    if tenths == 10:
        return "better than at least 9 in 10"
    if tenths == 0:
        return "worse than at least 9 in 10"
    return f"better than about {tenths} in 10"
