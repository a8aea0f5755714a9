"""A small correction from the simulated shares to the shares that real players show.

It works on the log odds of having solved the word by each turn. Each turn has its own line, and
the word's traits move all the turns together.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wordle_core.human_model.vocabulary import Array

GUESSES = np.arange(1, 8)  # a loss counts seven
# Some real players win at once and some lose whatever the word, so no share is taken as nil.
_FLOOR = 0.003


@dataclass(frozen=True)
class Calibration:
    offsets: list[float]  # for each turn
    slopes: list[float]
    traits: dict[str, float]

    def apply(self, simulated: Array, traits: Mapping[str, Array]) -> Array:
        """Correct the simulated shares. Both they and the result are indexed [word, outcome]."""
        solved_by_turn = np.cumsum(simulated, axis=1)[:, :-1]
        log_odds = np.log((solved_by_turn + _FLOOR) / (1 - solved_by_turn + _FLOOR))
        log_odds = log_odds * self.slopes + self.offsets
        for name, effect in self.traits.items():
            log_odds[:, 1:] += effect * traits[name][:, None]  # no trait helps the first guess
        corrected = 1 / (1 + np.exp(-log_odds))
        never_falling = np.maximum.accumulate(corrected, axis=1)
        return np.diff(never_falling, axis=1, prepend=0, append=1)
