"""Fit the model of players: python data/fit_people.py FOLDER, and then `make tables`.

docs/people.md describes the folder's files. None of their rows is written to the project.
"""

import json
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

# Run as a script, this file sees data/ but not the folder above it.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from data.human_model.days import FILES, Days, nyt_days, popular_openers, twitter_days
from data.human_model.least_squares import calibrate, improve, simulated, slopes
from wordle_core.human_model.calibration import Calibration
from wordle_core.human_model.crowd import Crowd
from wordle_core.human_model.parameters import Population
from wordle_core.human_model.predictions import PLAYERS
from wordle_core.human_model.traits import word_traits
from wordle_core.human_model.vocabulary import Array, english_vocabulary
from wordle_core.paths import PEOPLE_FILE
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.solver.kernels.habits import Habits

# Three fits, each leaving out fewer of the latest days. The last one ships.
DAYS_LEFT_OUT = {"validation": 200, "test": 100, "fitted": 0}
DAYS_CHECKED = 100
FIRST_ROUNDS = {Difficulty.NORMAL: 4, Difficulty.HARD: 2}  # of improvement, in the first fit
LATER_ROUNDS = 2  # in each of the others
PLAYERS_FOR_CALIBRATION = 1500

# What we expect each trait to add to a word's log weight, before any data. The others add nothing.
_EXPECTED = {
    "frequency": 0.4,
    "rarity": -0.4,
    "obscurity": -0.2,
    "unlikely": -1,
    "plural": -2,
    "past_tense": -1.2,
    "repeats": -0.5,
    "doubles": 0.2,
    "common_letters": 0.1,
    "odd_places": -0.1,
    "usual_pairs": 0.1,
}
_TRAITS = [*word_traits(english_vocabulary(), ["start"]), "popular"]
START = Population(
    difficulty=Difficulty.NORMAL,
    habits=Habits(),
    appeal=dict.fromkeys(_TRAITS, 0) | _EXPECTED,
    early_appeal={"repeats": -1, "common_letters": 0.2, "y_last": 0},
    letters=dict.fromkeys("abcdefghiklmnoprstuvwy", 0),  # J, Q, X and Z are too rare to fit
    openers={},
)


def fit_mode(
    folder: Path, difficulty: Difficulty, priors: dict[str, Population]
) -> tuple[dict[str, Population], dict[str, Any]]:
    """Make the three fits of one mode. Return each one's population, and the last one's record."""
    days = nyt_days(folder, difficulty)
    twitter = twitter_days(folder)
    vocabulary = english_vocabulary()
    population = priors["validation"]
    populations = {}
    errors = {}
    effects = None
    for stage, left_out in DAYS_LEFT_OUT.items():
        seen = days[: len(days.answers) - left_out]
        openers = popular_openers(folder, difficulty, until=seen.dates[-1])
        population = replace(population, difficulty=difficulty, openers=openers)
        crowd = Crowd(vocabulary, population, extra=days.answers + twitter.answers)
        if effects is None:
            effects = _first_fit(crowd, days, seen, priors[stage])
        else:  # slopes are slow to find, and change little after the first fit
            for seed in range(LATER_ROUNDS):
                improve(crowd, seen, effects, priors[stage], seed=seed + left_out)
        population = crowd.population
        populations[stage] = population
        shares = simulated(crowd, seen.answers, PLAYERS_FOR_CALIBRATION)
        calibration = calibrate(shares, word_traits(vocabulary, seen.answers), seen)

        unseen = days[len(seen.answers) :]
        checks = {stage: unseen[:DAYS_CHECKED] if left_out else seen}
        if stage == "test" and not difficulty.is_hard:
            checks["twitter"] = twitter
        for name, checked in checks.items():
            print(difficulty, name, checked.dates[0], "to", checked.dates[-1])
            errors[name] = _check(crowd, calibration, seen, checked)
    return populations, _record(population, calibration, errors)


def _first_fit(crowd: Crowd, days: Days, seen: Days, prior: Population) -> Array:
    """Improve the crowd on the `seen` days, measuring its slopes in each round, and return them."""
    left_out = len(days.answers) - len(seen.answers)
    effects = slopes(crowd, days.answers, seed=0)
    for seed in range(FIRST_ROUNDS[crowd.population.difficulty]):
        if seed:
            effects = (effects + slopes(crowd, days.answers, seed)) / 2
        improve(crowd, seen, effects, prior, seed=seed + left_out)
    return effects


def _check(crowd: Crowd, calibration: Calibration, seen: Days, checked: Days) -> dict[str, float]:
    """Print and return the errors on the `checked` days, beside those of the seen days' average."""
    traits = word_traits(english_vocabulary(), checked.answers)
    ours = calibration.apply(simulated(crowd, checked.answers, PLAYERS), traits)
    constant = np.tile(seen.shares.mean(axis=0), (len(ours), 1))
    errors = checked.errors(ours)
    print(" ", errors)
    print("  worst misses:", checked.worst_misses(ours))
    print("  bias:", checked.bias(ours))
    print("  a constant:", checked.errors(constant), flush=True)
    return errors


def _record(
    population: Population, calibration: Calibration, errors: dict[str, dict[str, float]]
) -> dict[str, Any]:
    """Lay out one mode's fit as parameters.json holds it."""
    return {
        "hard": population.difficulty.is_hard,
        "habits": population.habits._asdict(),
        "appeal": population.appeal,
        "early_appeal": population.early_appeal,
        "letters": population.letters,
        "openers": population.openers,
        "calibration": asdict(calibration),
        "errors": errors,
    }


def main() -> None:
    if len(sys.argv) != 2 or not all((Path(sys.argv[1]) / name).is_file() for name in FILES):
        sys.exit(f"Give the folder that holds {', '.join(FILES)}.")
    folder = Path(sys.argv[1])
    populations, normal = fit_mode(folder, Difficulty.NORMAL, dict.fromkeys(DAYS_LEFT_OUT, START))
    # Hard-mode players are taken to be like the others, except where their results say otherwise.
    _, hard = fit_mode(folder, Difficulty.HARD, priors=populations)
    text = json.dumps({"normal": normal, "hard": hard}, indent=1)
    PEOPLE_FILE.write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
