"""Tables of openers: a full sweep where one has been run, or else a quick survey."""

import pandas as pd

from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.hard_mode import Difficulty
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

SURVEYED_OPENERS = 40
RATING_TYPES = {"finishes": "boolean", "total_no_limit": "Int64"}


def filed_mode(conditions: Conditions) -> Difficulty:
    """Return the mode under which tables are filed. Ultra's go with hard mode's."""
    return Difficulty.of(hard=conditions.difficulty.is_hard)


def table_key(conditions: Conditions, name: str, detail: str = "") -> TableKey:
    """Return the key of a table that the solver made. Any aim or limit belongs in its name."""
    rules = ", ".join(filter(None, [filed_mode(conditions), f"{MAX_GUESSES} guesses", detail]))
    return TableKey(conditions.words, name, rules, ALGORITHM_VERSION)


def openers_key(conditions: Conditions, kind: str = "openers") -> TableKey:
    return table_key(conditions, f"{kind}-{filed_mode(conditions)}")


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
    return next(iter(conditions.words.inoffensive(conditions.allowed(rated))), None)


def run_survey(conditions: Conditions, stop: Stop) -> pd.DataFrame:
    """How every opener splits the answers, with an upper bound for the most promising."""
    from wordle_core.solver.exact import rating
    from wordle_core.solver.exact.engine import Engine

    words = conditions.words
    engine = Engine.under(Conditions(words, filed_mode(conditions)))
    frame = pd.DataFrame(
        {"word": words.guesses, **rating.split_figures(engine.matrix, words.guesses)}
    )
    frame = frame.sort_values(["parts", "entropy"], ascending=False, ignore_index=True)
    ratings: list[rating.Rating] = []
    for word in frame["word"][:SURVEYED_OPENERS]:
        if not (ratings and stop.stopped):
            total, finishes = rating.estimate(engine, word)
            ratings.append(rating.Rating(total, 0, finishes, None))
            stop.progress = len(ratings) / SURVEYED_OPENERS
    frame = best_first(words, frame.join(pd.DataFrame(ratings).astype(RATING_TYPES)))
    if not stop.stopped:
        keep_table(openers_key(conditions, kind="survey"), Table(frame))
    return frame


def best_first(words: WordList, rated: pd.DataFrame) -> pd.DataFrame:
    """Add the derived columns. Openers that always finish in time come before the others."""
    frame = rated.assign(
        proven=(rated["total"] == rated["lower_bound"]) & rated["finishes"].notna(),
        answer=rated["word"].isin(words.answers),
        mean=rated["total"] / len(words.answers),
        stuck=~rated["finishes"].fillna(False),
        unrated=rated["entropy"].where(rated["total"].isna(), 0) * -1,
    )
    order = ["stuck", "total", "unrated", "word"]
    return frame.sort_values(order, ignore_index=True).drop(columns=["stuck", "unrated"])
