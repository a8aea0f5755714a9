"""How long the server takes to draw each tab of the analysis pages, warm, on the NYT list."""

import asyncio
import statistics
import tempfile
import time

from tests.benchmarks.client import Client
from tests.benchmarks.timing import row
from tests.programs import App

TAB_KEYS = {"strategies": "view", "openers": "show", "distributions": "topic", "letters": "about"}


class TabReader(Client):
    def _take(self, reply):
        if reply.delta.add_block.HasField("tab"):
            self.tabs[reply.delta.add_block.tab.label] = None
        return super()._take(reply)


async def warm_seconds(client, page, **query):
    times = []
    for _ in range(4):
        started = time.perf_counter()
        await client.open(page, **query)
        times.append(time.perf_counter() - started)
        assert not client.drawn("progress"), f"{page} {query} started a job"
    return statistics.median(times[1:])


async def measure(app):
    async with TabReader(app) as client:
        for page, key in TAB_KEYS.items():
            client.tabs = {}
            await client.open(page)
            for tab in list(client.tabs):
                times = [
                    await warm_seconds(client, page, **{key: tab}, hard=hard)
                    for hard in ("false", "true")
                ]
                row(page, tab, f"{times[0]:.2f} s", f"{times[1]:.2f} s in hard mode")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, App(home) as running:
        asyncio.run(measure(running))
