"""The server's memory as every list is visited in turn: python -m tests.benchmarks.memory"""

import asyncio
import random
import string
import tempfile
from pathlib import Path

from tests.benchmarks.client import Client
from tests.benchmarks.timing import megabytes, peak_megabytes, row
from tests.programs import App
from wordle_core.rules.words import LIST_NAMES, WordList, list_label, load_list
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.lists import save_list

PAGES = ("strategies", "openers", "distributions", "letters", "helper")


def huge_list(home):
    chance = random.Random(0)
    made = {"".join(chance.choices(string.ascii_lowercase, k=6)) for _ in range(101_000)}
    words = chance.sample(sorted(made), 100_000)
    own = WordList.own(words[:20_000], words)
    with Database(sqlite_url(Path(home, "wordle.sqlite"))).transaction(write=True) as connection:
        save_list(connection, own)
    return own


async def tour(app, words):
    """Play a word and open every analysis. Returns the pages that refused."""
    async with Client(app) as client:
        game = (await client.open(words=words.name)).data("board")["game"]
        await client.send("board", type="guess", game=game["id"], turn=0, word=words.answers[0])
        refused = []
        for page in PAGES:
            await client.open(
                page, **{"using" if page == "helper" else "list": list_label(words.name)}
            )
            await client.wait_for_searches()
            assert words.name in ("nyt", "likely") or client.query, "the list was not chosen"
            refused += [page for alert in client.drawn("alert") if alert.format == alert.ERROR]
        return refused


def main():
    with tempfile.TemporaryDirectory() as home, App(home) as app:
        baseline = None
        for words in [*map(load_list, LIST_NAMES), huge_list(home)]:
            refused = asyncio.run(tour(app, words))
            peak = peak_megabytes(app.process.pid)
            baseline = baseline or peak
            row(
                f"{words.name}, {len(words.answers):,} × {len(words.guesses):,}",
                f"now {megabytes(app.process.pid):.0f} MB",
                f"peak {peak:.0f} MB, {peak / baseline:.2f}× the first list's",
                f"refused: {', '.join(refused) or 'nothing'}",
            )


if __name__ == "__main__":
    main()
