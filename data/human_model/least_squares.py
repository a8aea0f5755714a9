"""Fit a population, and then its calibration, by damped Gauss-Newton steps."""

from collections import defaultdict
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
_PLAYERS_FOR_SLOPES = 100
_PLAYERS_FOR_ERRORS = 1000
_DAMPING = 0.02
_LONGEST_MOVE = 1.5  # in steps
_HABIT_PULL = 0.02  # how strongly the prior holds a habit
_TASTE_PULL = 0.06  # and any other parameter
_TURNS = 6
_CALIBRATION_ROUNDS = 30
_NUDGE = 1e-5  # for a numerical derivative
_OUTLIER = 0.2  # guesses: a larger miss counts in proportion, not squared
# A step is a change that matters but is still about linear. It is also the unit of the prior.
_USUAL_STEP = 0.4
_LETTER_STEP = 0.25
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
    """List the parameters that are fitted."""
    groups = {group: getattr(population, group) for group in _GROUPS}
    groups["habits"] = population.habits._asdict()
    return {
        (group, name): value
        for group, named in groups.items()
        for name, value in named.items()
        if not (population.difficulty.is_hard and "probe" in name)  # hard mode has none
    }


def _with_values(population: Population, values: Values) -> Population:
    groups: dict[str, dict[str, float]] = defaultdict(dict)
    for (group, name), value in values.items():
        groups[group][name] = round(float(value), 3)
    return replace(
        population,
        habits=Habits(**population.habits._asdict() | groups["habits"]),
        appeal=groups["appeal"],
        early_appeal=groups["early_appeal"],
        letters=groups["letters"],
    )


def _steps(values: Values) -> Array:
    return np.array([_step(group, name) for group, name in values])


def _step(group: str, name: str) -> float:
    return _LETTER_STEP if group == "letters" else _STEPS.get(name, _USUAL_STEP)


def _targets(shares: Array) -> Array:
    """Give what the fit compares: the mean, and the share solved by each turn from the second."""
    return np.column_stack([shares @ GUESSES, 1.5 * np.cumsum(shares, axis=1)[:, 1:-1]])


def _without_shape(misses: Array) -> Array:
    """Mostly overlook a miss in the distribution's usual shape, which calibration mends."""
    usual = misses.mean(axis=0)
    usual[0] = 0
    return np.asarray(misses - 0.8 * usual)


def simulated(crowd: Crowd, answers: list[str], players: int, seed: int = 0) -> Array:
    """Give the crowd's shares, indexed [answer, outcome]."""
    return np.array([crowd.shares(answer, players, seed) for answer in answers])


def slopes(crowd: Crowd, answers: list[str], seed: int) -> Array:
    """Measure the effect of one step in each parameter, indexed [day, target, parameter].

    No real result goes into it.
    """
    population = crowd.population
    values = _values(population)
    directions = np.random.default_rng(seed).choice([-1, 1], len(values))
    before = _targets(simulated(crowd, answers, _PLAYERS_FOR_SLOPES, seed))
    effects = []
    for key, step, direction in zip(values, _steps(values), directions, strict=True):
        stepped = values | {key: values[key] + step * direction}
        crowd.adopt(_with_values(population, stepped))
        after = _targets(simulated(crowd, answers, _PLAYERS_FOR_SLOPES, seed))
        effects.append((after - before) * direction)
    crowd.adopt(population)
    return np.stack(effects, axis=-1)


def improve(crowd: Crowd, days: Days, effects: Array, prior: Population, seed: int) -> None:
    """Move the crowd one step towards these days, which are the first of those in `effects`."""
    values = _values(crowd.population)
    prior_values = _values(prior)
    # Seeded apart from the slopes, or their shared noise would bias the step.
    ours = simulated(crowd, days.answers, _PLAYERS_FOR_ERRORS, seed=1000 + seed)
    misses = _without_shape(_targets(days.shares) - _targets(ours))
    trust = np.sqrt(_OUTLIER / np.maximum(np.abs(misses[:, :1]), _OUTLIER))
    trusted_effects = _without_shape(effects[: len(misses)]) * trust[:, :, None]
    design = trusted_effects.reshape(-1, len(values))

    pull = np.array([_HABIT_PULL if group == "habits" else _TASTE_PULL for group, _ in values])
    now = np.array(list(values.values()))
    steps = _steps(values)
    strayed = (now - [prior_values[key] for key in values]) / steps
    move = np.linalg.solve(
        design.T @ design + np.diag(pull + _DAMPING),
        design.T @ (misses * trust).ravel() - pull * strayed,
    )
    moved = now + np.clip(move, -_LONGEST_MOVE, _LONGEST_MOVE) * steps
    crowd.adopt(_with_values(crowd.population, dict(zip(values, moved, strict=True))))


def calibrate(shares: Array, traits: dict[str, Array], days: Days) -> Calibration:
    """Find the calibration that takes the simulated `shares` closest to the real days'."""

    def misses(numbers: Array) -> Array:
        ours = _calibration(numbers).apply(shares, traits)
        first_guess = 3 * (ours - days.shares)[:, :1]
        return np.hstack([first_guess, _targets(ours) - _targets(days.shares)]).ravel()

    numbers = np.array([0.0] * _TURNS + [1.0] * _TURNS + [0.0] * len(CALIBRATED_TRAITS))
    identity = np.eye(len(numbers))
    for _ in range(_CALIBRATION_ROUNDS):
        now = misses(numbers)
        derivatives = [(misses(numbers + nudge) - now) / _NUDGE for nudge in _NUDGE * identity]
        design = np.column_stack(derivatives)
        numbers -= np.linalg.solve(design.T @ design + 1e-3 * identity, design.T @ now)
    return _calibration(numbers.round(3))


def _calibration(numbers: Array) -> Calibration:
    """Read a vector that holds each turn's offset, each turn's slope, and each trait's effect."""
    offsets, turn_slopes, effects = np.split(numbers, [_TURNS, 2 * _TURNS])
    return Calibration(
        offsets=offsets.tolist(),
        slopes=turn_slopes.tolist(),
        traits=dict(zip(CALIBRATED_TRAITS, effects.tolist(), strict=True)),
    )
