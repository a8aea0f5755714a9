"""Fit how the NYT picks its next answer: python -m data.fit_past_answers

A conditional logit over the likely and rare words. A day's traits come from earlier days alone.
"""

import json

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordle_core.coach.past_weights import COEFFICIENTS_FILE, ages_of, rare_words, word_traits
from wordle_core.rules.real_game import shipped_answers
from wordle_core.rules.usage import Usage, english_usage
from wordle_core.rules.words import DEFAULT_LIST, HELPER_LIST, load_list

FIRST_FITTED = 1300  # before it, answers from off the list were much rarer
LAST_FITTED = 1799  # later days are kept for measuring the advice
FIRST_REPEAT = 1689  # the day on which the NYT began to repeat answers on purpose
CHECKED_DAYS = 55
_RIDGE = 2.0  # a prior of about ±0.7 on every coefficient but the shares below
_NEWTON_STEPS = 8
_SHARES = ("used", "off_list", "used_before_repeats")

Array = NDArray[np.float64]


def choices(answers: list[str]) -> tuple[list[str], Array, list[int]]:
    """Return the traits' names, their values by day and word, and each day's chosen word."""
    pool = sorted({*load_list(HELPER_LIST).answers, *rare_words()})
    listed = set(load_list(DEFAULT_LIST).answers)
    usage = english_usage()
    tables, chosen = [], []
    for day in range(FIRST_FITTED, len(answers)):
        if answers[day] in pool:
            ages = ages_of(answers[:day])
            table = pd.DataFrame(
                word_traits(usage.get(word, Usage()), ages.get(word), listed=word in listed)
                for word in pool
            )
            table["used_before_repeats"] = table["used"] * (day < FIRST_REPEAT)
            tables.append(table.astype(float).fillna(0).sort_index(axis=1))
            chosen.append(pool.index(answers[day]))
    return tables[0].columns.tolist(), np.array(tables), chosen


def chances(traits: Array, coefficients: Array) -> Array:
    """Return each word's chance on each day."""
    odds = np.exp(traits @ coefficients)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def fit(names: list[str], traits: Array, chosen: list[int]) -> Array:
    """Fit the coefficients by Newton's method, since the penalised likelihood is concave."""
    is_share = np.isin(names, _SHARES)
    ridge = np.diag(np.where(is_share, 0.01, _RIDGE))
    coefficients = np.where(is_share, -2.0, 0)
    flat = traits.reshape(-1, len(names))  # a row for each word on each day
    seen = traits[range(len(chosen)), chosen]  # those of each day's answer
    for _ in range(_NEWTON_STEPS):
        shares = chances(traits, coefficients)
        means = np.einsum("dw,dwt->dt", shares, traits)
        curvature = (flat * shares.reshape(-1, 1)).T @ flat - means.T @ means + ridge
        coefficients += np.linalg.solve(curvature, (seen - means).sum(0) - ridge @ coefficients)
    return coefficients


def main() -> None:
    answers = list(shipped_answers()[: LAST_FITTED + 1])
    names, traits, chosen = choices(answers)
    earlier = fit(names, traits[:-CHECKED_DAYS], chosen[:-CHECKED_DAYS])
    later = chances(traits[-CHECKED_DAYS:], earlier)[range(CHECKED_DAYS), chosen[-CHECKED_DAYS:]]
    print(
        f"The last {CHECKED_DAYS} days, from a fit without them: {-np.log2(later).mean():.2f} "
        f"bits a day, against {np.log2(traits.shape[1]):.2f} with equal weights."
    )
    fitted = dict(zip(names, fit(names, traits, chosen).round(2).tolist(), strict=True))
    del fitted["used_before_repeats"]
    document = {"version": 1, "puzzles": [FIRST_FITTED, len(answers) - 1], "coefficients": fitted}
    COEFFICIENTS_FILE.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
