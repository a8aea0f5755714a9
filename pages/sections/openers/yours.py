"""Openers > How good is my opener? Where a word or a pair stands among all first guesses."""

from dataclasses import dataclass

import pandas as pd

from pages.sections.openers import charts
from pages.sections.openers.standing import ranked_openers
from pages.shared.charts import results
from pages.shared.charts.display import finding, metrics
from pages.shared.text import about_list, counted, spelt_out
from wordle_core.analysis.openers import ESTIMATE, PROVEN, opening_split
from wordle_core.rules.hard_mode import ordinal
from wordle_core.rules.words import OFFICIAL_LISTS, WordList
from wordle_core.solver.catalogue import Setup

MOST_POPULAR = "adieu"
_HEDGES = {PROVEN: "", ESTIMATE: "an estimated "}  # any other mean is an upper bound


@dataclass(frozen=True)
class OpenerRank:
    mean: float
    rank: int
    status: str


def show_yours(words: WordList, setup: Setup) -> None:
    if (openers := ranked_openers(words, setup.hard)) is None:
        return
    played = results.simulation(words, setup, "opener") if len(setup.openers) > 1 else None
    if played:
        mean = len(played.turns) / len(words.answers)
        rank = int((openers["mean"] < mean).sum()) + 1
        _show_standing(
            words, setup, openers, OpenerRank(mean, rank, PROVEN if played.exact else "")
        )
        results.show_caveats(words, played)
    elif len(setup.openers) == 1:
        row = openers[openers["word"] == setup.openers[0]].iloc[0]
        _show_standing(words, setup, openers, OpenerRank(row["mean"], row["rank"], row["status"]))
    _show_split(words, setup)


def _show_standing(words: WordList, setup: Setup, openers: pd.DataFrame, mine: OpenerRank) -> None:
    name, best = spelt_out(words, setup.openers), openers.iloc[0]
    leader = words.capitals(best["word"])
    rivals = openers["status"].head(mine.rank)
    rank = (
        ordinal(mine.rank) if {mine.status, *rivals} == {PROVEN} else f"about {ordinal(mine.rank)}"
    )
    verb = "ranks" if len(setup.openers) == 1 else "would rank"
    popular = words.name in OFFICIAL_LISTS and setup.openers == (MOST_POPULAR,)
    mean = f"{_HEDGES.get(mine.status, 'at most ')}**{mine.mean:.2f}**"
    detail = (
        f"{'It is the most popular opener, and' if popular else 'It'} needs {mean} guesses a game "
    )
    detail += "with perfect play."
    if (cost := mine.mean - best["mean"]) > 0:
        every = counted(games, "game") if (games := round(1 / cost)) > 1 else "game"
        detail += f" It costs one extra guess every **{every}** against the best, {leader}."
    if "six" in mine.status:
        detail += f" {mine.status}, so it ranks behind those that do."
    method = f"All openers, on {about_list(words, setup.hard)}. The better ones are blue."
    if estimated := (openers["status"] == ESTIMATE).sum():
        method += f" {estimated:,} means are estimated from how the word splits the answers."
    figure = charts.among_all(openers["mean"], (name, mine.mean), (leader, best["mean"]))
    headline = f"{name} {verb} {rank} of {len(openers):,} openers"
    data = openers[["rank", "word", "mean", "status"]]
    finding(headline, detail, figure, data, "opener-standing", method)


def _show_split(words: WordList, setup: Setup) -> None:
    split = opening_split(words.answers, setup.openers, hard=setup.hard)
    finding(
        f"{spelt_out(words, setup.openers)} leaves {split.expected:.1f} words on average",
        f"Its colours split the answers into **{counted(len(split.buckets), 'group')}**.",
        charts.group_sizes(split.buckets),
        split.buckets,
        "opener-patterns",
        f"A bar for each colouring, the largest first, over {about_list(words, setup.hard)}.",
    )
    metrics(
        {
            "Entropy": (f"{split.entropy:.2f} bits", "The information that the colours carry."),
            "Words left at worst": f"{split.buckets['words'].max():,}",
        }
    )
