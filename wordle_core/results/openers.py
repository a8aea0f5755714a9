"""Tables of openers: a full sweep where one has been run, or else a quick survey."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordle_core.rules.conditions import Conditions
from wordle_core.rules.game import MAX_GUESSES
from wordle_core.solver.catalogue import ALGORITHM_VERSION
from wordle_core.storage.parquet_tables import (
    Table,
    TableKey,
    read_copies,
    read_table,
)

if TYPE_CHECKING:
    import pandas as pd


def table_key(conditions: Conditions, name: str, detail: str = "") -> TableKey:
    """Return the key of a table that the solver made. Any aim or limit belongs in its name."""
    mode = conditions.difficulty.base_mode
    rules = ", ".join(filter(None, [mode, f"{MAX_GUESSES} guesses", detail]))
    return TableKey(conditions.words, name, rules, ALGORITHM_VERSION)


def openers_key(conditions: Conditions, kind: str = "openers") -> TableKey:
    return table_key(conditions, f"{kind}-{conditions.difficulty.base_mode}")


def openers_table(conditions: Conditions, *, or_survey: bool = False) -> Table | None:
    """Return every opener of the list, best first, as rated for the textbook problem of its mode.

    In a sweep, the first row is proven to be the best. Where both a shipped sweep and the user's
    own are stored, the one with more proofs is used.
    """
    if sweeps := list(read_copies(openers_key(conditions))):
        return max(sweeps, key=lambda sweep: sum(sweep.column("proven")))
    return read_table(openers_key(conditions, kind="survey")) if or_survey else None


def stored_openers(conditions: Conditions, *, or_survey: bool = False) -> "pd.DataFrame | None":
    """Return `openers_table` as a DataFrame."""
    table = openers_table(conditions, or_survey=or_survey)
    return table.frame if table else None


def best_opener(conditions: Conditions) -> str | None:
    """Return the best stored opener that the conditions allow, or None if none is stored."""
    table = openers_table(conditions, or_survey=True)
    if table is None:
        return None
    rated = [word for word, mean in table.rows("word", "mean") if mean is not None]
    return next(iter(offered_openers(conditions, rated)), None)


def offered_openers(conditions: Conditions, ranked: Iterable[str]) -> list[str]:
    """Keep, in order, the openers that may be advised: those allowed, and not offensive."""
    return conditions.words.inoffensive(conditions.allowed(ranked))
