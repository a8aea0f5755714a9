"""Fit a population, and then its calibration, by damped Gauss-Newton steps."""

from dataclasses import replace

import numpy as np

from data.human_model.days import Days
from wordle_core.human_model.calibration import GUESSES, Calibration
from wordle_core.human_model.crowd import Crowd
from wordle_core.human_model.parameters import Population
from wordle_core.human_model.vocabulary import Array
from wordle_core.solver.kernels.habits import Habits

Values = dict[tuple[str, str], float]  # by group and name

CALIBRATED_TRAITS = ("rarest_pair", "s_last", "repeats", "frequency")
_GROUPS = ("appeal", "early_appeal", "letters")
_PLAYERS_FOR_SLOPES, _PLAYERS_FOR_ERRORS = 100, 1000
_DAMPING, _LONGEST_MOVE = 0.02, 1.5  # in steps
_OUTLIER = 0.2  # guesses: a larger miss counts in proportion, not squared
# A step is a change that matters but is still about linear. It is also the unit of the prior.
_USUAL_STEP, _LETTER_STEP = 0.4, 0.25
_STEPS = {
    name: step
    for step, names in {
        0.15: "common_letters odd_places usual_pairs stuck_choice",
        0.25: "frequency vividness popular rarest_pair same_start grasp_spread",
        0.6: "unlikely probe_second probe_third vowels_first s_last",
        1.0: "plural past_tense probe_focus stuck_probes stuck_second stuck_last",
        2.0: "splitting",
    }.items()
    for name in names.split()
}


def _values(population: Population) -> Values:
    groups = {group: getattr(population, group) for group in _GROUPS}
    groups["habits"] = population.habits._asdict()
    return {
        (group, name): value
        for group, named in groups.items()
        for name, value in named.items()
        if not (population.hard and "probe" in name)  # hard mode has none
    }


def _with_values(population: Population, values: Values) -> Population:
    def named(wanted: str) -> dict[str, float]:
        return {name: round(float(v), 3) for (group, name), v in values.items() if group == wanted}

    habits = Habits(**population.habits._asdict() | named("habits"))
    appeal, early, letters = map(named, _GROUPS)
    return replace(population, habits=habits, appeal=appeal, early_appeal=early, letters=letters)


def _steps(values: Values) -> Array:
    return np.array(
        [_LETTER_STEP if g == "letters" else _STEPS.get(name, _USUAL_STEP) for g, name in values]
    )


def _targets(shares: Array) -> Array:
    """What is compared: the mean, and the share solved by each turn from the second."""
    return np.column_stack([shares @ GUESSES, 1.5 * np.cumsum(shares, axis=1)[:, 1:-1]])


def _without_shape(misses: Array) -> Array:
    """Mostly overlook a miss in the distribution's usual shape, which calibration mends."""
    usual = misses.mean(axis=0)
    usual[0] = 0
    return np.asarray(misses - 0.8 * usual)


def simulated(crowd: Crowd, answers: list[str], players: int, seed: int = 0) -> Array:
    return np.array([crowd.shares(answer, players, seed) for answer in answers])


def slopes(crowd: Crowd, answers: list[str], seed: int) -> Array:
    """[day, target, parameter]: the effect of one step. No real result goes into it."""
    population, values = crowd.population, _values(crowd.population)
    directions = np.random.default_rng(seed).choice([-1, 1], len(values))
    before, effects = _targets(simulated(crowd, answers, _PLAYERS_FOR_SLOPES, seed)), []
    for key, step, direction in zip(values, _steps(values), directions, strict=True):
        crowd.adopt(_with_values(population, values | {key: values[key] + step * direction}))
        after = _targets(simulated(crowd, answers, _PLAYERS_FOR_SLOPES, seed))
        effects.append((after - before) * direction)
    crowd.adopt(population)
    return np.stack(effects, axis=-1)


def improve(crowd: Crowd, days: Days, effects: Array, prior: Population, seed: int) -> None:
    """Move the crowd towards these days, which are the first of those in `effects`."""
    values, centre = _values(crowd.population), _values(prior)
    # Seeded apart from the slopes, or their shared noise would bias the step.
    ours = simulated(crowd, days.answers, _PLAYERS_FOR_ERRORS, 1000 + seed)
    misses = _without_shape(_targets(days.shares) - _targets(ours))
    trust = np.sqrt(_OUTLIER / np.maximum(np.abs(misses[:, :1]), _OUTLIER))
    design = (_without_shape(effects[: len(misses)]) * trust[:, :, None]).reshape(-1, len(values))
    pull = np.array([0.02 if group == "habits" else 0.06 for group, _ in values])
    now, steps = np.array(list(values.values())), _steps(values)
    strayed = (now - [centre[key] for key in values]) / steps
    move = np.linalg.solve(
        design.T @ design + np.diag(pull + _DAMPING),
        design.T @ (misses * trust).ravel() - pull * strayed,
    )
    moved = now + np.clip(move, -_LONGEST_MOVE, _LONGEST_MOVE) * steps
    crowd.adopt(_with_values(crowd.population, dict(zip(values, moved, strict=True))))


def calibrate(shares: Array, traits: dict[str, Array], days: Days) -> Calibration:
    def calibration(numbers: list[float]) -> Calibration:
        effects = dict(zip(CALIBRATED_TRAITS, numbers[12:], strict=True))
        return Calibration(numbers[:6], numbers[6:12], effects)

    def misses(numbers: Array) -> Array:
        ours = calibration(numbers.tolist()).apply(shares, traits)
        first = 3 * (ours - days.shares)[:, :1]
        return np.hstack([first, _targets(ours) - _targets(days.shares)]).ravel()

    numbers = np.array([0.0] * 6 + [1.0] * 6 + [0.0] * len(CALIBRATED_TRAITS))
    for _ in range(30):
        now, nudges = misses(numbers), 1e-5 * np.eye(len(numbers))
        design = np.column_stack([(misses(numbers + nudge) - now) / 1e-5 for nudge in nudges])
        numbers -= np.linalg.solve(design.T @ design + 1e-3 * np.eye(len(numbers)), design.T @ now)
    return calibration(numbers.round(3).tolist())
