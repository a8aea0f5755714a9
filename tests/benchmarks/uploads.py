"""The worst chat and table that each limit allows: python -m tests.benchmarks.uploads [NAME]

Each is read in a fresh process, which reports how far its peak memory rose.
"""

import io
import json
import multiprocessing
import sys
import time
import zipfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from tests.benchmarks.timing import megabytes, peak_megabytes, row
from tests.readers.chats.exports import GRID, telegram_message, zipped
from tests.readers.results import HEADING, as_csv, as_workbook, clean_rows
from wordle_core.analysis.standings import scores_table, standings
from wordle_core.analysis.strength import MAX_PLAYERS
from wordle_core.errors import InputError
from wordle_core.memory import MB
from wordle_core.readers import sheets
from wordle_core.readers.chats.messages import PAGE_LIMITS
from wordle_core.readers.chats.reading import read_chat
from wordle_core.readers.daily_results.reading import read_real_results

SHEET = "xl/worksheets/sheet1.xml"


def repeated(start, unit, end="", size=PAGE_LIMITS.unzipped - 1000):
    return start.encode() + unit.encode() * (size // len(unit.encode())) + end.encode()


def zip_of(*parts):
    return zipped({"chat.txt": repeated(*parts)})


def share(number):
    """A name and a text: the most players, over the most puzzles."""
    player = number % MAX_PLAYERS
    puzzle = (number // MAX_PLAYERS * 15 + player) % 1600
    return f"Player {player} 🎉", f"Wordle {puzzle:,} 3/6\n\n{GRID}"


def telegram_export():
    """61 MB, with as many results as a page takes."""
    messages = []
    for number in range(PAGE_LIMITS.results):
        name, text = share(number)
        messages += [telegram_message(name, text), *[telegram_message(name, "Morning ☕" * 8)] * 2]
    return zipped({"result.json": json.dumps({"messages": messages}, ensure_ascii=False)})


def many_files():
    return zipped({f"{number}.json": "[]" for number in range(49_999)})


def workbook(part, start, unit, end, size=sheets.MAX_UNPACKED_BYTES - 100_000):
    with zipfile.ZipFile(io.BytesIO(as_workbook(Data=[HEADING, *clean_rows()]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    before, found, after = parts[part].partition(start.encode())
    assert found
    return zipped({**parts, part: before + repeated(end, unit, start, size) + after})


def widest_table():
    rows = [[n, *clean_rows()[0][4:], *["я"] * 52] for n in range(sheets.MAX_ROWS)]
    return as_csv(rows, ["puzzle", *HEADING[4:]])


def parquet(column):
    names, file = [*HEADING, *map(str, range(10, 59))], io.BytesIO()
    pq.write_table(pa.table(dict.fromkeys(names, column)), file, compression="zstd")
    return file.getvalue()


def one_value(value):
    return pa.DictionaryArray.from_arrays(pa.array([0] * sheets.MAX_ROWS, pa.int32()), [value])


CHATS = {
    "empty messages": lambda: zip_of('{"messages":[', "{},", "{}]}"),
    "one huge message": lambda: zip_of('{"messages":[{"text":[', "{},", "{}]}]}"),
    "one huge text": lambda: zip_of('{"messages":[{"text":"🎉', "a", '"}]}'),
    "JSON with no messages": lambda: zip_of('{"about":[', "[],", "0]}"),
    "Telegram export": telegram_export,
    "WhatsApp talk": lambda: zip_of("", f"1/1/24, 8:05 - Ada: {'ha ' * 14}🎉\n"),
    "WhatsApp shares": lambda: zip_of("", "1/1/24, 8:05 - Ada: Wordle 1 1/6\n"),
    "copied talk": lambda: zip_of("Wordle 1 1/6\n", f"Ada\n  8:05\n{'ha ' * 18}🎉\n\n"),
    "summaries": lambda: zip_of("Author,Content\n", f"Wordle,3/6: @Ada {'a' * 9000}🎉\n"),
    "blank rows": lambda: zip_of("Author,Content\n", "\n"),
    "many files": many_files,
}
TABLES = {
    "widest CSV": widest_table,
    "one CSV row": lambda: repeated("", "ab,", "🎉", sheets.MAX_BYTES - 10),
    "blank lines": lambda: repeated(",;\t| a", "\n", "🎉", sheets.MAX_BYTES - 20),
    "most styles": lambda: workbook("xl/styles.xml", "</cellXfs>", "<xf/>", "", 740_000),
    "most merged cells": lambda: workbook(
        SHEET, "</worksheet>", '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>', "", 2_400_000
    ),
    "most cells": lambda: workbook(SHEET, "</sheetData>", f"<row>{'<c/>' * 140_000}</row>", ""),
    "one text in every cell": lambda: parquet(one_value("🎉" + "a" * 100_000)),
}


def worst_uploads():
    """Each one's name, the address of the page that takes it, and its bytes, made on demand."""
    for page, makers in (
        ("leagues?start=chat", CHATS),
        ("distributions?topic=Over+time", TABLES),
    ):
        for name, make in makers.items():
            yield name, page, make()


def measure(name, data):
    Path("/proc/self/clear_refs").write_text("5")  # the peak starts again from here
    before, started, outcome = megabytes(), time.process_time(), "read"
    try:
        if name in TABLES:
            read_real_results(data)
        elif results := read_chat(data).results():
            standings(scores_table(results))
    except InputError as error:
        outcome = error
    figures = f"{peak_megabytes() - before:.0f} MB", f"{time.process_time() - started:.1f} s"
    row(name, f"{len(data) / MB:.2f} MB", *figures, outcome)


def main(*names):
    row("upload", "size", "more memory", "time", "outcome")
    multiprocessing.set_start_method("forkserver")
    for name in names or CHATS | TABLES:
        child = multiprocessing.Process(target=measure, args=(name, (CHATS | TABLES)[name]()))
        child.start()
        child.join()


if __name__ == "__main__":
    main(*sys.argv[1:])
