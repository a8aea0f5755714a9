"""Rate openers, and make tables of their ratings. A survey rates only the most promising."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import pandas as pd

from wordle_core.results.openers import openers_key
from wordle_core.rules.conditions import Conditions
from wordle_core.rules.words import WordList
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, keep_table

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.rating import Rating

SURVEYED_OPENERS = 40
_RATING_TYPES = {"finishes": "boolean", "total_no_limit": "Int64"}


def run_survey(conditions: Conditions, stop: Stop) -> pd.DataFrame:
    """Measure how every opener splits the answers, and play out the most promising few.

    The table is kept unless the work was cut short.
    """
    from wordle_core.solver.exact.engine import Engine

    words = conditions.words
    engine = Engine.under(Conditions(words, conditions.difficulty.base_mode))
    splits = split_table(engine, words.guesses)
    splits = splits.sort_values(["parts", "entropy"], ascending=False, ignore_index=True)
    ratings = {}
    for word in splits["word"][:SURVEYED_OPENERS]:
        ratings[word] = estimated_rating(engine, word)
        stop.progress = len(ratings) / SURVEYED_OPENERS
        if stop.stopped:
            break
    survey = best_first(words, splits.join(ratings_table(ratings), on="word"))
    if not stop.stopped:
        keep_table(openers_key(conditions, kind="survey"), Table(survey))
    return survey


def split_table(engine: "Engine", openers: Sequence[str]) -> pd.DataFrame:
    """Give each `word` with its `entropy`, its `parts`, and their `expected` and `worst` size."""
    from wordle_core.solver.exact.rating import split_figures

    # In the matrix's own order, neighbours share cache lines, which is three times as fast.
    wanted = set(openers)
    in_order = [word for word in engine.matrix.words if word in wanted]
    figures = pd.DataFrame(split_figures(engine.matrix, in_order), index=in_order)
    return pd.DataFrame({"word": openers}).join(figures, on="word")


def estimated_rating(engine: "Engine", opener: str) -> "Rating":
    """Rate an opener by a narrow search, which finds a strategy and proves nothing."""
    from wordle_core.solver.exact.rating import Rating, estimate

    total, finishes = estimate(engine, opener)
    return Rating(total, lower_bound=0, finishes=finishes, total_no_limit=None)


def ratings_table(ratings: Mapping[str, "Rating"]) -> pd.DataFrame:
    """Make a table with a column for each field of a rating, indexed by word."""
    return pd.DataFrame(ratings.values(), index=list(ratings)).astype(_RATING_TYPES)


def best_first(words: WordList, rated: pd.DataFrame) -> pd.DataFrame:
    """Add the derived columns, and sort. Openers that always finish in time come first.

    Those that were not played out come last, in order of their entropy.
    """
    frame = rated.assign(
        proven=(rated["total"] == rated["lower_bound"]) & rated["finishes"].notna(),
        answer=rated["word"].isin(words.answers),
        mean=rated["total"] / len(words.answers),
        stuck=~rated["finishes"].fillna(value=False),
        unrated_order=-rated["entropy"].where(rated["total"].isna(), 0),
    )
    frame = frame.sort_values(["stuck", "total", "unrated_order", "word"], ignore_index=True)
    return frame.drop(columns=["stuck", "unrated_order"])
