"""The opening book: proven play after each colouring of an opener. Reading it loads no Numba."""

from functools import lru_cache
from typing import NamedTuple

import pandas as pd

from wordle_core.results.openers import openers_key
from wordle_core.rules.conditions import Conditions
from wordle_core.storage.parquet_tables import read_table

COLUMNS = {
    "opener": "category",
    "pattern": "category",
    "total": "int32",  # the least for the words left, with no guess limit
    "guess": "category",  # one that reaches it
    "total_in_six": "Int32",  # missing where no play always finishes
}


class Reply(NamedTuple):
    total: int  # with no guess limit
    guess: str | None  # None in place of an offensive word
    total_in_six: int | None  # None where no play always finishes


def opening_replies(conditions: Conditions, opener: str) -> dict[str, Reply] | None:
    """The reply to each pattern but the win, or None if the book lacks this opener."""
    book = _stored_book(conditions) if conditions.is_textbook else None
    if book is None or (rows := book[book["opener"] == opener]).empty:
        return None
    return {
        row["pattern"]: Reply(
            row["total"],
            None if row["guess"] in conditions.words.offensive else row["guess"],
            row["total_in_six"],
        )
        for row in rows.to_dict("records")
    }


@lru_cache(maxsize=4)
def _stored_book(conditions: Conditions) -> pd.DataFrame | None:
    table = read_table(openers_key(conditions, kind="book"))
    return table.frame if table else None
