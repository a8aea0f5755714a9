"""A review behind 20 visitors who ask for searches and leave: python -m tests.benchmarks.leavers"""

import asyncio
import tempfile
import time

from pages.shared.links import review_token
from tests.benchmarks.client import Client
from tests.benchmarks.timing import compile_kernels, family, row
from tests.programs import App
from wordle_core.rules.game import Game, Rules
from wordle_core.rules.words import load_list

LIKELY = load_list("likely")
SLOW_OPENERS = [word for word in LIKELY.guesses if len(set(word)) == 2][:20]
_IDLE = 0.05  # of a core


async def ask_and_leave(app, opener):
    async with Client(app) as client:
        await client.open("openers", list="Likely", show="Cheat sheet", opener=opener)
        assert client.drawn("progress"), "no search was asked for"


async def review(app, *guesses):
    """Seconds until its figures are on the page."""
    token = review_token(Game(Rules(load_list("nyt")), (guesses[-1],), tuple(guesses)))
    async with Client(app) as client:
        await client.open("review", game=token)
        started = time.monotonic()
        await client.click("Show the review")
        await client.wait_for_searches()
        return time.monotonic() - started


def seconds_until_idle(app):
    def used():
        return sum(sum(process.cpu_times()[:2]) for process in family(app.process.pid))

    started = time.monotonic()
    while True:
        before = used()
        time.sleep(1)
        if used() - before < _IDLE:
            return time.monotonic() - started - 1


async def scenario(app):
    await review(app, "crane", "moist", "sound")  # loads the solver
    alone = await review(app, "stare", "cloud", "mound")
    await asyncio.gather(*(ask_and_leave(app, opener) for opener in SLOW_OPENERS))
    left = time.monotonic()
    behind = await review(app, "stare", "cloud", "wound")
    row("A whole review behind them", f"{behind:.2f} s", f"{behind / alone:.1f}× one alone")
    waited = time.monotonic() - left
    row("Idle after the last has left", f"{waited + seconds_until_idle(app):.0f} s")


def main():
    compile_kernels()
    with tempfile.TemporaryDirectory() as home, App(home) as app:
        asyncio.run(scenario(app))


if __name__ == "__main__":
    main()
