"""Enter to colours in Chromium, with 40 ms added to each round trip to a pooled PostgreSQL.

python -m tests.benchmarks.far_database
"""

import statistics
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import p95, row
from tests.browser.driver import DESKTOP, Visitor
from tests.postgres import Postgres
from tests.programs import App, launch_chromium
from tests.storage.far_away import FarAway

GAMES = 8
_ENTER_TO_COLOURS = """() => new Promise(done => {
  const hosts = [...document.querySelectorAll('.st-key-board *')].map(node => node.shadowRoot);
  const board = hosts.find(Boolean) ?? document;
  const count = () => board.querySelectorAll(
    '.grid .tile:is([data-state=correct], [data-state=present], [data-state=absent])').length;
  const [before, started] = [count(), performance.now()];
  const look = () => count() > before ? done(performance.now() - started) : setTimeout(look, 2);
  dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}));
  look();
})"""


def play(player, relay):
    player.open_game()
    for _ in range(6):
        player.page.keyboard.type("xylyl")  # never the answer
        time.sleep(0.5)
        before = relay.round_trips
        yield player.page.evaluate(_ENTER_TO_COLOURS), relay.round_trips - before
    player.context.close()


def main():
    with (
        tempfile.TemporaryDirectory() as home,
        Postgres() as cluster,
        FarAway(cluster.new_database(), seconds=0.04) as relay,
        App(home, WORDLE_DATABASE_URL=relay.url) as app,
        sync_playwright() as playwright,
    ):
        chromium, guesses = launch_chromium(playwright), []
        for _ in range(GAMES):
            context = chromium.new_context(**DESKTOP, reduced_motion="reduce")
            guesses += play(Visitor(context, app), relay)
    times, trips = zip(*guesses, strict=True)
    row(
        f"{len(times)} guesses",
        f"p50 {statistics.median(times):.0f} ms",
        f"p95 {p95(times):.0f} ms",
        f"{min(trips)} to {max(trips)} round trips",
    )


if __name__ == "__main__":
    main()
