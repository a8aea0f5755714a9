"""The fitted parameters, which data/fit_people.py writes. Importing this loads no Numba."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from wordle_core.paths import PEOPLE_FILE
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.kernels.habits import Habits

# Raise this when a change of code makes people play differently: their tables are then rebuilt.
MODEL_VERSION = 1


@dataclass(frozen=True)
class Population:
    """How the players of one mode think, and which words they like."""

    difficulty: Difficulty
    habits: Habits
    appeal: dict[str, float]  # what each trait adds to a word's log weight
    early_appeal: dict[str, float]  # more of the same, in full on turn two and in half on three
    letters: dict[str, float]  # what each letter adds to the log weight of an English word
    openers: dict[str, float]  # shares; the rest open with any everyday word


@cache
def fitted(difficulty: Difficulty) -> dict[str, Any]:
    """Return everything that the fit recorded for one mode."""
    modes = json.loads(PEOPLE_FILE.read_text(encoding="utf-8"))
    return dict(modes[difficulty.base_mode])


def fit_checksum(difficulty: Difficulty) -> str:
    """Identify the fit, so that tables from an older one are never shown."""
    model = {name: part for name, part in fitted(difficulty).items() if name != "errors"}
    return hashlib.sha256(json.dumps(model, sort_keys=True).encode()).hexdigest()[:12]


def fitted_population(difficulty: Difficulty) -> Population:
    fit = fitted(difficulty)
    return Population(
        difficulty=difficulty.base_mode,
        habits=Habits(**{name: float(value) for name, value in fit["habits"].items()}),
        appeal=fit["appeal"],
        early_appeal=fit["early_appeal"],
        letters=fit["letters"],
        openers=fit["openers"],
    )
