"""The fitted parameters, which data/fit_people.py writes. Light to import."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from wordle_core.paths import PEOPLE_FILE
from wordle_core.solver.kernels.habits import Habits

# Raise this when a change of code makes people play differently: their tables are then rebuilt.
MODEL_VERSION = 1


@dataclass(frozen=True)
class Population:
    """Return the players of one mode."""

    hard: bool
    habits: Habits
    appeal: dict[str, float]  # what each trait adds to a word's log weight
    early_appeal: dict[str, float]  # more of the same, in full on turn two and in half on three
    letters: dict[str, float]  # what each letter adds to the log weight of an English word
    openers: dict[str, float]  # shares; the rest open with any everyday word


@cache
def fitted(hard: bool) -> dict[str, Any]:
    """Return everything that the fit recorded for one mode."""
    modes = json.loads(PEOPLE_FILE.read_text(encoding="utf-8"))
    return dict(modes["hard" if hard else "normal"])


def fit_checksum(hard: bool) -> str:
    """Identify the fit, so that tables from an older one are never shown."""
    model = {name: part for name, part in fitted(hard).items() if name != "errors"}
    return hashlib.sha256(json.dumps(model, sort_keys=True).encode()).hexdigest()[:12]


def fitted_population(hard: bool) -> Population:
    fit = fitted(hard)
    habits = Habits(**{name: float(value) for name, value in fit["habits"].items()})
    return Population(
        hard, habits, fit["appeal"], fit["early_appeal"], fit["letters"], fit["openers"]
    )
