"""Tables of openers: a full sweep where one has been run, or else a quick survey."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import pandas as pd

from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import ALGORITHM_VERSION
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import (
    Table,
    TableKey,
    keep_table,
    read_copies,
    read_table,
)

if TYPE_CHECKING:
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.exact.rating import Rating

SURVEYED_OPENERS = 40
_RATING_TYPES = {"finishes": "boolean", "total_no_limit": "Int64"}


def table_key(conditions: Conditions, name: str, detail: str = "") -> TableKey:
    """Return the key of a table that the solver made. Any aim or limit belongs in its name."""
    mode = conditions.difficulty.base_mode
    rules = ", ".join(filter(None, [mode, f"{MAX_GUESSES} guesses", detail]))
    return TableKey(conditions.words, name, rules, ALGORITHM_VERSION)


def openers_key(conditions: Conditions, kind: str = "openers") -> TableKey:
    return table_key(conditions, f"{kind}-{conditions.difficulty.base_mode}")


def stored_openers(conditions: Conditions, *, or_survey: bool = False) -> pd.DataFrame | None:
    """Return every opener of the list, best first, as rated for the textbook problem of its mode.

    In a sweep, the first row is proven to be the best. Where both a shipped sweep and the user's
    own are stored, the one with more proofs is used.
    """
    sweeps = [table.frame for table in read_copies(openers_key(conditions))]
    if sweeps:
        return max(sweeps, key=lambda frame: frame["proven"].sum())
    survey = read_table(openers_key(conditions, kind="survey")) if or_survey else None
    return survey.frame if survey else None


def best_opener(conditions: Conditions) -> str | None:
    """Return the best stored opener that the conditions allow, or None if none is stored."""
    table = stored_openers(conditions, or_survey=True)
    if table is None:
        return None
    rated = table.loc[table["mean"].notna(), "word"]
    return next(iter(offered_openers(conditions, rated)), None)


def offered_openers(conditions: Conditions, ranked: Iterable[str]) -> list[str]:
    """Keep, in order, the openers that may be advised: those allowed, and not offensive."""
    return conditions.words.inoffensive(conditions.allowed(ranked))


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

    return pd.DataFrame({"word": openers, **split_figures(engine.matrix, openers)})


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
