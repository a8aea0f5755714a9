"""Each player's strength and each puzzle's difficulty, fitted together.

A score is the overall mean, plus an effect of the player, plus an effect of the puzzle, plus noise.
Penalised least squares gives one answer even for a group that shares few puzzles.
"""

from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
import pandas as pd

from wordle_core.errors import InputError

MAX_PLAYERS = 1000
# Ridge penalties, in games. The first keeps one lucky day from making a champion. The second is
# slight: drawing puzzles towards the mean would hand a player some credit for picking easy days.
_PLAYER_PENALTY, _PUZZLE_PENALTY = 1.0, 0.02
_NOISE, _PRIOR_GAMES = 0.9**2, 4  # the variance of a score, until a group has shown its own
_LEAST_SPREAD = 0.3**2  # of puzzles' difficulties
_Z95 = 1.96

Floats = npt.NDArray[np.float64]


@dataclass(frozen=True)
class Fit:
    """Estimates in guesses: each has an `adjusted` mean and a 95% interval, `low` to `high`."""

    players: pd.DataFrame  # the mean that each would have, had they played every puzzle
    puzzles: pd.DataFrame  # the mean that each would have, had everyone played it


def fit(scores: pd.DataFrame) -> Fit:
    """Fit the effects to `scores`, which has at most one row for each player and puzzle."""
    who, players = pd.factorize(scores["player"])
    what, puzzles = pd.factorize(scores["puzzle"], sort=True)
    if len(players) > MAX_PLAYERS:
        raise InputError(f"Standings are for up to {MAX_PLAYERS:,} players, not {len(players):,}.")
    overall = scores["score"].mean()
    excess = scores["score"].to_numpy(float) - overall
    played = np.zeros((len(players), len(puzzles)))
    played[who, what] = 1
    by_player = np.bincount(who, excess)
    by_puzzle = np.bincount(what, excess)

    # Eliminating the puzzles leaves one equation for each player.
    turnout = played.sum(0)
    share = played / (turnout + _PUZZLE_PENALTY)
    inverse = np.linalg.inv(np.diag(played.sum(1) + _PLAYER_PENALTY) - share @ played.T)
    skill = inverse @ (by_player - share @ by_puzzle)
    difficulty = (by_puzzle - skill @ played) / turnout

    residuals = excess - skill[who] - difficulty[what]
    freedom = max(len(excess) - len(players) - len(puzzles) + 1, 0)
    noise = (residuals @ residuals + _PRIOR_GAMES * _NOISE) / (freedom + _PRIOR_GAMES)
    each_player = np.eye(len(players)) - share.mean(1, keepdims=True)
    player_variance = noise * (_forms(inverse, each_player) + (1 / turnout).mean() / len(puzzles))

    # A day rests on a few scores, so it is drawn towards the usual day (empirical Bayes).
    doubt = noise * (_forms(inverse, 1 / len(players) - share) + 1 / turnout)
    usual = difficulty.mean()
    spread = max(difficulty.var() - doubt.mean(), _LEAST_SPREAD)
    trust = spread / (spread + doubt)
    days = overall + skill.mean() + usual + trust * (difficulty - usual)
    day_variance = trust * doubt + (1 - trust) ** 2 * (spread + doubt.mean()) / len(puzzles)
    return Fit(
        _estimates(overall + skill + usual, player_variance, players, "player"),
        _estimates(days, day_variance, puzzles, "puzzle"),
    )


def _forms(matrix: Floats, columns: Floats) -> Floats:
    """Return the quadratic form of each column."""
    forms: Floats = (columns * (matrix @ columns)).sum(0)
    return forms


def _estimates(means: Floats, variances: Floats, labels: pd.Index, name: str) -> pd.DataFrame:
    margin = _Z95 * np.sqrt(variances)
    columns = {"adjusted": means, "low": means - margin, "high": means + margin}
    return pd.DataFrame(columns, index=labels.rename(name))
