"""Where a word, or a player's results, stand among the model's predictions."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from wordle_core.human_model.calibration import GUESSES
from wordle_core.human_model.predictions import SHARES

if TYPE_CHECKING:
    import pandas as pd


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
        """Give the share of players who get this same score."""
        return self.shares[score - 1]


def estimates(rows: "pd.DataFrame", answers: "pd.DataFrame | None") -> dict[str, Estimate]:
    """Give each predicted word's estimate, placed among the list's `answers` if they are known."""
    means = rows["mean"].tolist()
    harder_than: list[float | None] = [None] * len(means)
    if answers is not None:
        easier_answers = np.sort(answers["mean"]).searchsorted(means)
        harder_than = (easier_answers / len(answers)).tolist()
    shares = map(tuple, rows[SHARES].to_numpy().tolist())
    return dict(zip(rows["word"], map(Estimate, means, shares, harder_than), strict=True))


def share_of_players_beaten(
    games: "pd.DataFrame", predictions: "pd.DataFrame"
) -> "pd.Series[float]":
    """For each game whose `answer` is predicted, give the share who do worse than its `score`."""
    import pandas as pd

    known = games.merge(predictions, left_on="answer", right_on="word")
    is_worse = known["score"].to_numpy()[:, None] < GUESSES  # [game, outcome]
    return pd.Series((known[SHARES].to_numpy() * is_worse).sum(axis=1))
