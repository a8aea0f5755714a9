"""Every kind of table reads the same however it is saved, and accounts for each of its rows."""

import csv
import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.making import daily
from tests.readers.chats.exports import read, scores
from tests.readers.results import HEADING, as_csv, as_workbook, clean_rows, days_in
from wordle_core.accounts.exports import FileFormat, export_games
from wordle_core.accounts.importing import read_own_file
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.readers.own_log import read_log
from wordle_core.readers.past_answers import read_past
from wordle_core.readers.strategies.reading import read_strategy
from wordle_core.readers.weights import read_weights
from wordle_core.readers.wordlists.reading import Upload, read_words
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.words import WordList

WORDS = ["crane", "march", "total", "sound"]
DAYS = [date(2025, 1, day) for day in (11, 12, 13, 14)]
TREE = [["bound", 1, "bound"], ["found", 1, "bound"], ["found", 2, "found"]]
EXPORT = export_games([daily(1293), daily(1310)], "", FileFormat.CSV).decode("utf-8-sig")


def with_dates(rows):
    def typed(cell):
        return date.fromisoformat(cell) if cell.startswith("2025-") else cell

    return [list(map(typed, row)) for row in rows]


def own_file(data):
    contents = read_own_file(data, date(2026, 1, 1))
    return contents.records, [(item.name, item.value) for item in contents.items]


KINDS = {
    "log": (
        [
            ["Date", "Answer", "Guess 1", "Guess 2"],
            *zip(DAYS, WORDS, ["slate"] * 4, WORDS, strict=True),
        ],
        own_file,
    ),
    "score sheet": (
        [["Date", "Ada", "Bo"], *zip(DAYS, "345X", "2X61", strict=True)],
        lambda data: [(name.lower(), *rest) for name, *rest in scores(data)],
    ),
    "daily results": ([HEADING, *clean_rows()], days_in),
    "past answers": (
        [["Date", "Answer"], *zip(DAYS, WORDS, strict=True)],
        lambda data: read_past(data).answers,
    ),
    "weights": (
        [["Word", "Weight"], *zip(WORDS, [3, 0.5, 120, 7], strict=True)],
        lambda data: read_weights(data).by_word,
    ),
    "word list": (
        [["Word", "Count"], *zip(WORDS, [3, 5, 120, 7], strict=True)],
        lambda data: read_words(Upload("list", data)).words.answers,
    ),
    "strategy": (
        [["answer", "turn", "guess"], *TREE],
        lambda data: read_strategy(data, WordList.own(["bound", "found"])).games,
    ),
    "export": (with_dates(csv.reader(io.StringIO(EXPORT))), own_file),
}


def as_ods(rows):
    def cell(value):
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<a><table:table table:name="A">{body}</table:table></a>')
    return file.getvalue()


def as_text(delimiter, encoding):
    return lambda rows: as_csv(rows[1:], rows[0], delimiter=delimiter).decode().encode(encoding)


CONTAINERS = {
    "commas": as_text(",", "utf-8"),
    "semicolons": as_text(";", "utf-8-sig"),
    "tabs": as_text("\t", "utf-16"),
    "bars": as_text("|", "cp1252"),
    "xlsx": lambda rows: as_workbook(Sheet1=rows),
    "ods": as_ods,
    "parquet": lambda rows: pd.DataFrame(rows[1:], columns=rows[0]).to_parquet(),
}
DATES = ["", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%Y/%m/%d", "%d-%b-%y", "%B %d, %Y", "%Y%m%d"]


@pytest.mark.parametrize(
    "container",
    [pytest.param(c, marks=[pytest.mark.slow] * (c in ("xlsx", "ods"))) for c in CONTAINERS],
)
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.sampled_from(DATES), st.sampled_from([str, str.upper, str.lower, str.title]))
def test_a_table_gives_one_result_however_it_is_saved(kind, container, spelling, case):
    def written(cell):
        cell = f"{cell:{spelling}}" if isinstance(cell, date) and spelling else cell
        return case(cell) if isinstance(cell, str) else cell

    rows, result = KINDS[kind]
    expected = result(CONTAINERS["commas"](rows))
    assert expected
    assert result(CONTAINERS[container]([list(map(written, row)) for row in rows])) == expected


def log_account(data):
    log = read_log(data)
    return len(log.games) + len(log.scores), log.preview.left_out


def sheet_account(data):
    chat = read(data)
    return len(chat.results()), [*chat.unused, *((one.where, one.reason) for one in chat.skipped)]


def results_account(data):
    results = read_real_results(data)
    left_out = [(f"row {entry.row}", "") for entry in results.entries if not entry.usable]
    return len(results.entries) - len(left_out), results.unused + left_out


def past_account(data):
    answers, unused = read_past(data)
    return len(answers), unused


ACCOUNTS = {
    "log": (["Date", "Score"], [4], log_account),
    "score sheet": (["Date", "Ada"], [4], sheet_account),
    "daily results": (["Date", *HEADING[4:]], [1, 6, 25, 33, 23, 10, 2], results_account),
    "past answers": (["Date", "Answer"], ["crane"], past_account),
}


@pytest.mark.parametrize("kind", ACCOUNTS)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.data())
def test_rows_used_and_rows_reported_add_up(kind, data):
    heading, good, account = ACCOUNTS[kind]
    rows = [[puzzle_day(1300 + n), *good] for n in range(12)]
    odd = [heading, ["Sum", 48], ["A remark"], [puzzle_day(900), "zzz"], [puzzle_day(901)]]
    if kind != "past answers":  # which keeps a word without its day, and merges a repeat
        odd += [["soon", *good], rows[0]]
    for row in data.draw(st.lists(st.sampled_from(odd), max_size=5)):
        rows.insert(data.draw(st.integers(0, len(rows))), row)
    rows = [*data.draw(st.sampled_from([[], [["My games"]]])), heading, *rows]
    used, unused = account(as_csv(rows[1:], rows[0]))
    reported = [where for where, _ in unused if where.startswith("row")]
    heading_rows = kind != "past answers"  # which has no use for its heading, and reports it
    assert (used, len(set(reported))) == (12, len(rows) - 12 - heading_rows)
