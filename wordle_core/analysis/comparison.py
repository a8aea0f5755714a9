"""Several strategies side by side. `taken` has a row for each answer and a column for each."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from wordle_core.analysis.turns import guesses_taken
from wordle_core.rules.game import MAX_GUESSES


def guesses_by_answer(runs: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    return pd.DataFrame({label: guesses_taken(turns) for label, turns in runs.items()})


def summary(taken: pd.DataFrame) -> pd.DataFrame:
    figures = {
        "mean": taken.mean(),
        "total": taken.sum(),
        "worst": taken.max(),
        "failures": (taken > MAX_GUESSES).sum(),
    }
    return pd.DataFrame(figures).rename_axis("strategy").reset_index()


def distribution(taken: pd.DataFrame) -> pd.DataFrame:
    """For each strategy and number of guesses: the answers, their share and the share so far."""
    turns = pd.RangeIndex(1, max(int(taken.to_numpy().max()), MAX_GUESSES) + 1, name="guesses")
    frames = []
    for label, column in taken.items():
        counts = column.value_counts().reindex(turns, fill_value=0)
        shares = {"share": counts / len(taken), "solved": counts.cumsum() / len(taken)}
        frames.append(pd.DataFrame({"strategy": label, "answers": counts, **shares}).reset_index())
    return pd.concat(frames, ignore_index=True)


def shrinkage(runs: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """The mean number of words that fit after each turn. A solved game counts as one."""
    frames = []
    for label, turns in runs.items():
        answers = turns["answer"].nunique()
        extra = (turns["after"] - 1).groupby(turns["turn"]).sum() / answers
        words = np.append(answers, extra.to_numpy() + 1)
        frames.append(pd.DataFrame({"strategy": label, "turn": range(len(words)), "words": words}))
    return pd.concat(frames, ignore_index=True)


def head_to_head(taken: pd.DataFrame, first: str, second: str) -> pd.DataFrame:
    """For each pair of game lengths, how many answers have it, with examples."""
    pairs = pd.DataFrame({"first": taken[first], "second": taken[second]}).reset_index()
    answers = pairs.groupby(["first", "second"])["answer"]
    return answers.agg(answers="size", examples=lambda words: ", ".join(words[:5])).reset_index()
