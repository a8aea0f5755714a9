"""The real server under load, on loopback and two cores: python -m tests.benchmarks.load"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import sqlalchemy as sa

from pages.shared.navigation import menu
from tests.benchmarks.client import Client, UnacknowledgedError
from tests.benchmarks.timing import compile_kernels, megabytes, p95, peak_megabytes, row
from tests.programs import App
from wordle_core.rules.words import load_list
from wordle_core.storage.database import Database, sqlite_url
from wordle_core.storage.schema import games

PAUSE = 5
RESEND = 0.7
ARRIVING = 6 * PAUSE  # players come over the length of a game, so that they are not in step
ANSWERS = load_list("nyt").answers
PAGES = [page for pages in menu().values() for page in pages if page != "play"]


async def insist(client, **message):
    """As a browser does when the server is too busy to take a message."""
    while True:
        with suppress(UnacknowledgedError):
            return await client.send("board", **message)
        await asyncio.sleep(RESEND)


async def play(app, seed, until, waits, games_each=None):
    """Guess every few seconds, and note how long each reply took."""
    chance = random.Random(seed)
    await asyncio.sleep(chance.uniform(0, ARRIVING))
    async with Client(app) as client:
        while not (board := (await client.open(mode="practice")).data("board"))["game"]:
            await asyncio.sleep(RESEND)
        for finished in count(1):
            while not board["game"]["ending"]:
                await asyncio.sleep(chance.uniform(PAUSE - 1, PAUSE + 1))
                if time.monotonic() > until:
                    return
                game, started = board["game"], time.monotonic()
                move = {"game": game["id"], "turn": len(game["guesses"])}
                board = await insist(client, type="guess", word=chance.choice(ANSWERS), **move)
                waits.append((started, time.monotonic() - started))
                assert len(board["game"]["guesses"]) == move["turn"] + 1
            if finished == games_each:
                return
            board = await insist(client, type="again")


async def search(app, until):
    """Ask for perfect play from one poor opener after another, each some seconds of search."""
    poor_openers = (word for word in ANSWERS if len(set(word)) <= 3)
    async with Client(app) as client:
        while time.monotonic() < until:
            opener = next(poor_openers)
            await client.open("openers", list="Likely", show="Cheat sheet", opener=opener)
            assert client.drawn("progress"), "no search is running"
            await client.wait_for_searches()


async def browse(app, seed, until):
    """One visitor after another, each through a few pages."""
    chance = random.Random(seed)
    while time.monotonic() < until:
        async with Client(app) as client:
            for page in chance.sample(PAGES, 4):
                rows = f"{chance.choice(ANSWERS)}:-Y---"
                await client.open(page, **{"rows": rows} if page == "helper" else {})
                await client.wait_for_searches()
                await asyncio.sleep(chance.uniform(1, PAUSE))


async def come_and_go(app, seed, until, waits):
    for visit in count():
        if time.monotonic() > until:
            return
        await play(app, f"{seed}-{visit}", until, waits, games_each=2)


async def crowd(app, players, seconds, with_search=False):
    until, waits = time.monotonic() + ARRIVING + seconds, []
    searching = [search(app, until)] if with_search else []
    await asyncio.gather(*(play(app, n, until, waits) for n in range(players)), *searching)
    return waits


async def soak(app, minutes):
    until, waits = time.monotonic() + 60 * minutes, []

    async def watch_memory():
        for minute in range(1, minutes + 1):
            await asyncio.sleep(60)
            row(f"Minute {minute}", f"{megabytes(app.process.pid):.0f} MB")

    players = (come_and_go(app, n, until, waits) for n in range(50))
    await asyncio.gather(*players, *(browse(app, n, until) for n in range(4)), watch_memory())
    return waits


def stored_guesses(home):
    with Database(sqlite_url(Path(home, "wordle.sqlite"))).transaction() as connection:
        return sum(len(text.split()) for text in connection.scalars(sa.select(games.c.guesses)))


def report(name, scenario, baseline=None):
    with tempfile.TemporaryDirectory() as home, App(home) as app:
        all_here, guesses = time.monotonic() + ARRIVING, asyncio.run(scenario(app))
        waits = [wait for sent, wait in guesses if sent > all_here]
        ratio = f", {p95(waits) / baseline:.1f}× one player's p50" if baseline else ""
        row(
            name,
            f"{len(guesses):,} guesses, {len(guesses) - stored_guesses(home)} lost",
            f"p50 {1000 * statistics.median(waits):.0f} ms",
            f"p95 {1000 * p95(waits):.0f} ms{ratio}",
            f"peak {peak_megabytes(app.process.pid):.0f} MB",
        )
    return statistics.median(waits)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--soak", type=int, metavar="MINUTES", help="mixed play and browsing")
    options = parser.parse_args()
    compile_kernels()
    if options.soak:
        report("Mixed play and browsing", lambda app: soak(app, options.soak))
        return
    baseline = report("One player", lambda app: crowd(app, 1, 20))
    players, seconds = options.players, options.seconds
    report(f"{players} players", lambda app: crowd(app, players, seconds), baseline)
    report("and an exact search", lambda app: crowd(app, players, seconds, True), baseline)


if __name__ == "__main__":
    main()
