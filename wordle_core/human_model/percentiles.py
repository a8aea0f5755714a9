"""Where a word, or a player's results, stand among the model's predictions."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from wordle_core.human_model.predictions import SHARES


@dataclass(frozen=True)
class Estimate:
    """The prediction for one word. A score is the guesses taken, or 7 for a loss."""

    mean: float
    shares: tuple[float, ...]  # of the scores 1 to 7
    harder_than: float | None  # a share of the list's answers, if they have all been predicted

    def beaten_by(self, score: int) -> float:
        """Give the share of players who do worse than this score."""
        return sum(self.shares[score:])

    def level_with(self, score: int) -> float:
        return self.shares[score - 1]


def estimates(rows: pd.DataFrame, answers: pd.DataFrame | None) -> dict[str, Estimate]:
    """Give each word's estimate, placed among the list's `answers` if they are known."""
    means = rows["mean"].tolist()
    easier: list[float | None] = [None] * len(means)
    if answers is not None:
        easier = (np.sort(answers["mean"]).searchsorted(means) / len(answers)).tolist()
    shares = map(tuple, rows[SHARES].to_numpy().tolist())
    return dict(zip(rows["word"], map(Estimate, means, shares, easier), strict=True))


def adjusted_games(games: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """Keep the games whose `answer` is predicted, with how each `score` compares.

    `adjusted` is the score less the word's extra difficulty over the list's average word.
    `percentile` is the share of players who took longer, as in `Estimate.beaten_by`.
    """
    known = games.merge(predictions, left_on="answer", right_on="word")
    beaten = np.arange(1, len(SHARES) + 1) > known["score"].to_numpy()[:, None]
    return known[["day", "answer", "score"]].assign(
        expected=known["mean"],
        adjusted=known["score"] - known["mean"] + predictions["mean"].mean(),
        percentile=(known[SHARES].to_numpy() * beaten).sum(axis=1),
    )
