"""The table behind the Letters page."""

import pandas as pd

from wordle_core.analysis.letters import letters_table
from wordle_core.rules.words import WordList
from wordle_core.storage.parquet_tables import Table, TableKey, keep_table, read_table


def letters_key(words: WordList) -> TableKey:
    return TableKey(words, "letters", rules="none", algorithm=1)


def letters_of(words: WordList) -> pd.DataFrame:
    table = read_table(letters_key(words))
    if table is None:
        table = Table(letters_table(words))
        keep_table(letters_key(words), table)
    return table.frame
