"""A fair sample of a list's openers, solved, to place a word where not all of them are.

The openers are lined up by the information that they give, which is a good guide to their rank.
The sample takes them at even steps along that line, from a seeded start. So every opener has the
same chance to be drawn, and the sample cannot be all strong or all weak ones.
"""

import random

import pandas as pd

from wordle_core.results.opener_survey import (
    best_first,
    estimated_rating,
    ratings_table,
    split_table,
)
from wordle_core.results.openers import openers_key
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

SAMPLE_SIZE = 50
_SEED = 1
_SECONDS_EACH_IN_APP = 0.3  # so that the whole sample fits in a job's time


def sample_key(conditions: Conditions) -> TableKey:
    return openers_key(conditions, kind="sample")


def stored_sample(conditions: Conditions) -> pd.DataFrame | None:
    """Return the sample, best first, with the columns of a table of openers."""
    table = read_table(sample_key(conditions))
    return table.frame if table else None


def run_sample(conditions: Conditions, stop: Stop) -> pd.DataFrame:
    """Solve the sample within a job's time, and keep it unless it was cut short."""
    sample = solve_sample(conditions, stop, seconds_each=_SECONDS_EACH_IN_APP)
    if not stop.stopped:
        keep_table(sample_key(conditions), Table(sample))
    return sample


def solve_sample(conditions: Conditions, stop: Stop, *, seconds_each: float | None) -> pd.DataFrame:
    """Prove each drawn opener's total, or settle for a narrow search's after `seconds_each`.

    A slow opener is never left out, since the slow ones are the poor ones. If the search is
    stopped, those that were reached are a smaller sample, and as fair.
    """
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.rating import prove_total

    engine = Engine.under(conditions)
    splits = split_table(engine, conditions.words.guesses)
    drawn = draw_sample(splits)
    ratings = {}
    for word in drawn:
        with stop.within(seconds_each) as clock:
            proven = prove_total(engine, word, clock)
        ratings[word] = proven or estimated_rating(engine, word)
        stop.progress = len(ratings) / len(drawn)
        if stop.stopped:
            break
    return best_first(conditions.words, splits.join(ratings_table(ratings), on="word", how="inner"))


def draw_sample(splits: pd.DataFrame) -> list[str]:
    """Draw from a table of each opener's `word` and `entropy`, and shuffle what is drawn."""
    lined_up = splits.sort_values(["entropy", "word"])["word"].tolist()
    size = min(SAMPLE_SIZE, len(lined_up))
    step = len(lined_up) / size
    # Of Random's methods, only `random` gives the same numbers in every version of Python.
    chance = random.Random(_SEED)
    start = chance.random() * step
    drawn = [lined_up[int(start + place * step)] for place in range(size)]
    return sorted(drawn, key=lambda _word: chance.random())
