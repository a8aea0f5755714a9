"""From starting the server to a played guess, and on to each analysis page, with no compiled code.

python -m tests.benchmarks.cold
"""

import tempfile
import time
from pathlib import Path
from typing import get_args

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import row, timed
from tests.browser.driver import DESKTOP, Visitor
from tests.programs import App, launch_chromium
from wordle_core.results.warmup import Part, warm_up

PAGES = ("strategies", "openers", "distributions", "letters", "helper")


def start_and_tour(chromium, home, **settings):
    context = chromium.new_context(**DESKTOP, reduced_motion="reduce")
    started = time.perf_counter()
    with App(home, **settings) as app:
        visitor = Visitor(context, app).open_game()
        visitor.guess("crane")
        times = {"a guess is coloured": time.perf_counter() - started}
        for page in PAGES:
            times[page] = timed(lambda page=page: visitor.open(page).settle())
            assert not visitor.page.get_by_test_id("stProgress").count(), f"{page} is waiting"
        context.close()
    return times


def main():
    for part in get_args(Part):
        warm_up(part=part)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium, cache = launch_chromium(playwright), Path(folder, "cache")
        warm = start_and_tour(chromium, Path(folder, "warm"))
        cold = start_and_tour(chromium, Path(folder, "cold"), NUMBA_CACHE_DIR=str(cache))
        for step, taken in cold.items():
            row(step, f"{taken:.2f} s with no cache", f"{taken / warm[step]:.1f}× with one")


if __name__ == "__main__":
    main()
