"""A player's own files of any size, for the fuzzer and the benchmarks."""

import json
import random
from datetime import UTC, datetime
from functools import partial

from tests.making import RULES, SPELLINGS, game
from wordle_core.accounts.exports import FileFormat, export_games
from wordle_core.accounts.importing import read_own_file
from wordle_core.rules.daily import puzzle_day
from wordle_core.rules.records import Mode, Record, new_game_id
from wordle_core.storage.items import Item, Kind

TODAY = datetime.now(UTC).date()
ITEMS = [
    Item(Kind.CLAIM, "nyt-620-", 1, [3, True, False]),
    Item(Kind.TOTALS, "", 1, [1305, [0, 6, 41, 60, 28, 11], 4, 12, 40]),
    Item(Kind.PAST_ANSWERS, "", 1, [["cigar", 0]]),
    Item(Kind.DRILL, "1700000000000 nyt crane:--Y--", 1, True),
    Item(Kind.LIST, SPELLINGS.name, 1, SPELLINGS.source),
    Item(Kind.SETTING, "difficulty", 1, "hard"),
]


def wins_in_four(count):
    chance = random.Random(0)
    return [chance.sample(RULES.words.answers, 4) for _ in range(count)]


def export(file_format, count):
    records = [
        Record(new_game_id(), Mode.PRACTICE, None, TODAY, game(words[-1], " ".join(words)))
        for words in wins_in_four(count)
    ]
    return export_games(records, "Ada", file_format, ITEMS)


def log(count):
    rows = [
        f"{puzzle_day(puzzle):%Y/%m/%d},{puzzle},{words[-1]},4/6,{','.join(words)}"
        for puzzle, words in enumerate(wins_in_four(count))
    ]
    return "\n".join(["Date,Wordle #,Answer,Score,Guess 1,Guess 2,Guess 3,Guess 4", *rows]).encode()


def statistics(count):
    stats = {"currentStreak": 1, "maxStreak": 1, "guesses": {"4": count, "fail": 0}}
    return json.dumps({"stats": stats, "days": [{"won": True}] * count}).encode()


read = partial(read_own_file, today=TODAY)
READERS = {
    **{f"export-{kind}": (read, partial(export, kind), 1500, "") for kind in FileFormat},
    "own-log": (read, log, 180, "files/own_*"),
    "own-totals": (read, statistics, 1500, "files/own_totals.json"),
}
