"""Tables of fixed pairs, best first. Numba is loaded only when one has to be worked out."""

import numpy as np
import pandas as pd

from wordle_core.results.openers import table_key
from wordle_core.rules.aims import NO_LIMIT
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import TableKey, read_table


def pairs_key(conditions: Conditions) -> TableKey:
    return table_key(conditions, "pairs-everyday" if conditions.everyday else "pairs")


def stored_pairs(conditions: Conditions) -> pd.DataFrame | None:
    table = read_table(pairs_key(conditions))
    return table.frame if table else None


def run_pairs(
    conditions: Conditions,
    keep: int,
    stop: Stop,
    *,
    first: str = "",
    threads: int = 1,
) -> pd.DataFrame:
    """Find the best `keep` pairs, or the best partners of a `first` word.

    Each row has the `first` and `second` word, their `total` and `mean`, and `finishes`.
    Only if no pair always finishes in six are the totals those with no limit.
    """
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.pairs import Pair, best_pairs, best_partners
    from wordle_core.solver.matrix import matrix_for

    words = conditions.words
    engine = Engine(matrix_for(conditions, [first] if first else [], threads))
    offensive = words.offensive
    allowed = np.flatnonzero([word not in offensive for word in engine.matrix.words])
    for limit in (MAX_GUESSES, NO_LIMIT):
        if first:
            pairs = best_partners(engine, first, allowed, keep, limit, stop)
        else:
            pairs = best_pairs(engine, allowed, keep, limit, threads, stop)
        if pairs:
            break
    frame = pd.DataFrame(pairs, columns=Pair._fields)[["first", "second", "total"]]
    return frame.assign(mean=frame["total"] / len(words.answers), finishes=limit == MAX_GUESSES)
