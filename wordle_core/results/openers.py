"""Tables of openers: a full sweep where one has been run, or else a quick survey."""

import pandas as pd

from wordle_core.rules.game import MAX_GUESSES
from wordle_core.rules.words import WordList
from wordle_core.solver.catalogue import ALGORITHM_VERSION
from wordle_core.solver.stopping import Stop
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table

SURVEYED_OPENERS = 40
RATING_TYPES = {"finishes": "boolean", "total_no_limit": "Int64"}


def mode_name(hard: bool) -> str:
    return "hard" if hard else "normal"


def table_key(words: WordList, name: str, *, hard: bool, detail: str = "") -> TableKey:
    """The key of a table that the solver made under the game's rules."""
    rules = ", ".join(filter(None, [mode_name(hard), f"{MAX_GUESSES} guesses", detail]))
    return TableKey(words, name, rules, ALGORITHM_VERSION)


def openers_key(words: WordList, *, hard: bool, kind: str = "openers") -> TableKey:
    return table_key(words, f"{kind}-{mode_name(hard)}", hard=hard)


def stored_openers(words: WordList, *, hard: bool, or_survey: bool = False) -> pd.DataFrame | None:
    """Every opener, best first. In a sweep, the first row is proven to be the best."""
    table = read_table(openers_key(words, hard=hard))
    if table is None and or_survey:
        table = read_table(openers_key(words, hard=hard, kind="survey"))
    return table.frame if table else None


def run_survey(words: WordList, hard: bool, stop: Stop) -> pd.DataFrame:
    """How every opener splits the answers, with an upper bound for the most promising."""
    from wordle_core.solver.exact import rating
    from wordle_core.solver.exact.engine import Engine
    from wordle_core.solver.matrix import PatternMatrix

    engine = Engine(PatternMatrix(words.answers, words.guesses), hard=hard)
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
        keep_table(openers_key(words, hard=hard, kind="survey"), Table(frame))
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
