"""The real app in Chromium, over a database of 500,000 games: python -m tests.benchmarks.pages"""

import json
import random
import statistics
import tempfile
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from pages.shared.navigation import menu
from tests.benchmarks.timing import p95, peak_megabytes, row
from tests.browser.driver import DESKTOP, MISSES, Visitor
from tests.making import RULES, daily, save
from tests.programs import App, launch_chromium, wait_for
from wordle_core.accounts.identity import player_id
from wordle_core.rules.daily import puzzle_number
from wordle_core.rules.records import Mode
from wordle_core.storage.database import Database, sqlite_url

KEY = "ab" * 16

_TIME_A_GUESS = """async grid => {
  const coloured = () => grid.querySelectorAll('[data-state=absent], [data-state=present]').length;
  const [before, started] = [coloured(), performance.now()];
  dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}));
  await new Promise(done => new MutationObserver(() => coloured() > before && done())
    .observe(grid, {subtree: true, attributes: true}));
  return performance.now() - started;
}"""

# From the click on a menu item until the script has ended and every chart is drawn.
_TIME_A_PAGE = """async (link, title) => {
  const started = performance.now(), count = selector => document.querySelectorAll(selector).length;
  const drawn = () => (document.querySelector('h1')?.innerText ?? 'Play') === title
    && count('[data-test-script-state=notRunning]')
    && !count('[data-testid=stSkeleton], [data-stale=true]')
    && count('.stPlotlyChart') === count('.stPlotlyChart .main-svg:first-child');
  link.click();
  while (!drawn()) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}"""


def fill(database):
    """5,000 games for our player, and the same for 99 others."""
    chance, today = random.Random(0), puzzle_number(datetime.now(UTC).date())
    records = []
    for number in range(5000):
        guesses = chance.sample(RULES.words.answers, chance.randint(2, 6))
        record = daily(today - 1 - number % 1500, " ".join(guesses), guesses[-1])
        records.append(
            record if number < 1500 else replace(record, mode=Mode.PRACTICE, puzzle=None)
        )
    for player in (player_id(KEY), *map(str, range(99))):
        save(database, *records, player=player)


def time_guesses(player, games=20):
    times = []
    player.open_game("?mode=practice")
    for _ in range(games):
        player.click("Practice")
        wait_for(lambda: not player.rows())
        player.rig("gawky")
        for word in MISSES[:6]:
            player.page.keyboard.type(word, delay=30)
            times.append(player.page.locator(".grid").evaluate(_TIME_A_GUESS))
        player.click("Close")
    return times


def time_pages(visitor, rounds=5):
    times = {}
    for _ in range(rounds + 1):
        for group, pages in menu().items():
            for page, (title, _) in pages.items():
                if page in ("play", "own_list"):  # the first has no title, and the second no link
                    continue
                if group:
                    visitor.page.get_by_test_id("stTopNavSection").get_by_text(group).click()
                links = visitor.page.get_by_test_id(
                    "stTopNavDropdownLink" if group else "stTopNavLink"
                )
                link = links.get_by_text(title, exact=True).locator("visible=true")
                times.setdefault(title, []).append(link.evaluate(_TIME_A_PAGE, title))
                visitor.page.wait_for_timeout(300)
    return {title: statistics.median(runs[1:]) for title, runs in times.items()}


def main():
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        fill(Database(sqlite_url(Path(home, "wordle.sqlite"))))
        with App(home) as app:
            chromium = launch_chromium(playwright)
            newcomer, veteran = (
                Visitor(chromium.new_context(**DESKTOP, reduced_motion="reduce"), app)
                for _ in range(2)
            )
            veteran.page.add_init_script(f"localStorage['wordle-lab:key'] = '{json.dumps(KEY)}'")
            guesses = time_guesses(newcomer)
            row(
                "Enter to colours",
                f"p50 {statistics.median(guesses):.0f} ms",
                f"p95 {p95(guesses):.0f} ms",
            )
            baseline = time_pages(newcomer)
            newcomer.context.close()
            for title, taken in time_pages(veteran.open_game()).items():
                row(
                    title,
                    f"{baseline[title]:.0f} ms with 20 games",
                    f"{taken:.0f} ms with 5,000",
                    f"{taken / baseline[title]:.1f}×",
                )
            expect(veteran.open("my_stats").metric("Played")).to_have_text("5,000")
            row("Peak memory of the server", f"{peak_megabytes(app.process.pid):.0f} MB")


if __name__ == "__main__":
    main()
