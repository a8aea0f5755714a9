"""Made-up tables of daily results, in each kind of file."""

import csv
import io
from datetime import date, timedelta

import openpyxl
import pandas as pd

from wordle_core.readers.daily_results.reading import read_real_results

HEADING = ["date", "puzzle", "word", "players", "1", "2", "3", "4", "5", "6", "X"]
WORDS = ["plant", "false", "total", "naive", "jazzy", "crumb"]
FIRST_DAY, FIRST_PUZZLE = date(2025, 2, 1), 1323


def clean_rows():
    """Six days whose percentages sum to 100."""
    return [
        [
            *(FIRST_DAY + timedelta(days=n), FIRST_PUZZLE + n, word, 200_000 + 1000 * n),
            *(0.5, 6.5, 25 - 2 * n, 33, 23, 10 + n, 2 + n),
        ]
        for n, word in enumerate(WORDS)
    ]


def changed(row, **cells):
    """The clean rows with some cells of one changed; `p1` to `p7` name the outcomes."""
    rows, names = clean_rows(), [*HEADING[:4], *(f"p{n}" for n in range(1, 8))]
    for name, value in cells.items():
        rows[row][names.index(name)] = value
    return rows


def as_csv(rows, heading=HEADING, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows([heading, *rows])
    return text.getvalue().encode()


def as_workbook(number_format=None, **sheets):
    """`number_format` is given to every cell that holds a fraction."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row):
            if number_format and isinstance(cell.value, float):
                cell.number_format = number_format
    book.save(file)
    return file.getvalue()


def as_parquet(rows):
    return pd.DataFrame(rows, columns=HEADING).set_index("date").to_parquet()


def days_in(data):
    """What counts of each usable row, by day."""
    return sorted(
        (e.day, e.puzzle, e.answer, e.players, [round(s, 6) for s in e.shares])
        for e in read_real_results(data).entries
        if e.usable
    )


def flags_in(data):
    return [flag for entry in read_real_results(data).entries for flag in entry.flags]
