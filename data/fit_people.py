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
from wordle_core.solver.kernels.habits import Habits

# Three fits, each leaving out fewer of the latest days. The last one ships.
DAYS_LEFT_OUT = {"validation": 200, "test": 100, "fitted": 0}
DAYS_CHECKED = 100
ROUNDS, HARD_ROUNDS, LATER_ROUNDS = 4, 2, 2
PLAYERS_FOR_CALIBRATION = 1500

_EXPECTED = {"frequency": 0.4, "rarity": -0.4, "obscurity": -0.2, "unlikely": -1, "plural": -2}
_EXPECTED |= {"past_tense": -1.2, "repeats": -0.5, "doubles": 0.2, "common_letters": 0.1}
_EXPECTED |= {"odd_places": -0.1, "usual_pairs": 0.1}
START = Population(
    hard=False,
    habits=Habits(),
    appeal=dict.fromkeys([*word_traits(english_vocabulary(), ["start"]), "popular"], 0) | _EXPECTED,
    early_appeal={"repeats": -1, "common_letters": 0.2, "y_last": 0},
    letters=dict.fromkeys("abcdefghiklmnoprstuvwy", 0),  # J, Q, X and Z are too rare to fit
    openers={},
)


def predicted(crowd: Crowd, calibration: Calibration, days: Days) -> Array:
    traits = word_traits(english_vocabulary(), days.answers)
    return calibration.apply(simulated(crowd, days.answers, PLAYERS), traits)


def fit_mode(
    folder: Path, hard: bool, priors: dict[str, Population]
) -> tuple[dict[str, Population], dict[str, Any]]:
    """The population of each of the three fits, and the record of the last."""
    days, twitter, vocabulary = nyt_days(folder, hard), twitter_days(folder), english_vocabulary()
    population, populations, errors = priors["validation"], {}, {}
    effects = None
    for stage, left_out in DAYS_LEFT_OUT.items():
        seen = days[: len(days.answers) - left_out]
        openers = popular_openers(folder, hard, seen.dates[-1])
        population = replace(population, hard=hard, openers=openers)
        crowd = Crowd(vocabulary, population, days.answers + twitter.answers)
        first = effects is None
        for seed in range((HARD_ROUNDS if hard else ROUNDS) if first else LATER_ROUNDS):
            if first or effects is None:  # slopes are slow to find, and change little afterwards
                fresh = slopes(crowd, days.answers, seed)
                effects = fresh if effects is None else (effects + fresh) / 2
            improve(crowd, seen, effects, priors[stage], seed + left_out)
        population = populations[stage] = crowd.population
        shares = simulated(crowd, seen.answers, PLAYERS_FOR_CALIBRATION)
        calibration = calibrate(shares, word_traits(vocabulary, seen.answers), seen)

        checks = {stage: days[len(seen.answers) :][:DAYS_CHECKED] if left_out else seen}
        if stage == "test" and not hard:
            checks["twitter"] = twitter
        for name, checked in checks.items():
            ours = predicted(crowd, calibration, checked)
            constant = np.tile(seen.shares.mean(axis=0), (len(ours), 1))
            errors[name] = checked.errors(ours)
            print("hard" if hard else "normal", name, checked.dates[0], "to", checked.dates[-1])
            print(" ", errors[name], checked.worst_misses(ours), sep="\n  ")
            print(
                "  bias:", checked.bias(ours), "a constant:", checked.errors(constant), flush=True
            )
    record = asdict(population) | {"habits": population.habits._asdict()}
    return populations, record | {"calibration": asdict(calibration), "errors": errors}


def main() -> None:
    if len(sys.argv) != 2 or not all((Path(sys.argv[1]) / name).is_file() for name in FILES):
        sys.exit(f"Give the folder that holds {', '.join(FILES)}.")
    folder = Path(sys.argv[1])
    populations, normal = fit_mode(folder, False, dict.fromkeys(DAYS_LEFT_OUT, START))
    # Hard-mode players are taken to be like the others, except where their results say otherwise.
    _, hard = fit_mode(folder, True, populations)
    text = json.dumps({"normal": normal, "hard": hard}, indent=1)
    PEOPLE_FILE.write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
