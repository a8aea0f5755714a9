"""Prove more openers of a list that has been swept, in its table of openers."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wordle_core.errors import InputError
from wordle_core.results.opener_survey import (
    best_first,
    ratings_table,
)
from wordle_core.results.openers import openers_key
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.exact.engine import Engine
from wordle_core.solver.exact.rating import Rating, prove_total
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, read_table, write_table

_OPENERS_BETWEEN_SAVES = 25
_MEMO_BITS = 25  # 512 MB: openers that share letters share many positions


def prove_openers(
    conditions: Conditions,
    openers: Iterable[str],
    folder: Path,
    *,
    threads: int,
    seconds_each: float | None,
    stop: Stop,
    report: Callable[[str], None] = lambda latest: None,
) -> None:
    """Prove, in turn, those of the openers that the table in `folder` lacks, saving as it goes.

    One that takes longer than `seconds_each` is left for another run.
    """
    key = openers_key(conditions)
    table = read_table(key, folder)
    if table is None:
        raise InputError(f"There is no table of openers at {folder / key.path}: sweep it first.")
    done = set(table.frame.loc[table.frame["proven"], "word"])
    queue = [opener for opener in dict.fromkeys(openers) if opener not in done]
    memo_bits = min(len(conditions.words.answers).bit_length() + 13, _MEMO_BITS)
    engine = Engine.under(conditions, memo_bits=memo_bits)

    def prove(opener: str) -> Rating | None:
        with stop.within(seconds_each) as clock:
            return prove_total(engine, opener, clock)

    with ThreadPoolExecutor(threads) as pool:
        for start in range(0, len(queue), _OPENERS_BETWEEN_SAVES):
            if stop.stopped:
                return
            batch = queue[start : start + _OPENERS_BETWEEN_SAVES]
            results = zip(batch, pool.map(prove, batch), strict=True)
            if proven := {opener: rating for opener, rating in results if rating}:
                table = _with_ratings(conditions, table, proven)
                write_table(key, table, folder)
            report(batch[-1])


def _with_ratings(conditions: Conditions, table: Table, ratings: dict[str, Rating]) -> Table:
    openers = table.frame.set_index("word")
    openers.update(ratings_table(ratings))
    return Table(best_first(conditions.words, openers.reset_index()), table.notes)
