import csv
import io
import re
from dataclasses import replace
from datetime import UTC, datetime

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.making import SIX_MISSES, daily, game, records_of, save
from wordle_core.accounts.exports import MAX_BYTES, FileFormat, export_games, read_export
from wordle_core.accounts.merging import merge
from wordle_core.analysis.history import games_table, summarise
from wordle_core.errors import InputError
from wordle_core.rules.hard_mode import Difficulty
from wordle_core.rules.records import Mode, Record, new_game_id
from wordle_core.storage.history import writing

GAMES = [
    daily(1293, "false", answer="false"),
    daily(1294, SIX_MISSES),
    daily(1295, "trace", difficulty=Difficulty.HARD, gave_up=True),
    Record(new_game_id(), Mode.PRACTICE, None, datetime.now(UTC).date(), game("crane", "crane")),
]
IMPORTED = [replace(record, verified=False) for record in GAMES]
CSV = export_games(GAMES, "Zoë", FileFormat.CSV).decode("utf-8-sig")


def import_into(database, data):
    with writing(database, "ada") as history:
        return merge(history, read_export(data))


def dates_as(spelling):
    return re.sub(r"\d{4}-\d\d-\d\d", lambda day: f"{pd.Timestamp(day[0]):{spelling}}", CSV)


@pytest.mark.parametrize("file_format", FileFormat)
def test_importing_twice_changes_nothing(database, file_format):
    data = export_games([*GAMES, daily(1296, "stare", answer="vivid")], "Ada", file_format)
    assert (import_into(database, data), import_into(database, data)) == (4, 0)
    assert records_of(database) == IMPORTED


@pytest.mark.parametrize("file_format", FileFormat)
def test_an_empty_history_makes_a_valid_file(file_format):
    assert read_export(export_games([], "", file_format)) == []


def test_imported_wins_carry_a_streak(database):
    import_into(database, export_games(map(daily, (10, 11, 12)), "", FileFormat.CSV))
    save(database, daily(13))
    assert summarise(games_table(records_of(database)), today=13).streak == 4


SPREADSHEET_FORMS = {
    "semicolons": CSV.replace(",", ";").encode(),
    "tabs in UTF-16": CSV.replace(",", "\t").encode("utf-16"),
    "Windows-1252": CSV.encode("cp1252"),
    "upper case and FALSE": CSV.upper().encode(),
    "a German FALSE": CSV.replace("false", "FALSCH").encode(),
    "title and blank rows": ("sep=,\nMy games,,\n\n" + CSV.replace("\r\n", "\r\n,,,\r\n")).encode(),
    "decimal puzzles": CSV.replace(",1293,", ",1293.0,").replace(",1294,", ',"1,294",').encode(),
    "serial dates": CSV.replace("2025-01-02", "45659").encode(),
    **{
        spelling: dates_as(spelling).encode()
        for spelling in (
            "%d/%m/%Y",
            "%m/%d/%y",
            "%d.%m.%Y",
            "%Y/%m/%d",
            "%d-%b-%y",
            "%m/%d/%Y 0:00",
        )
    },
}


@pytest.mark.parametrize("form", SPREADSHEET_FORMS)
def test_a_csv_from_a_spreadsheet_reads_the_same(form):
    assert read_export(SPREADSHEET_FORMS[form]) == IMPORTED


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"a,b\n1,2", "No heading row"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"format": 2, "games": [{}]}', "Game 1"),
        (b"x" * (MAX_BYTES + 1), "limit of 16 MB"),
        (export_games(GAMES, "", FileFormat.PARQUET)[:-30], "damaged"),
        (CSV.replace("vivid", "vvvvv").encode(), "Row 3: The guess “vvvvv” is refused"),
        (CSV.replace("lost", "won").encode(), "Row 3: The guesses do not give"),
        (CSV.replace("2025-01-03", "soon").encode(), "Row 3: .* is not a date"),
        (CSV.replace("2025-01-03", "2025-03-01").encode(), "Row 3: Daily puzzle 1294 was on"),
        (CSV.replace("2025-01-03", "2999-01-01").encode(), "Row 3: No game can"),
        (CSV.replace(",1\r\n", ",99\r\n").encode(), "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_file_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_export(data)


@given(st.sampled_from(FileFormat), st.integers(0, 10_000), st.binary(max_size=4))
def test_no_damage_crashes_the_reader(file_format, place, junk):
    data = export_games(GAMES, "", file_format)
    place %= len(data)
    try:
        assert all(
            record.game.over for record in read_export(data[:place] + junk + data[place + 2 :])
        )
    except InputError as error:
        assert str(error).endswith(".")  # noqa: PT017


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =cmd"])
def test_a_name_is_never_a_formula(name):
    rows = csv.DictReader(io.StringIO(export_games(GAMES, name, FileFormat.CSV).decode()))
    assert next(rows)["player"] == f"'{name}"
