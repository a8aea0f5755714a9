"""Many screenshots at once, while someone plays: python -m tests.benchmarks.rush [--cold]"""

import argparse
import asyncio
import base64
import random
import statistics
import tempfile
import time

import pandas as pd

from tests.benchmarks.client import Client
from tests.benchmarks.load import insist
from tests.benchmarks.timing import MemoryWatch, compile_kernels, p95, row
from tests.programs import ROOT, App
from tests.readers.screenshots.drawing import board, phone, saved
from wordle_core.rules.feedback import rows_for
from wordle_core.rules.words import load_list

WORDS = load_list("nyt")
REAL_ANSWERS = pd.read_csv(ROOT / "data" / "nyt_answers.csv")["answer"][1800:].tolist()
OPENERS = ["adieu", "stare", "slate", "audio", "raise", "crane", "arise", "irate", "train", "heart"]


def game(day):
    """The rows of someone who plays any word that fits, and has won by the sixth."""
    chance, answer = random.Random(day), REAL_ANSWERS[day]
    guesses = [chance.choice(OPENERS)]
    while guesses[-1] != answer:
        rows = rows_for(guesses, answer)
        fitting = [word for word in {*WORDS.answers, answer} if all(r.fits(word) for r in rows)]
        guesses.append(chance.choice(sorted(fitting)) if len(guesses) < 5 else answer)
    return rows_for(guesses, answer)


def screenshot(day):
    return base64.b64encode(saved(phone(board(game(day))), scale=3)).decode()


async def review(app, picture, delay):
    """Seconds until the picture is read, and from the tap on Review until the verdict."""
    async with Client(app) as client:
        await client.open("review")
        await asyncio.sleep(delay)
        sent = time.monotonic()
        assert (await client.send("rows_editor", type="picture", data=picture))["rows"]
        read = time.monotonic()
        await client.click("Review it")
        await client.wait_for_searches(until=lambda: "Skill" in str(client.elements))
        assert "Skill" in str(client.elements)
        return read - sent, time.monotonic() - read


async def hint(app, day, delay):
    await asyncio.sleep(delay)
    async with Client(app) as client:
        await client.open("helper", rows=":".join(game(day)[0]))
        await client.wait_for_searches()


async def keep_guessing(client, waits):
    shown = client.data("board")
    while True:
        if shown["game"]["ending"]:
            shown = await insist(client, type="again")
        move = {"game": shown["game"]["id"], "turn": len(shown["game"]["guesses"])}
        started = time.monotonic()
        shown = await insist(client, type="guess", word="fuzzy", **move)
        waits.append(time.monotonic() - started)
        await asyncio.sleep(0.5)


async def rush(app, days, seconds, hints=0):
    chance, pictures, waits = random.Random(0), list(map(screenshot, days)), []
    watch = MemoryWatch(app.process.pid)
    async with Client(app) as player:
        playing = asyncio.create_task(keep_guessing(await player.open(mode="practice"), waits))
        asking = asyncio.gather(*(hint(app, -n, chance.uniform(0, seconds)) for n in range(hints)))
        times = await asyncio.gather(
            *(review(app, p, chance.uniform(0, seconds)) for p in pictures)
        )
        await asking
        assert not playing.done()
        playing.cancel()
    reads, verdicts = zip(*times, strict=True)
    row(
        f"{len(days)} screenshots and {hints} hints in {seconds} s",
        f"read: p50 {statistics.median(reads):.2f} s, slowest {max(reads):.1f} s",
        f"verdict: p50 {statistics.median(verdicts):.2f} s, p95 {p95(verdicts):.2f} s",
        f"slowest guess {max(waits):.2f} s, {max(waits) / min(waits):.0f}× the quickest",
        f"peak {watch.take():.0f} MiB",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cold", action="store_true", help="start with no compiled code")
    cold = parser.parse_args().cold
    with tempfile.TemporaryDirectory() as home:
        settings = {"NUMBA_CACHE_DIR": f"{home}/cache"} if cold else {}
        with App(home, **settings) as app:
            if not cold:
                compile_kernels()
                asyncio.run(review(app, screenshot(60), 0))
            asyncio.run(rush(app, range(30), 60))
            asyncio.run(rush(app, range(30, 60), 2, hints=10))


if __name__ == "__main__":
    main()
