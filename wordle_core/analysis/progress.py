"""Whether a player has changed, or has only had a run of good or bad games."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

FEWEST_GAMES = 10
_SHUFFLES, _ONE_IN_TWENTY = 4000, 0.05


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
    """The later half against the earlier. A permutation test, since scores are far from normal."""
    if len(scores) < FEWEST_GAMES:
        return None
    half = len(scores) // 2
    played = np.array(scores[-2 * half :], dtype=float)
    shuffled = np.random.default_rng(0).permuted(np.tile(played, (_SHUFFLES, 1)), axis=1)
    gaps = np.abs(shuffled[:, half:].mean(axis=1) - shuffled[:, :half].mean(axis=1))
    before, after = float(played[:half].mean()), float(played[half:].mean())
    return Change(half, before, after, float((gaps >= abs(after - before) - 1e-9).mean()))
