"""Suspect rows are flagged, and a file that cannot be used is refused with its cause."""

import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.readers.results import (
    HEADING,
    as_csv,
    as_parquet,
    as_workbook,
    changed,
    clean_rows,
    days_in,
    flags_in,
)
from wordle_core.analysis.daily_results import SHARES, daily_table, flagged_rows
from wordle_core.errors import InputError
from wordle_core.readers import sheets
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.readers.days import Effect

ROWS = clean_rows()
CLEAN = as_csv(ROWS)
WORKBOOK = as_workbook(Data=[HEADING, *ROWS])
PARQUET = as_parquet(ROWS)
SHEET = "xl/worksheets/sheet1.xml"


def rezipped(name, change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return file.getvalue()


@pytest.mark.parametrize(
    ("cells", "reason", "effect"),
    [
        ({"p4": 59}, "sum to 126%", Effect.LEFT_OUT),
        ({"p2": -6.5}, "for 2, “-6.5”, is negative", Effect.LEFT_OUT),
        ({"p7": "n/a"}, "for X, “n/a”, is not a number", Effect.LEFT_OUT),
        ({"p3": None}, "for 3 is missing", Effect.LEFT_OUT),
        ({"p1": None, "p2": 7}, "taken as 0", Effect.KEPT),
        ({"date": date(2025, 2, 1), "puzzle": 1323}, "Row 2 has the same day", Effect.LEFT_OUT),
        ({"date": date(2024, 2, 4)}, "not 2024-02-04; taken as 2025-02-04", Effect.KEPT),
        ({"puzzle": 326}, "taken as 2025-02-04", Effect.KEPT),
        ({"date": "31/02/2025"}, "“31/02/2025” is not a Wordle date", Effect.KEPT),
        ({"players": 20_300}, "20,300; nearby days have about 201,500", Effect.NO_COUNT),
        ({"players": 0}, "cannot be “0”", Effect.NO_COUNT),
    ],
)
@pytest.mark.parametrize("save", [as_csv, lambda rows: as_workbook(Data=[HEADING, *rows])])
def test_a_suspect_row_is_flagged(cells, reason, effect, save):
    data = save(changed(3, **cells))
    (flag,) = flags_in(data)
    assert (flag.row, flag.effect) == (5, effect)
    assert reason in flag.reason
    expected = [row[0] for row in ROWS if row is not ROWS[3] or effect is not Effect.LEFT_OUT]
    assert [day[0] for day in days_in(data)] == expected


def test_row_numbers_count_titles_and_blank_rows():
    assert flags_in(b"Title\n\n" + as_csv(changed(0, p4=59)))[0].row == 4


def test_an_unquoted_comma_does_not_shift_figures_silently():
    flags = flags_in(CLEAN.replace(b"203000", b"203,000"))
    assert "more cells than the heading" in flags[0].reason


def test_counts_that_miss_their_total_and_too_many_in_hard_mode():
    rows = [[1400, 10, 11, 0, 1, 2, 4, 2, 1, 0], [1401, 20, 3, 0, 1, 2, 4, 2, 1, 0]]
    data = as_csv(rows, ["puzzle", "games", "hard mode", *HEADING[4:]])
    assert [flag.reason for flag in flags_in(data)] == [
        "More play in hard mode than play at all: 11 of 10.",
        "The counts sum to 10, not 20.",
    ]


def test_another_numbering_is_noted_once():
    data = as_csv([[row[0], row[1] - 200, *row[2:]] for row in ROWS])
    assert "do not follow Wordle's calendar" in read_real_results(data).notes[0]
    assert flags_in(data) == []


REFUSED = {
    "is empty": b" \n",
    "has a password": b"\xd0\xcf\x11\xe0" + bytes(600),
    "another kind of zip": b"PK\x05\x06" + bytes(18),
    "workbook is damaged": WORKBOOK[:900],
    "Parquet file is damaged": PARQUET[:-9],
    "No heading": as_csv(ROWS[1:], ROWS[0]),
    r"no column for X \(failed\)": as_csv(ROWS, HEADING[:-1]),
    "No column gives the day": as_csv([row[2:] for row in ROWS], HEADING[2:]),
    "gives the day": as_csv([[n, *ROWS[0][4:]] for n in (1320, 1410)], ["Number", *HEADING[4:]]),
    "no results below": as_csv([]),
    "No row can be used. Row 2: The shares sum to 126%": as_csv(changed(0, p4=59)[:1]),
    "row 2 could be day/month/year or month/day/year": as_csv(
        [["01/02/2025", *ROWS[0][4:]]], ["date", *HEADING[4:]]
    ),
    "limit of 4 MB": CLEAN + b" " * sheets.MAX_BYTES,
    "limit of 16 MB": as_workbook(Data=[["a" * 30_000] * 60] * 10),
    "unpacks past": rezipped(SHEET, lambda xml: xml.replace(b'r="K7"', b'r="XFD1048576"')),
    "text is over the limit": as_parquet([[*ROWS[0][:2], *["a" * 200] * 9]] * 2500),
    "blank rows together": b"Title" + b"\n" * 30_000 + CLEAN,
    "limit of 20 sheets": as_workbook(**{f"s{n}": [] for n in range(21)}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        read_real_results(REFUSED[cause])


def test_xml_entities_are_not_expanded():
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    start = f'<!DOCTYPE x [<!ENTITY e0 "a">{levels}]>'.encode()
    data = rezipped(SHEET, lambda xml: start + xml.replace(b"1323", b"&e9;"))
    assert days_in(data) == days_in(CLEAN)
    assert [flag.row for flag in flags_in(data)] == [2]


@pytest.mark.parametrize("data", [CLEAN, WORKBOOK, PARQUET], ids=["csv", "xlsx", "parquet"])
def test_the_row_limit(data, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_ROWS", 6)
    assert len(days_in(data)) == 6
    monkeypatch.setattr(sheets, "MAX_ROWS", 5)
    with pytest.raises(InputError, match="limit of 5 rows"):
        read_real_results(data)


def reads_soundly_or_refuses(data, words):
    try:
        results = read_real_results(data)
    except InputError as error:
        return "\n" not in str(error)
    days, flags = daily_table(results, words), flagged_rows(results, words)
    assert days[SHARES].sum(axis=1).tolist() == pytest.approx([1] * len(days))
    assert not days.duplicated(["date", "mode"]).any()
    left_out = flags["row"][flags["effect"] == Effect.LEFT_OUT]
    return len(days) + left_out.nunique() == len(results.entries)


CELLS = st.one_of(
    st.text(st.characters(codec="utf-8"), max_size=12),
    st.text("0123456789,.-/: %e", max_size=14),
    st.floats(),
    st.integers(),
    st.dates(),
    st.sampled_from([*HEADING, "", "total", "mode", "hard"]),
)


@pytest.mark.slow
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 10), CELLS), max_size=12))
def test_no_cell_crashes_the_reader(nyt, edits):
    table = [list(HEADING), *clean_rows()]
    for row, column, value in edits:
        table[row][column] = value
    assert reads_soundly_or_refuses(as_csv(table[1:], table[0]), nyt)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["csv", "xlsx", "sheet", "parquet"])
@settings(max_examples=40)
@given(st.floats(0, 1), st.integers(0, 8), st.binary(max_size=8))
def test_no_damage_crashes_the_reader(nyt, kind, where, cut, junk):
    def damaged(data):
        at = int(where * len(data))
        return data[:at] + junk + data[at + cut :]

    whole = {"csv": CLEAN, "xlsx": WORKBOOK, "parquet": PARQUET}
    data = rezipped(SHEET, damaged) if kind == "sheet" else damaged(whole[kind])
    assert reads_soundly_or_refuses(data, nyt)
