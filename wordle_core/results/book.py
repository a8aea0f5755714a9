"""The opening book: proven play after each colouring of an opener. Reading it loads no Numba."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from wordle_core.results.openers import RATING_TYPES, best_first, openers_key
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, read_table, write_table

COLUMNS = {
    "opener": "category",
    "pattern": "category",
    "total": "int32",  # the least for the words left, with no guess limit
    "guess": "category",  # one that reaches it
    "total_in_six": "Int32",  # missing where no play always finishes
}
_OPENERS_BETWEEN_SAVES = 25
_MEMO_BITS = 25  # 512 MB: openers that share letters share many positions


class Reply(NamedTuple):
    total: int  # with no guess limit
    guess: str | None  # None in place of an offensive word


def opening_replies(words: WordList, opener: str, hard: bool) -> dict[str, Reply] | None:
    """By pattern, the win aside; None unless the book has this opener."""
    book = _stored_book(words, hard)
    if book is None or (rows := book[book["opener"] == opener]).empty:
        return None
    replies = zip(rows["pattern"], rows["total"].tolist(), rows["guess"], strict=True)
    return {
        pattern: Reply(total, None if guess in words.offensive else guess)
        for pattern, total, guess in replies
    }


@lru_cache(maxsize=4)
def _stored_book(words: WordList, hard: bool) -> pd.DataFrame | None:
    table = read_table(openers_key(words, hard=hard, kind="book"))
    return table.frame if table else None


def extend_book(
    words: WordList,
    openers: Iterable[str],
    folder: Path,
    *,
    hard: bool,
    threads: int,
    seconds_each: float | None,
    stop: Stop,
    report: Callable[[int], None] = lambda proven: None,
) -> None:
    """Prove, in turn, the openers that the book in `folder` lacks, saving as it goes.

    One that takes longer than `seconds_each` is left for another run.
    """
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.rating import prove_replies
    from wordle_core.solver.matrix import PatternMatrix

    stored = read_table(openers_key(words, hard=hard, kind="book"), folder)
    book = stored.frame if stored else pd.DataFrame(columns=list(COLUMNS))
    bits = min(len(words.answers).bit_length() + 13, _MEMO_BITS)
    engine = Engine(PatternMatrix(words.answers, words.guesses), hard=hard, memo_bits=bits)

    def prove(opener: str) -> list[tuple[object, ...]]:
        with stop.within(seconds_each) as clock:
            return [(opener, *reply) for reply in prove_replies(engine, opener, clock)]

    proven = set(book["opener"])
    queue = (opener for opener in dict.fromkeys(openers) if opener not in proven)
    with ThreadPoolExecutor(threads) as pool:
        while not stop.stopped and (batch := list(islice(queue, _OPENERS_BETWEEN_SAVES))):
            if rows := [row for replies in pool.map(prove, batch) for row in replies]:
                book = pd.concat([book, pd.DataFrame(rows, columns=list(COLUMNS))])
                book = save_book(words, hard, book, folder)
                report(book["opener"].nunique())


def save_book(words: WordList, hard: bool, book: pd.DataFrame, folder: Path) -> pd.DataFrame:
    """Write the book, and fold its proofs into the table of openers beside it."""
    book = book.astype(COLUMNS).sort_values(["opener", "pattern"], ignore_index=True)
    write_table(openers_key(words, hard=hard, kind="book"), Table(book), folder)
    if swept := read_table(openers_key(words, hard=hard), folder):
        replies, size = book.groupby("opener", observed=True), len(words.answers)
        finishes = replies["total_in_six"].count() == replies.size()
        unlimited = size + replies["total"].sum()
        total = (size + replies["total_in_six"].sum()).where(finishes, unlimited)
        proofs = {"total": total, "lower_bound": total, "finishes": finishes}
        openers = swept.frame.set_index("word")
        for column, values in (proofs | {"total_no_limit": unlimited}).items():
            openers.loc[list(values.index), column] = values.tolist()
        ranked = best_first(words, openers.reset_index().astype(RATING_TYPES))
        write_table(openers_key(words, hard=hard), Table(ranked, swept.notes), folder)
    return book
