"""However a family lays out its sheet, the scores are the same."""

from datetime import date

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.readers.chats.exports import SHARE, read, scores
from tests.readers.results import HEADING, as_csv, as_workbook, clean_rows
from wordle_core.errors import InputError
from wordle_core.rules.daily import puzzle_day

SCORES = [("Ada", 1306, 4), ("José", 1306, 3), ("Ada", 1307, None), ("José", 1308, 5)]
ROWS = [[date(2025, 1, 15), 4, 3], [date(2025, 1, 16), "X", None], [date(2025, 1, 17), None, 5]]
NAMES = ["Date", "Ada", "José"]
SAME = {
    "dates alone": as_csv(ROWS, NAMES),
    "puzzles alone": 'Wordle #,Ada,José\n"1,306",4/6,3/6\n1307,X/6,-\n1308,,5/6',
    "dates with no year": "Day,Puzzle,Ada,José\nJan 15,1306,4,3\nJan 16,1307,7,\nJan 17,1308,,5",
    "numbered rows": "#,Datum,Ada,José\n1,15.01.25,4,3\n2,16.01.25,fail,\n3,17.01.25,,5",
    "a title, sums and notes": "Family Wordle;;\n\n;Word;Ada;José;Best;Average;Winner\n"
    "1/15/2025;sound;4;3;3;3,5;José\n1/16/2025;plant;X;;;;\n1/17/2025;crane;;5;5;5;José\nTotal;;4;8",
    "scores taken for dates": "Date,Ada,José\n45672,4-Jun,6-Mar\n45673,X,\n45674,,05-Jun",
    "a row for each person": "Date,Player,Score\n"
    + "".join(f"{puzzle_day(puzzle)},{name},{taken or 'X'}\n" for name, puzzle, taken in SCORES),
    "puzzles with no heading": ",Ada,José\n1306,4,3\n1307,X,\n1308,,5",
    "records": [{"puzzle": p, "player": name, "score": n or "X"} for name, p, n in SCORES],
    "Windows": as_csv(ROWS, NAMES).decode().encode("cp1252"),
    "a sheet a month": as_workbook(About=[["Hi"]], A=[NAMES, ROWS[0]], B=[NAMES, *ROWS[1:]]),
    "parquet": pd.DataFrame(ROWS, columns=NAMES).astype({"Ada": "string"}).to_parquet(),
}


@pytest.mark.parametrize("form", SAME)
def test_layouts(form):
    assert scores(SAME[form]) == SCORES
    assert read(SAME[form]).skipped == ()


def test_a_cell_that_is_no_score_is_named():
    chat = read("Date,Ada,Bo\n2025-01-15,4*,3\n2025-01-16,12,3\n2025-01-17,4,4\n,,2")
    assert [(one.where, one.player) for one in chat.skipped] == [("row 3", "Ada"), ("row 5", "Bo")]
    assert [result.hard for result in chat.results()] == [True, False, False, False, False]


def test_a_sheet_with_no_scores_is_named():
    assert [where for where, _ in read(SAME["a sheet a month"]).unused] == ["sheet “About”"]


def test_whole_shares_in_the_cells():
    assert scores(as_csv([["2024-11-04", SHARE, ""]], NAMES)) == [("Ada", 1234, 3)]


def test_a_table_of_everyones_results_has_no_players():
    with pytest.raises(InputError, match="layout that is not known"):
        read(as_csv([[*row[:4], 1, 6, 25, 33, 23, 6, 6] for row in clean_rows()], HEADING))


@settings(max_examples=40, derandomize=True)
@given(
    st.dictionaries(st.integers(1, 1500), st.tuples(*[st.integers(1, 7)] * 2), min_size=1),
    st.sampled_from(",;\t"),
)
def test_any_sheet_is_read_back(days, delimiter):
    rows = [[puzzle_day(puzzle), puzzle, *taken] for puzzle, taken in days.items()]
    assert scores(as_csv(rows, ["Date", "Wordle", "Ada", "Bo"], delimiter=delimiter)) == [
        (name, puzzle, guesses if guesses < 7 else None)
        for puzzle, taken in days.items()
        for name, guesses in zip(["Ada", "Bo"], taken, strict=True)
    ]
