"""Tables of fixed pairs, best first. Numba is loaded only when one has to be worked out."""

import pandas as pd

from wordle_core.results.openers import table_key
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList
from wordle_core.solver.aims import NO_LIMIT, Aim
from wordle_core.solver.catalogue import Setup
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import TableKey, read_table


def pairs_key(words: WordList, everyday: bool) -> TableKey:
    return table_key(words, "pairs-everyday" if everyday else "pairs", hard=False)


def stored_pairs(words: WordList, everyday: bool = False) -> pd.DataFrame | None:
    table = read_table(pairs_key(words, everyday))
    return table.frame if table else None


def run_pairs(
    words: WordList,
    keep: int,
    stop: Stop,
    *,
    first: str = "",
    everyday: bool = False,
    threads: int = 1,
) -> pd.DataFrame:
    """Rank pairs, or a `first` word's partners, as first, second, total, mean and finishes.

    Only if no pair always finishes in six are the totals those with no limit.
    """
    import numpy as np

    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.pairs import Pair, best_pairs, best_partners
    from wordle_core.solver.simulation import matrix_for

    setup = Setup("optimal", (first,) if first else (), aim=Aim(everyday=everyday))
    engine = Engine(matrix_for(words, setup, threads), hard=False)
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
