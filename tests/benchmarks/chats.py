"""A long chat in each format, read and ranked: python -m tests.benchmarks.chats"""

import json
import random
from functools import partial

from tests.benchmarks.timing import median_time, row
from tests.readers.chats.exports import EXPORTS, GRID, telegram
from wordle_core.analysis.standings import scores_table, standings
from wordle_core.readers.chats.messages import COMMAND_LIMITS
from wordle_core.readers.chats.reading import read_chat

MESSAGES, DAYS = 200_000, 1600
TALK = ["Morning all ☕", "That one was cruel", "Who is in for lunch?\nI can book", "ha 🎉"]


def posts(count):
    """25 players, each of whom shares daily: a fifth of the messages."""
    chance = random.Random(0)
    for number in range(count):
        day, turn = divmod(number, MESSAGES // DAYS)
        misses = chance.randrange(4)
        share = f"Wordle {day:,} {3 + misses}/6\n\n" + "⬛⬛🟨⬛⬛\n" * misses + GRID
        yield f"Player {turn // 5}", chance.choice(TALK) if turn % 5 else share


def ranked(data, expected):
    scores = scores_table(read_chat(data, COMMAND_LIMITS).results())
    assert standings(scores)["games"].sum() == expected


def main():
    baseline = median_time(partial(json.loads, telegram(posts(MESSAGES))))
    row("baseline: json.loads of the Telegram export", f"{baseline:.2f} s")
    row("format", "size", "a tenth", f"{MESSAGES:,} messages", "growth", "× the baseline")
    for export in EXPORTS:
        times = []
        for count in (MESSAGES // 10, MESSAGES):
            data = export(posts(count)).encode()
            times.append(median_time(partial(ranked, data, count // 5), runs=3))
        tenth, whole = times
        figures = f"{tenth:.2f} s", f"{whole:.2f} s", f"{whole / tenth:.1f}×"
        row(export.__name__, f"{len(data) >> 20} MB", *figures, f"{whole / baseline:.1f}")


if __name__ == "__main__":
    main()
