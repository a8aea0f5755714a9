"""However a table of results is laid out or spelt, it reads as the clean one does."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.programs import ROOT
from tests.readers.results import (
    HEADING,
    as_csv,
    as_parquet,
    as_workbook,
    clean_rows,
    days_in,
    flags_in,
)
from wordle_core.readers.cells import number
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.rules.daily import puzzle_day

ROWS = clean_rows()
CLEAN = as_csv(ROWS)
TRIES = ["1 try", *(f"{n} tries" for n in range(2, 7)), "7 or more tries (X)"]
COMAP = [
    [],
    ["Results by day"],
    [None] * 5 + ["Percent in"],
    [None, "Date", "Contest number", "Word", "Number of  reported results", *TRIES],
    *([None, *row[:2], f" {row[2]} ", *row[3:]] for row in ROWS[::-1]),
]


def with_shares(spell):
    return [[*row[:4], *(spell(share, row[3]) for share in row[4:])] for row in ROWS]


def counts(mark):
    return with_shares(lambda share, players: f"{share * players / 100:,.0f}".replace(",", mark))


FRACTIONS = with_shares(lambda share, _: share / 100)
SAME = {
    "parquet": as_parquet(ROWS),
    "workbook": as_workbook(Data=[HEADING, *ROWS]),
    "COMAP": as_workbook(Notes=[["About"], [1, 2, 3]], Template=[HEADING], Data=COMAP),
    "COMAP as CSV": as_csv(COMAP[1:], heading=[]),
    "merged heading": as_csv([[""] * 4 + TRIES, *ROWS], [*HEADING[:4], "Percent in"]),
    "percent cells": as_workbook("0.0%", Data=[HEADING, *FRACTIONS]),
    "fractions": as_csv(FRACTIONS),
    "percent signs": as_csv(with_shares(lambda share, _: f"{share} %")),
    "three decimals": as_csv(with_shares(lambda share, _: f"{share:.3f}")),
    "decimal commas": as_csv(ROWS, delimiter=";").replace(b".", b","),
    **{f"thousands [{mark}]": as_csv(counts(mark)) for mark in ("", ",", ".", "\u202f", "'")},
    **{f"separator [{mark}]": as_csv(ROWS, delimiter=mark) for mark in "\t| "},
    "declared separator": b"sep=~\n" + as_csv(ROWS, delimiter="~"),
    **{name: CLEAN.decode().encode(name) for name in ("utf-8-sig", "utf-16")},
    "Windows title": "Résumé; 1, 2\r\n\r\n".encode("cp1252") + CLEAN.replace(b"\n", b"\r\n"),
    "totals and notes": CLEAN + b",,,\nTotal,,,1215000,3,39,120,198,138,75,27\nAs of 2025\n\n",
    "repeated heading": as_csv([*ROWS[:3], HEADING, *ROWS[3:]]),
    "date alone": as_csv([row[:1] + row[2:] for row in ROWS], HEADING[:1] + HEADING[2:]),
    "puzzle alone": as_csv([[f"#{row[1]:,}", *row[2:]] for row in ROWS], ["Wordle", *HEADING[2:]]),
}


def test_the_clean_table():
    shares = [0.005, 0.065, 0.25, 0.33, 0.23, 0.1, 0.02]
    assert days_in(CLEAN)[0] == (date(2025, 2, 1), 1323, "plant", 200_000, shares)
    assert len(days_in(CLEAN)) == 6


@pytest.mark.parametrize("name", SAME)
def test_other_forms_give_the_same_days(name):
    assert days_in(SAME[name]) == days_in(CLEAN)
    assert flags_in(SAME[name]) == []


@pytest.mark.parametrize(
    ("solved", "failed"),
    [
        ("n{}", "unsolved"),
        ("pct{}", "pct_fail"),
        ("guess_{}", "failed"),
        ("{}/6", "X/6"),
        ("Solved in {} (%)", "Not solved (%)"),
        ("p{}", "p7"),
        ("solvedIn{}", ">6"),
    ],
)
def test_heading_spellings(solved, failed):
    heading = ["Day", "Puzzle #", "ANSWER", "Reports", *map(solved.format, range(1, 7)), failed]
    assert days_in(as_csv(ROWS, heading)) == days_in(CLEAN)


@pytest.mark.parametrize("with_puzzle", [True, False])
@pytest.mark.parametrize(
    "spelling",
    [
        *("%m/%d/%Y", "%d/%m/%Y", "%d.%m.%y", "%m/%d/%y %I:%M %p", "%Y/%m/%d", "%y-%m-%d"),
        *("%Y%m%d", "%d-%b-%y", "%A, %B %d, %Y", "%Y-%m-%dT23:30:00-08:00", "serial", "unix"),
    ],
)
def test_date_spellings(spelling, with_puzzle):
    def spelt(day):
        serial, unix = (day - date(1899, 12, 30)).days, (day - date(1970, 1, 1)).days * 86_400
        return {"serial": serial, "unix": unix}.get(spelling) or day.strftime(spelling)

    rest = 1 if with_puzzle else 2
    data = as_csv([[spelt(row[0]), *row[rest:]] for row in ROWS], ["date", *HEADING[rest:]])
    assert days_in(data) == days_in(CLEAN)
    assert flags_in(data) == []


@pytest.mark.parametrize(
    ("name", "numbers", "players"),
    [
        ("Number", [1320, 1410, 1275], [1320, 1410, 1275]),
        ("Number", [1320], [1320]),
        ("Number", [1323, 1324, 1325], [None] * 3),
        ("No.", [1, 2], [None] * 2),
        ("#", [7, 3, 12], [None] * 3),
    ],
)
def test_a_bare_number_is_the_puzzle_only_if_it_follows_the_dates(name, numbers, players):
    rows = [[row[0], number, *row[4:]] for row, number in zip(ROWS, numbers, strict=False)]
    data = as_csv(rows, ["Date", name, *HEADING[4:]])
    expected = [(row[0], count) for row, count in zip(ROWS, players, strict=False)]
    assert ([(day[0], day[3]) for day in days_in(data)], flags_in(data)) == (expected, [])


@settings(max_examples=30)
@given(
    st.dictionaries(st.integers(0, 1500), st.tuples(*[st.integers(30, 60)] * 7), min_size=1),
    st.sampled_from(",;\t|"),
)
def test_any_table_of_counts_is_read_back(days, delimiter):
    rows = [[puzzle_day(puzzle), *counts] for puzzle, counts in days.items()]
    assert days_in(as_csv(rows, ["date", *HEADING[4:]], delimiter=delimiter)) == [
        (puzzle_day(puzzle), puzzle, "", sum(counts), [round(n / sum(counts), 6) for n in counts])
        for puzzle, counts in sorted(days.items())
    ]


def test_an_inferred_date_order_is_stated():
    data = as_csv([[f"{row[0]:%d/%m/%Y}", *row[1:]] for row in ROWS])
    assert read_real_results(data).notes == ["Dates are read as day/month/year."]


def test_a_second_sheet_of_results_is_mentioned():
    data = as_workbook(Old=[HEADING, *ROWS], New=[HEADING, *ROWS])
    assert read_real_results(data).notes == ["The sheet “Old” is read, but not “New”."]


@pytest.mark.parametrize(
    ("name", "modes"), [("mode", ("Normal", "hard")), ("hard_mode", ("FALSE", "TRUE"))]
)
def test_two_modes_of_a_day_are_not_duplicates(name, modes):
    data = as_csv([[*row, mode] for row in ROWS for mode in modes], [*HEADING, name])
    assert [entry.mode for entry in read_real_results(data).entries] == ["normal", "hard"] * 6
    assert flags_in(data) == []


def test_a_count_is_not_taken_for_a_serial_date():
    data = as_csv([[1400, 45_000, *ROWS[0][4:]]], ["puzzle", *HEADING[3:]])
    assert days_in(data)[0][:2] == (puzzle_day(1400), 1400)


def test_counts_give_the_number_of_players():
    data = as_csv([[1400, 0, 1, 2, 4, 2, 1, 0]], ["puzzle", *HEADING[4:]])
    assert days_in(data)[0][3:] == (10, [0, 0.1, 0.2, 0.4, 0.2, 0.1, 0])


@pytest.mark.parametrize(
    ("text", "value", "whole"),
    [
        ("1,234", 1.234, 1234),
        ("0,234", 0.234, 0.234),
        ("1.234,5", 1234.5, 1234.5),
        ("12,34,567", 1234567, 1234567),
        ("−2,5 %", -2.5, -2.5),
        ("2.5E-03", 0.0025, 0.0025),
        *((text, None, None) for text in ("", "nan", "1e999", "1,2,3", "1_0")),
    ],
)
def test_numbers(text, value, whole):
    assert (number(text), number(text, prefer_whole=True)) == (value, whole)


@pytest.mark.parametrize(
    ("name", "rows", "left_out", "doubted"),
    [("nyt_daily", 1304, 0, 0), ("twitter_2022", 359, 1, 3)],
)
def test_published_tables(name, rows, left_out, doubted):
    path = ROOT.parent / "shared" / "reference" / "people" / f"{name}.csv"
    if not path.exists():
        pytest.skip("the reference data is not part of the project")
    data = path.read_bytes()
    assert (len(days_in(data)), len(flags_in(data))) == (rows - left_out, doubted)
