"""The fitted parameters, which data/fit_people.py writes. Light to import."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from wordle_core.paths import PEOPLE_FILE

# Raise this when a change of code makes people play differently: their tables are then rebuilt.
MODEL_VERSION = 1


class Habits(NamedTuple):
    """How people decide. The defaults are where a fit starts."""

    # Log odds of a probe: a word played for its letters alone.
    probe_second: float = -2.5  # as the second guess
    probe_third: float = -2.5
    probe_later: float = -0.5  # for each turn after that
    probe_greens: float = -0.7  # for each one known
    probe_yellows: float = 0.2
    probe_spread: float = 1.1  # between players
    probe_focus: float = 2.0  # log weight of splitting the fitting words, against common letters
    # Log odds of being stuck: no word that fits comes to mind.
    stuck: float = -2.0
    stuck_second: float = -0.8
    stuck_last: float = -0.7
    stuck_greens: float = -0.3
    stuck_yellows: float = -0.3
    stuck_first_letter: float = -0.2
    stuck_choice: float = -0.5  # for the log weight of all the words that fit
    stuck_skill: float = -1.2
    stuck_probes: float = -1.0  # log odds that a stuck player probes, and does not overlook a clue
    # Log weights in the choice among fitting words.
    splitting: float = 1.5  # for letters that divide them evenly
    same_start: float = 0.3  # for the log weight of those with the same first letter
    reuse: float = 0.4  # for using a found letter a second time
    grasp_spread: float = 0.6  # between players, in how well they know a word


@dataclass(frozen=True)
class Population:
    """The players of one mode."""

    hard: bool
    habits: Habits
    appeal: dict[str, float]  # what each trait adds to a word's log weight
    early_appeal: dict[str, float]  # more of the same, in full on turn two and in half on three
    letters: dict[str, float]  # what each letter adds to the log weight of an English word
    openers: dict[str, float]  # shares; the rest open with any everyday word


@cache
def fitted(hard: bool) -> dict[str, Any]:
    """Everything that the fit recorded for one mode."""
    modes = json.loads(PEOPLE_FILE.read_text(encoding="utf-8"))
    return dict(modes["hard" if hard else "normal"])


def fit_checksum(hard: bool) -> str:
    """Changes with any refit, so that tables from an older one are never shown."""
    model = {name: part for name, part in fitted(hard).items() if name != "errors"}
    return hashlib.sha256(json.dumps(model, sort_keys=True).encode()).hexdigest()[:12]


def fitted_population(hard: bool) -> Population:
    fit = fitted(hard)
    habits = Habits(**{name: float(value) for name, value in fit["habits"].items()})
    return Population(
        hard, habits, fit["appeal"], fit["early_appeal"], fit["letters"], fit["openers"]
    )
