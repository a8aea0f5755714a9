"""Every reader of users' files, for the fuzzer and the scaling benchmark."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from tests.accounts import own_files
from tests.benchmarks import list_readers
from tests.benchmarks.chats import posts
from tests.programs import ROOT
from tests.readers import results
from tests.readers.chats.exports import EXPORTS, pasted, zipped
from tests.readers.screenshots.drawing import screenshot
from tests.readers.trees import SHAPES
from wordle_core.readers.chats.reading import read_chat
from wordle_core.readers.daily_results.reading import read_real_results
from wordle_core.readers.past_answers import read_past
from wordle_core.readers.screenshots.reading import read_screenshot
from wordle_core.readers.weights import read_weights
from wordle_core.rules.words import load_list


class Reader(NamedTuple):
    read: Callable[[bytes], object]
    make: Callable[[int], bytes]  # a valid file of so many items
    usual: int  # items in an everyday file; ten times as many must be within the limits
    samples: str = ""  # a pattern under tests/cases, of more files for the fuzzer to start from

    def seeds(self):
        paths = sorted((ROOT / "tests" / "cases").glob(self.samples)) if self.samples else []
        return [self.make(min(6, self.usual)), *(path.read_bytes() for path in paths)]


def chat(export, messages):
    return export(posts(messages)).encode()


def days(count):
    first, shares = date(2021, 6, 19), results.clean_rows()[0][3:]
    return [[first + timedelta(days=n), n, "crane", *shares] for n in range(count)]


def score_sheet(count):
    rows = [[*day[:2], 4, "X", "5/6", ""] for day in days(count)]
    return results.as_csv(rows, ["Date", "Wordle", "Ada", "Bo", "Chen", "Dolores"])


def word_list(count):
    return "\n".join(map("".join, islice(product("abcdefghijklm", repeat=5), count))).encode()


READERS = {
    **{
        f"chat-{export.__name__}": Reader(read_chat, partial(chat, export), 5000, "chats/*")
        for export in [*EXPORTS, pasted]
    },
    "chat-zip": Reader(read_chat, lambda n: zipped({"_chat.txt": chat(EXPORTS[0], n)}), 5000),
    "chat-score-sheet": Reader(read_chat, score_sheet, 150),
    "results-csv": Reader(read_real_results, lambda n: results.as_csv(days(n)), 365),
    "results-xlsx": Reader(
        read_real_results, lambda n: results.as_workbook(Data=[results.HEADING, *days(n)]), 365
    ),
    "results-parquet": Reader(read_real_results, lambda n: results.as_parquet(days(n)), 365),
    **{name: Reader(*reader) for name, reader in own_files.READERS.items()},
    "past-answers": Reader(
        read_past, lambda n: results.as_csv([day[:3] for day in days(n)], []), 500
    ),
    "screenshot": Reader(
        lambda data: read_screenshot(data, load_list("nyt")), screenshot, 300, "screenshots/*"
    ),
    "weights": Reader(read_weights, list_readers.word_table, 13_000, "weighted/weights.txt"),
    "word-list": Reader(list_readers.read_list, word_list, 13_000, "lists/*"),
    "word-list-table": Reader(list_readers.read_list, list_readers.word_table, 13_000),
    "word-list-array": Reader(list_readers.read_list, list_readers.word_array, 13_000),
    **{
        f"strategy-{shape}": Reader(
            list_readers.read_any_strategy,
            partial(list_readers.strategy, shape),
            2300,
            "strategies/*",
        )
        for shape in SHAPES
    },
}
