from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from wordle_core.rules.words import WordList
from wordle_core.storage import parquet_tables
from wordle_core.storage.parquet_tables import Table, TableKey, computed_dir, keep_table, read_table

KEY = TableKey(WordList.of("nyt", ["cat", "dog"]), "test", "normal", 1)
TABLE = Table(pd.DataFrame({"word": ["cat", "dog"]}), {"seconds": 1.5})


def test_a_kept_table_is_read_back():
    keep_table(KEY, TABLE)
    assert read_table(KEY).frame.equals(TABLE.frame)
    assert read_table(KEY).notes == TABLE.notes


@pytest.mark.parametrize(
    "change", [{"algorithm": 2}, {"rules": "hard"}, {"words": WordList.of("nyt", ["cat"])}]
)
def test_a_stale_table_is_never_read(change):
    keep_table(KEY, TABLE)
    assert read_table(replace(KEY, **change)) is None


def test_a_truncated_table_is_treated_as_missing():
    keep_table(KEY, TABLE)
    path = parquet_tables.cache_dir() / KEY.path
    path.write_bytes(path.read_bytes()[:-20])
    assert read_table(KEY) is None


@pytest.mark.slow
def test_a_changed_byte_is_noticed_before_pandas_meets_it():
    table = Table(pd.DataFrame({"total": pd.array([7, None], "Int64")}), {"seconds": 1.5})
    keep_table(KEY, table)
    path = parquet_tables.cache_dir() / KEY.path
    whole = path.read_bytes()
    for place, byte in enumerate(whole):
        path.write_bytes(whole[:place] + bytes([byte ^ 1]) + whole[place + 1 :])
        if found := read_table(KEY):
            assert found.notes == table.notes
            assert len(found.frame) == 2


@given(st.lists(st.tuples(st.text(st.characters(categories="LMNP")), st.integers(0, 2**62))))
@example([(word, 1) for word in ("null", "nan", "true", "NA", "1e5", "-----", "", 'a,"b', "кот")])
def test_plain_rows_keep_their_values_and_types(rows):
    table = Table.of_rows(rows, {"word": str, "turn": int})
    assert list(table.rows("word", "turn")) == rows
    assert table.frame.dtypes.tolist() == ["str", "int64"]


def test_a_disk_that_cannot_be_written_loses_only_the_copy(home):
    home.touch()
    keep_table(KEY, TABLE)
    assert read_table(KEY) is None


def test_visitors_tables_are_bounded_across_lists_and_never_evict_a_sweep(monkeypatch):
    parquet_tables.write_table(KEY, TABLE, computed_dir())
    size = (computed_dir() / KEY.path).stat().st_size
    monkeypatch.setattr(parquet_tables, "MOST_CACHED_BYTES", 3 * size)
    for word in ("ant", "bee", "cow", "doe", "elk"):
        keep_table(replace(KEY, words=WordList.own([word])), TABLE)
    assert len(list(parquet_tables.cache_dir().rglob("*.parquet"))) == 3
    assert len(list(parquet_tables.cache_dir().iterdir())) == 3
    assert read_table(KEY)
