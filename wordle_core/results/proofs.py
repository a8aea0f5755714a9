"""Prove more openers of a list that has been swept, into its table and its opening book."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import pandas as pd

from wordle_core.results.book import COLUMNS
from wordle_core.results.openers import best_first, openers_key, ratings_table
from wordle_core.rules.conditions import Conditions
from wordle_core.solver.exact.engine import Engine
from wordle_core.solver.exact.rating import Proof, Rating, prove_replies, prove_total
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
    totals_only: bool = False,
    report: Callable[[str], None] = lambda latest: None,
) -> None:
    """Prove, in turn, the openers that the book in `folder` lacks, saving as it goes.

    With `totals_only`, prove those that the table lacks, and leave the book as it is.
    One that takes longer than `seconds_each` is left for another run.
    """
    book_key = openers_key(conditions, kind="book")
    stored, swept = read_table(book_key, folder), read_table(openers_key(conditions), folder)
    book = stored.frame if stored else pd.DataFrame(columns=list(COLUMNS))
    done = set(swept.frame.query("proven")["word"] if swept and totals_only else book["opener"])
    bits = min(len(conditions.words.answers).bit_length() + 13, _MEMO_BITS)
    engine = Engine.under(conditions, memo_bits=bits)

    def prove(opener: str) -> Proof | None:
        with stop.within(seconds_each) as clock:
            return (prove_total if totals_only else prove_replies)(engine, opener, clock)

    queue = (opener for opener in dict.fromkeys(openers) if opener not in done)
    with ThreadPoolExecutor(threads) as pool:
        while not stop.stopped and (batch := list(islice(queue, _OPENERS_BETWEEN_SAVES))):
            results = zip(batch, pool.map(prove, batch), strict=True)
            proofs = {opener: proof for opener, proof in results if proof}
            save_ratings(conditions, {word: one.rating for word, one in proofs.items()}, folder)
            if rows := [(word, *reply) for word, one in proofs.items() for reply in one.replies]:
                book = pd.concat([book, pd.DataFrame(rows, columns=list(COLUMNS))])
                book = book.astype(COLUMNS).sort_values(["opener", "pattern"], ignore_index=True)
                write_table(book_key, Table(book), folder)
            report(batch[-1])


def save_ratings(conditions: Conditions, ratings: dict[str, Rating], folder: Path) -> None:
    """Put these ratings in the table of openers, if `folder` has one."""
    key = openers_key(conditions)
    if ratings and (swept := read_table(key, folder)):
        openers = swept.frame.set_index("word")
        openers.update(ratings_table(ratings))
        write_table(
            key, Table(best_first(conditions.words, openers.reset_index()), swept.notes), folder
        )
