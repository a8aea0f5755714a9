"""The server's memory with its children, from a cold start through the worst that it allows.

python -m tests.benchmarks.worst_case
"""

import asyncio
import base64
import tempfile
import time
from urllib.parse import parse_qsl

from pages.shared.navigation import menu
from tests.accounts.own_files import export
from tests.benchmarks.client import Client
from tests.benchmarks.list_readers import some_words, word_table
from tests.benchmarks.timing import MemoryWatch, row
from tests.benchmarks.uploads import worst_uploads
from tests.programs import App
from tests.readers.screenshots.drawing import screenshot
from wordle_core.accounts.export_reading import MAX_GAMES
from wordle_core.accounts.exports import FileFormat
from wordle_core.readers.screenshots.limits import MAX_PIXELS
from wordle_core.readers.wordlists.entries import MAX_WORDS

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
            await client.upload(data)
        yield f"Upload: {name}"


async def measure(app):
    watch, started, first = MemoryWatch(app.process.pid), time.monotonic(), None
    async for step in tour(app):
        peak = watch.take()
        first = first or peak
        seconds, started = time.monotonic() - started, time.monotonic()
        row(step, f"{seconds:.0f} s", f"peak {peak:.0f} MB", f"{peak / first:.2f}× the first")


def main():
    with tempfile.TemporaryDirectory() as home, App(home, NUMBA_CACHE_DIR=f"{home}/cache") as app:
        asyncio.run(measure(app))


if __name__ == "__main__":
    main()
