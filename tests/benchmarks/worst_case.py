"""The server's memory with its children: python -m tests.benchmarks.worst_case [crowd] [tour]

`crowd` fills a warm server's memory, and then lets visitors overlap. `tour` goes from a cold start
through every page and the worst uploads.
"""

import asyncio
import base64
import random
import sys
import tempfile
import time
from urllib.parse import parse_qsl

from pages.shared.navigation import menu
from tests.accounts.own_files import export
from tests.benchmarks.chats import posts
from tests.benchmarks.client import Client
from tests.benchmarks.list_readers import some_words, word_table
from tests.benchmarks.timing import MemoryWatch, row
from tests.benchmarks.uploads import worst_uploads
from tests.programs import App
from tests.readers.chats.exports import whatsapp
from tests.readers.screenshots.drawing import screenshot
from wordle_core.accounts.export_reading import MAX_GAMES
from wordle_core.accounts.exports import FileFormat
from wordle_core.readers.screenshots.limits import MAX_PIXELS
from wordle_core.readers.wordlists.entries import MAX_WORDS
from wordle_core.rules.words import load_list

PAGES = [page for pages in menu().values() for page in pages]


def uploads():
    yield from worst_uploads()
    yield "one-letter lines", "own_list", b"a\n" * 1_999_000
    yield "the longest list", "own_list", word_table(MAX_WORDS - 1)
    yield "the most games", "my_stats?tab=Your+data", export(FileFormat.JSON, MAX_GAMES)
    tree = "\n".join(f"salet,{word}" for word in some_words(300_000))
    yield "the longest strategy", "strategies?view=Your+solver", tree.encode()


async def tour(app):
    """Yields the name of each step when it is done."""
    async with Client(app) as client:
        for page in PAGES:
            await client.open("" if page == "play" else page)
            await client.wait_for_searches()
        yield "Every page, while the solver compiles"
        await client.open("helper")
        picture = base64.b64encode(screenshot(MAX_PIXELS // 1000 - 100)).decode()
        assert (await client.send("rows_editor", type="picture", data=picture))["rows"]
        yield "The largest screenshot"
        await client.open("openers", list="Likely", show="Cheat sheet", opener="fuzzy")
        await client.wait_for_searches()
        yield "A search, until its time limit"
    for name, address, data in uploads():
        page, _, query = address.partition("?")
        async with Client(app) as client:
            await client.open(page, **dict(parse_qsl(query)))
            if page == "leagues":
                await client.choose("Import a chat")
            await client.upload(data)
        yield f"Upload: {name}"


async def import_games(client, count):
    await client.open("my_stats", tab="Your data")
    await client.upload(export(FileFormat.JSON, count))


async def upload_chat(client):
    await client.open("leagues")
    await client.choose("Import a chat")
    await client.upload(whatsapp(posts(100_000)).encode())
    assert any(button.label == "Use another file" for button in client.drawn("button"))


async def save_list(client, seed):
    """Save a list of 9,000 words, and return its name."""
    await client.open("own_list")
    words = random.Random(seed).sample(load_list("nyt").guesses, 9000)
    # Backwards, they are in no dictionary, whose words would make the list too large to search.
    await client.upload("\n".join(word[::-1] for word in words).encode())
    await client.click("Use this list")
    (name,) = (value for _, value in parse_qsl(client.query) if value.startswith("own-"))
    return name


async def search(client, page, seconds=60, **query):
    """Open a page, and stay until its searches end or the time is up. Say if any began."""
    await client.open(page, **query)
    began = bool(client.drawn("progress"))
    leaving = time.monotonic() + seconds
    await client.wait_for_searches(until=lambda: time.monotonic() > leaving)
    return began


async def crowd(app):
    """Yields the name of each step when it is done."""
    async with Client(app) as ada, Client(app) as bob, Client(app) as cyd, Client(app) as dee:
        for page in PAGES:
            await search(ada, "" if page == "play" else page)
        yield "Every page"
        await import_games(ada, 1890)
        await ada.open("my_stats", tab="Coaching")
        yield "1,890 games imported"
        await upload_chat(bob)
        yield "A chat of 100,000 messages"
        own = await save_list(cyd, seed=0)
        assert await search(cyd, "strategies", list=own)
        yield "Strategies on an own list of 9,000 words"
        other = await save_list(cyd, seed=1)
        await asyncio.gather(
            search(ada, "helper", seconds=40, rows="xylyl:-----", hints="Everything"),
            upload_chat(dee),
            search(cyd, "strategies", seconds=40, list=other),
        )
        yield "Three visitors at once"
        await asyncio.gather(
            search(ada, "helper", seconds=40, rows="qajaq:-----", hints="Everything"),
            import_games(bob, MAX_GAMES),
            search(cyd, "openers", seconds=40, list=own),
        )
        yield "The same, with the largest import"


async def measure(app, steps):
    watch, started = MemoryWatch(app.process.pid), time.monotonic()
    async for step in steps(app):
        seconds, started = time.monotonic() - started, time.monotonic()
        row(step, f"{seconds:.0f} s", f"peak {watch.take() * 2**20 / 1e6:.0f} MB")


def main():
    chosen = sys.argv[1:] or ["crowd", "tour"]
    if "crowd" in chosen:
        with tempfile.TemporaryDirectory() as home, App(home) as app:
            asyncio.run(measure(app, crowd))
    if "tour" in chosen:
        with (
            tempfile.TemporaryDirectory() as home,
            App(home, NUMBA_CACHE_DIR=f"{home}/cache") as app,
        ):
            asyncio.run(measure(app, tour))


if __name__ == "__main__":
    main()
