"""Rate every opener of a list, in shards that survive a kill, on threads or a Dask cluster."""

import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordle_core.errors import InputError, quoted
from wordle_core.results.opener_survey import (
    best_first,
    estimated_rating,
    ratings_table,
    split_table,
)
from wordle_core.results.openers import openers_key, table_key
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.exact import rating
from wordle_core.solver.exact.engine import Engine
from wordle_core.solver.kernels.state import IMPOSSIBLE
from wordle_core.solver.matrix import matrix_for, thread_count
from wordle_core.storage.parquet_tables import (
    Table,
    TableKey,
    computed_dir,
    read_table,
    write_table,
)

SHARD_SIZE = 50
_SCOUTS_PER_PROOF = 4
_PROMISING_OPENERS = 500
_QUICK_PROBES = 2000  # the others are played with the answers and only this many more words
_CONNECT_SECONDS = 10
_engine_lock = threading.Lock()

Progress = Callable[[str, int, int], None]  # stage, openers done, openers in all


class _Engines(NamedTuple):
    full: Engine
    quick: Engine  # chooses among fewer words


def sweep(
    conditions: Conditions, *, prove: int, pool: Executor, folder: Path, progress: Progress
) -> pd.DataFrame:
    """Build the table of openers in `folder`, proving which are the best `prove` and their totals.

    The most promising openers are estimated first. The total in place `prove` among them is
    the *bar*: each opener is then either solved exactly or proved to be above it.
    """
    matrix = _engines(conditions).full.matrix
    by_parts = np.argsort(-matrix.parts(matrix.all_answers()).astype(int), kind="stable")
    queue = [matrix.words[guess] for guess in by_parts]
    shards = _Shards(conditions, pool, progress)

    scouts = shards.gather("Scouting", queue[: prove * _SCOUTS_PER_PROOF], bar=None)
    finishing = scouts.loc[scouts["finishes"].fillna(value=False), "total"].sort_values()
    bar = int(finishing.iloc[prove - 1]) if len(finishing) >= prove else IMPOSSIBLE - 1
    frame = best_first(conditions.words, shards.gather("Rating", queue, bar))
    write_table(openers_key(conditions), Table(frame, {"prove": prove}), folder)
    shards.discard()
    return frame


@contextmanager
def workers(threads: int | None, scheduler: str | None) -> Iterator[Executor]:
    """Give local threads, or the workers of the Dask scheduler at this address."""
    if scheduler is None:
        pool = ThreadPoolExecutor(thread_count(threads))
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)
        return
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError(
            '--scheduler needs Dask: install it with pip install ".[dask]".'
        ) from error
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {quoted(scheduler)}.") from error
    with client:
        yield client.get_executor(pure=False)


class _Shards:
    """Batches of openers, each rated by a worker and saved to disk as soon as it is done."""

    def __init__(self, conditions: Conditions, pool: Executor, progress: Progress) -> None:
        self.conditions = conditions
        self.pool = pool
        self.progress = progress

    def gather(self, stage: str, queue: list[str], bar: int | None) -> pd.DataFrame:
        """Rate these openers, reading from disk the shards that an earlier run left.

        With no `bar`, they are only estimated.
        """
        frames = {}
        running = {}
        for start in range(0, len(queue), SHARD_SIZE):
            batch = queue[start : start + SHARD_SIZE]
            key = self._key(f"{stage.lower()}-{start:06}", f"bar {bar}, {len(batch)} openers")
            if stored := read_table(key, computed_dir()):
                frames[key] = stored.frame
            else:
                promising = start < _PROMISING_OPENERS
                task = self.pool.submit(
                    _rate_shard, self.conditions, batch, bar, promising=promising
                )
                running[task] = key
        done = sum(map(len, frames.values()))
        self.progress(stage, done, len(queue))
        for finished in as_completed(running):
            key = running[finished]
            frames[key] = finished.result()
            write_table(key, Table(frames[key]), computed_dir())
            done += len(frames[key])
            self.progress(stage, done, len(queue))
        return pd.concat(frames.values(), ignore_index=True)

    def discard(self) -> None:
        any_shard = computed_dir() / self._key("any", detail="").path
        shutil.rmtree(any_shard.parent, ignore_errors=True)

    def _key(self, name: str, detail: str) -> TableKey:
        name = f"shards-{self.conditions.difficulty}/{name}"
        return table_key(self.conditions, name, detail)


def _rate_shard(
    conditions: Conditions, batch: list[str], bar: int | None, *, promising: bool
) -> pd.DataFrame:
    engines = _engines(conditions)
    if bar is None:
        return ratings_table({word: estimated_rating(engines.full, word) for word in batch})
    quick = None if promising else engines.quick
    ratings = {word: rating.rate(engines.full, word, bar, quick) for word in batch}
    return split_table(engines.full, batch).join(ratings_table(ratings), on="word")


def _engines(conditions: Conditions) -> _Engines:
    """Return the process's one pair of engines, so that its threads and shards share memos."""
    with _engine_lock:
        return _latest_engines(conditions)


@lru_cache(maxsize=1)
def _latest_engines(conditions: Conditions) -> _Engines:
    matrix = matrix_for(conditions)
    bits = min(matrix.answer_count.bit_length() + 11, 23)
    engine = partial(Engine.under, conditions, matrix, memo_bits=bits)
    return _Engines(full=engine(), quick=engine(probes=_QUICK_PROBES))
