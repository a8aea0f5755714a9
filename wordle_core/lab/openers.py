"""The table of every opener, which `wordle sweep` builds."""

import pandas as pd

from wordle_core.game import MAX_GUESSES
from wordle_core.solver.catalogue import ALGORITHM_VERSION
from wordle_core.storage.tables import TableKey, read_table
from wordle_core.words import WordList


def mode_name(hard: bool) -> str:
    return "hard" if hard else "normal"


def table_key(words: WordList, name: str, *, hard: bool, detail: str = "") -> TableKey:
    """The key of a table that the solver made under the game's rules."""
    rules = f"{mode_name(hard)}, {MAX_GUESSES} guesses{', ' * bool(detail)}{detail}"
    return TableKey(words, name, rules, ALGORITHM_VERSION)


def openers_key(words: WordList, *, hard: bool) -> TableKey:
    return table_key(words, f"openers-{mode_name(hard)}", hard=hard)


def stored_openers(words: WordList, *, hard: bool) -> pd.DataFrame | None:
    """Every opener, best first. The first row is proven to be the best."""
    table = read_table(openers_key(words, hard=hard))
    return table.frame if table else None
