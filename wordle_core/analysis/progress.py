"""Whether a player has changed, or has only had a run of good or bad games."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

FEWEST_GAMES = 10
_SHUFFLES = 4000
_ONE_IN_TWENTY = 0.05


@dataclass(frozen=True)
class Change:
    games: int  # in each half
    before: float
    after: float
    chance: float  # that the same games in a random order would differ as much

    @property
    def beyond_noise(self) -> bool:
        return self.chance < _ONE_IN_TWENTY


def change(scores: Sequence[float]) -> Change | None:
    """Compare the later half of the scores with the earlier, or return None if they are too few.

    It is a permutation test, since scores are far from normal.
    """
    if len(scores) < FEWEST_GAMES:
        return None
    half = len(scores) // 2
    played = np.array(scores[-2 * half :], dtype=float)
    shuffled = np.random.default_rng(0).permuted(np.tile(played, (_SHUFFLES, 1)), axis=1)
    gaps = np.abs(shuffled[:, half:].mean(axis=1) - shuffled[:, :half].mean(axis=1))
    before = float(played[:half].mean())
    after = float(played[half:].mean())
    as_large = gaps >= abs(after - before) - 1e-9
    return Change(games=half, before=before, after=after, chance=float(as_large.mean()))
