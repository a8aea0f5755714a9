"""Where a word, or a player's results, stand among the model's predictions."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordle_core.people.predictions import SHARES


@dataclass(frozen=True)
class Estimate:
    """For one word. A score is the guesses taken, or 7 for a loss."""

    mean: float
    shares: tuple[float, ...]  # of the scores 1 to 7
    harder_than: float | None  # a share of the list's answers, if they have all been predicted

    @classmethod
    def of(cls, row: pd.DataFrame, answers: pd.DataFrame | None) -> "Estimate":
        mean = float(row["mean"].iloc[0])
        easier = None if answers is None else float((answers["mean"] < mean).mean())
        return cls(mean, tuple(row[SHARES].iloc[0]), easier)

    def beaten_by(self, score: int) -> float:
        """The share of players who do worse than this score."""
        return sum(self.shares[score:])

    def level_with(self, score: int) -> float:
        return self.shares[score - 1]


def adjusted_games(games: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """The games whose `answer` is predicted, with how each `score` compares.

    `adjusted` is the score less the word's extra difficulty over the list's average word.
    `percentile` is the share of players beaten, with ties counting half.
    """
    known = games.merge(predictions, left_on="answer", right_on="word")
    lead = np.sign(np.arange(1, len(SHARES) + 1) - known["score"].to_numpy()[:, None])
    return known[["day", "answer", "score"]].assign(
        expected=known["mean"],
        adjusted=known["score"] - known["mean"] + predictions["mean"].mean(),
        percentile=(known[SHARES].to_numpy() * (lead + 1) / 2).sum(axis=1),
    )
